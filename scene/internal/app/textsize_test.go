package app

import (
	"slices"
	"testing"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/paint"
)

// textSize returns how large a line is drawn, in the display's pixels.
func (r *rig) textSize(text string) float64 {
	r.t.Helper()
	r.settle()
	captions := r.Paint().Captions
	i := slices.IndexFunc(captions, func(c paint.Caption) bool { return c.Text == text })
	if i < 0 {
		r.t.Fatalf("%q is not drawn", text)
	}
	return captions[i].Size * r.display.zoom()
}

func TestTextFollowsTheSystemUntilASizeIsChosen(t *testing.T) {
	r := newRig(t, "1")
	r.press("menu", "settings")
	usual := r.textSize("Text size")
	for _, c := range []struct {
		system float64
		choice string
		want   float64
	}{{1.25, "", 1.25}, {1.25, "textsize:200", 2}, {1.25, "textsize:100", 1}, {3, "textsize:0", 2}, {0.8, "", 1}} {
		r.on.TextScale = c.system
		if r.settle(); c.choice != "" {
			if v := r.press(c.choice); v.Points[c.choice] == [2]float64{} {
				t.Errorf("%s has gone out of sight", c.choice)
			}
		}
		r.Handle(input.Focus{ID: "textsize:0"})
		if got := r.textSize("Text size") / usual; got != c.want {
			t.Errorf("with the system at %v and %q chosen, text is %v times as large, want %v", c.system, c.choice, got, c.want)
		}
	}
}

func TestTheBrowsersZoomIsNotCancelledOnALargeWindow(t *testing.T) {
	r := newRig(t, "1")
	r.on = displayOf(3000, 1880, 1)
	r.press("menu")
	usual := r.textSize("New deal")
	r.on = displayOf(1500, 940, 2)
	r.on.BrowserZoom = 2
	if got := r.textSize("New deal") * r.on.Scale; got != 2*usual {
		t.Errorf("letters of %v device pixels have %v at 200%%", usual, got)
	}
}
