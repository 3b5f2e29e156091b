package app

import (
	"milligan/internal/record/library"
	"milligan/scene/internal/ui/geom"
)

// Display is the window or page, in its own (CSS) pixels.
type Display struct {
	Size          geom.Pt
	Safe          geom.Rect
	Scale         float64 // device pixels to one of its own
	BrowserZoom   float64 // 2 at 200%; 0 means 1
	TextScale     float64 // that the browser or the system asks for; likewise
	ReducedMotion bool
}

// zoom returns the display's pixels to a layout pixel. A very large display is
// laid out as a smaller one, magnified, so that its text and buttons grow too.
// It goes by the size before the browser's zoom, which it would otherwise cancel.
func (d Display) zoom() float64 {
	unzoomed := d.Size.Mul(max(d.BrowserZoom, 1))
	return max(min(unzoomed.X/1500, unzoomed.Y/940), 1)
}

// textScale returns how many times its usual size text is drawn.
func (d Display) textScale(s library.Settings) float64 {
	if s.TextSize == 0 {
		return geom.Clamp(d.TextScale, 1, float64(library.LargestText)/library.UsualText)
	}
	return float64(s.TextSize) / library.UsualText
}
