package sketch

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"milligan/sprites/internal/raster"
)

// middleRow draws "main" about the centre of a 7x7 image, and spells out the
// middle row by the initial of each pixel's ink.
func middleRow(t *testing.T, text string, coarse bool) string {
	t.Helper()
	book, err := Parse("= cell\nfill pen R-.5 -.5 1 1 0\n= main\n" + text)
	if err != nil {
		t.Fatal(err)
	}
	artist := Artist{Book: book, Coarse: coarse, Inks: map[string]raster.Ink{}}
	artist.Image = image.NewRGBA(image.Rect(0, 0, 7, 7))
	for _, name := range []string{"pen", "red", "blue"} {
		artist.Inks[name] = raster.Solid(color.RGBA{R: name[0], A: 255})
	}
	artist.Draw("main", raster.At(3.5, 3.5, 1))
	row := []byte(".......")
	for x := range row {
		if c := artist.Image.RGBAAt(x, 3); c.A == 255 {
			row[x] = c.R
		}
	}
	return string(row)
}

func TestSteps(t *testing.T) {
	for text, want := range map[string]string{
		"use cell 2":                   ".....p.",
		"use cell 0 0 3":               "..ppp..",
		"both use cell 2":              ".p...p.",
		"ring 4 use cell 0 3":          "p.....p",
		"along cell 1 2 M-3 0H3":       ".p.p.p.",
		"tile cell 1 3 9 1 0":          "p..p..p",
		"line red 3 M-9 0H9":           "rrrrrrr",
		"use cell pen=red\nuse cell 1": "...rp..",
		"fill red R-1.5 -9 3 18 0\n\tfill blue R.5 -9 9 18 0":            "..rrb..",
		"use pair part=cell coat=blue\n= pair\nboth use part 1 pen=coat": "..b.b..",
	} {
		if got := middleRow(t, text, false); got != want {
			t.Errorf("%q draws %s, want %s", text, got, want)
		}
	}
}

func TestCoarseLeavesOutFineSteps(t *testing.T) {
	const text = "use cell\nfine use cell 1"
	if fine, coarse := middleRow(t, text, false), middleRow(t, text, true); fine != "...pp.." || coarse != "...p..." {
		t.Errorf("got %s fine and %s coarse", fine, coarse)
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"= a\nsmear pen M0 0":    `drawing "a", line 2: unknown verb`,
		"= a\nline pen M0 0H1":   "line takes 1 numbers, not 0",
		"= a\n\tfill pen M0 0":   "no fill above it",
		"= a\nuse b\n\tuse c":    "no fill above it",
		"= a\nring many use b":   "not a count",
		"= a\nuse b\n= a\nuse c": "the name is taken",
		"= a\nfill":              "needs a verb and a name",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
