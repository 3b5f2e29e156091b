package ui

import (
	"math"

	"milligan/scene/internal/ui/geom"
)

// List sets rows of one element each in a dialog's body, in as many columns as are at
// least leastWidth wide. It makes only the rows in or next to the scrolling window, so a
// frame costs the same however many there are. Each is as high as the highest that there could be.
func List(count int, leastWidth float64, highest Widget, row func(index int) Widget) Widget {
	const gap, spareRows = 6, 2 // the keyboard must find the row after the last that shows
	return func(p *Page, corner geom.Pt, width float64) float64 {
		columns := max(int(width/leastWidth), 1)
		step := geom.XY((width+gap)/float64(columns), gap)
		step.Y += highest(p.blank(), corner, step.X-gap)
		first := max(int((p.scrolled-corner.Y)/step.Y)-spareRows, 0)
		last := first + int(p.window/step.Y) + 2*spareRows + 1
		for i := first * columns; i < min(last*columns, count); i++ {
			row(i)(p, corner.Add(geom.XY(float64(i%columns)*step.X, float64(i/columns)*step.Y)), step.X-gap)
			p.Elements[len(p.Elements)-1].Rect.H = step.Y - gap
		}
		// It stands for the rows that were not made.
		return Fixed(max(math.Ceil(float64(count)/float64(columns))*step.Y-gap, 0), Element{})(p, corner, width)
	}
}
