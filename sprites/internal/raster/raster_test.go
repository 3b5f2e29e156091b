package raster

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"
)

var white = Solid(color.RGBA{255, 255, 255, 255})

// middle puts the origin in the centre of area's canvas.
var middle = At(50, 50, 1)

func mustParse(t *testing.T, text string) Path {
	t.Helper()
	path, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// wantArea checks how many pixels' worth draw covers, to within 2%.
func wantArea(t *testing.T, name string, want float64, draw func(*Canvas)) {
	t.Helper()
	canvas := &Canvas{Image: image.NewRGBA(image.Rect(0, 0, 100, 100))}
	draw(canvas)
	got := 0.0
	for _, alpha := range AlphaOf(canvas.Image).Pix {
		got += float64(alpha) / 255
	}
	if math.Abs(got-want) > .02*want {
		t.Errorf("%s covers %.1f, want %.1f", name, got, want)
	}
}

func TestFilledAreas(t *testing.T) {
	for text, want := range map[string]float64{
		"M0 0H20V10H0Z":               200,
		"M0 0 20 0 0 20":              200,
		"M0 -10L10 0L0 10Y":           200,
		"O0 0 30 20":                  600 * math.Pi,
		"O0 0 30 30O0 0 -20 20":       500 * math.Pi,
		"O0 0 30 30O0 0 20 20":        900 * math.Pi,
		"R-20 -20 40 40 10":           1200 + 100*math.Pi,
		"M0 0H30A30 0 30Z":            225 * math.Pi,
		"M0 0H30A-30 0 30Z":           900 - 225*math.Pi,
		"M-30 0Q0 -60 30 0Z":          1200,
		"M0 0C0 9 9 9 9 0S18 -9 18 0": 2 * .6 * 81,
		"R-200 -200 220 400 0":        7000,
		"O500 0 10 10":                0,
	} {
		wantArea(t, text, want, func(c *Canvas) { c.Fill(mustParse(t, text).Flatten(middle.Turn(180)), white) })
	}
}

func TestStrokedAreas(t *testing.T) {
	for text, want := range map[string]float64{
		"M0 0":         25 * math.Pi,
		"M-30 0H30":    600 + 25*math.Pi,
		"M-30 0H30H0":  600 + 25*math.Pi,
		"M-30 0H0V30":  575 + 31.25*math.Pi,
		"M-30 0H0V-30": 575 + 31.25*math.Pi,
		"O0 0 30 30":   600 * math.Pi,
	} {
		wantArea(t, text, want, func(c *Canvas) { c.Fill(Pen{Width: 10}.Outline(mustParse(t, text).Flatten(middle)), white) })
	}
	wantArea(t, "a nib", 60*6+30*math.Pi, func(c *Canvas) { c.Fill(mustParse(t, "M-30 0H30").Nib(middle, 20, 6, 0), white) })
}

func TestClipsNestAndEnd(t *testing.T) {
	shape := func(text string) []Polyline { return mustParse(t, text).Flatten(middle) }
	wantArea(t, "two clips and a free square", 100+25, func(c *Canvas) {
		c.Within(shape("R0 0 20 20 0"), func() {
			c.Within(shape("R10 10 20 20 0"), func() { c.Fill(shape("O0 0 99 99"), white) })
		})
		c.Fill(shape("R-40 -40 5 5 0"), white)
	})
}

func TestFadeRoundsEveryChannel(t *testing.T) {
	for value := range 256 {
		for alpha := range 256 {
			faded := pixel(math.Round(float64(value*alpha) / 255))
			for shift := 0; shift < 32; shift += 8 {
				if got := (pixel(value) << shift).fade(uint8(alpha)); got != faded<<shift {
					t.Fatalf("%d<<%d faded by %d is %#x", value, shift, alpha, got)
				}
			}
		}
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"L1 1":     "cannot start",
		"M0 0X1":   "unknown path command",
		"M0 0C1 1": "takes 6 numbers",
		"M0 0Z1":   "takes 0 numbers",
		"M0 1-1":   "not a number",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
