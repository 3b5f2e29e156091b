package paint

import (
	"image"
	"slices"
	"strings"
	"testing"

	"milligan/scene/internal/ui/geom"
)

func newTestCanvas(asked *[]string) *Canvas {
	return NewCanvas(func(text string, size float64) *image.Alpha {
		*asked = append(*asked, text)
		return image.NewAlpha(image.Rect(0, 0, int(size)*len([]rune(text)), int(1.4*size)))
	})
}

var body = Style{Size: 15, Colour: Grey(1)}

func TestOnlyAChangedFrameSaysSo(t *testing.T) {
	c := newTestCanvas(nil)
	at := func(x float64) bool {
		return c.Frame(func() { c.Box(geom.XYWH(x, 0, 50, 50), 8, Grey(1)) }).Changed
	}
	if got := []bool{at(0), at(0), at(1), at(1), at(0)}; !slices.Equal(got, []bool{true, false, true, false, true}) {
		t.Errorf("changed: %v", got)
	}
}

func TestWrapLosesNoLetterAndKeepsToTheWidth(t *testing.T) {
	c := newTestCanvas(new([]string))
	text := "A deal buries every pile " + strings.Repeat("w", 60) + " 山田山田山田山田山田 end"
	for _, width := range []float64{20, 90, 300} {
		lines := c.Wrap(text, width, body)
		if got, want := strings.ReplaceAll(strings.Join(lines, ""), " ", ""), strings.ReplaceAll(text, " ", ""); got != want {
			t.Errorf("at %v: %q", width, lines)
		}
		for _, line := range lines {
			if c.Width(line, body) > width {
				t.Errorf("%q is wider than %v", line, width)
			}
		}
	}
}

func TestOtherScriptsGoToThePlatformWhole(t *testing.T) {
	var asked []string
	c := newTestCanvas(&asked)
	for range 2 {
		c.Frame(func() {
			for _, name := range []string{"Åsa Ελένη Юля", "Hello 山田", "e\u0301"} {
				c.Text(name, geom.XYWH(0, 0, 300, 20), body)
			}
		})
	}
	if !slices.Equal(asked, []string{"Hello 山田", "e\u0301"}) {
		t.Errorf("the platform drew %q", asked)
	}
}

func TestAFullSheetOfMasksStartsAgain(t *testing.T) {
	c := newTestCanvas(nil)
	for size := 300.0; size < 420; size += 3 {
		frame := c.Frame(func() { c.Text("ABCDEF", geom.XYWH(0, 0, 5000, 500), Style{Size: size, Colour: Grey(1)}) })
		if len(frame.Batches) != 1 || len(frame.Batches[0].Quads) != 6 || len(frame.Patches) != 6 {
			t.Fatalf("at size %v: %d batches and %d new masks", size, len(frame.Batches), len(frame.Patches))
		}
	}
}

func TestZeroHasNoSlash(t *testing.T) {
	c := newTestCanvas(nil)
	for _, w := range []*weight{c.fonts.regular, c.fonts.medium} {
		zero := w.glyph('0', 400, 0)
		middle := zero.Rect.Min.Add(zero.Rect.Max).Div(2)
		if ink, ring := zero.AlphaAt(middle.X, middle.Y).A, zero.AlphaAt(zero.Rect.Min.X+4, middle.Y).A; ink != 0 || ring != 255 {
			t.Errorf("the middle has ink %d, and the ring %d", ink, ring)
		}
	}
}
