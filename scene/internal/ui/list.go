package ui

import (
	"math"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// List sets rows of one height in a dialog's body, in as many columns as are at
// least leastWidth wide. It makes only the rows in or next to the scrolling
// window, so a frame costs the same however many there are. Where large text
// leaves a row too narrow to be drawn, it shows what a screen reader says of it.
func List(count int, rowHeight, leastWidth float64, row func(index int) Widget) Widget {
	const gap, spareRows = 6, 2 // the keyboard must find the row after the last that shows
	return func(p *Page, corner geom.Pt, width float64) float64 {
		rowHeight, row := rowHeight, row
		if p.enlarged() && width < min(leastWidth, LeastWidth) {
			drawn := row
			rowHeight = wordedHeight(p, width, count, drawn)
			row = func(i int) Widget {
				e, _ := inWords(p, drawn(i), width)
				return Fixed(rowHeight, e)
			}
		}
		columns := max(int(width/leastWidth), 1)
		step := geom.XY((width+gap)/float64(columns), rowHeight+gap)
		first := max(int((p.scrolled-corner.Y)/step.Y)-spareRows, 0)
		last := first + int(p.window/step.Y) + 2*spareRows + 1
		for i := first * columns; i < min(last*columns, count); i++ {
			row(i)(p, corner.Add(geom.XY(float64(i%columns)*step.X, float64(i/columns)*step.Y)), step.X-gap)
		}
		// It stands for the rows that were not made.
		return Fixed(max(math.Ceil(float64(count)/float64(columns))*step.Y-gap, 0), Element{})(p, corner, width)
	}
}

// wordedHeight returns a height for rows in words: that of the highest of the first few, and a spare line.
func wordedHeight(p *Page, width float64, count int, row func(int) Widget) (height float64) {
	const few = 6
	for i := range min(count, few) {
		_, text := inWords(p, row(i), width)
		height = max(height, text.height()+text.style.LineHeight()+p.Slim(Gap))
	}
	return height
}

// inWords returns a row's first element, drawn as its label.
func inWords(p *Page, row Widget, width float64) (Element, label) {
	drawn, margin, style := p.blank(), p.Slim(Gap), paint.Style{Size: 14}
	row(drawn, geom.Pt{}, LeastWidth)
	e := drawn.Elements[0]
	text, ground := label{p.Canvas.Wrap(e.Label, width-2*margin, style), style}, p.rowGround()
	e.Draw = func(c *paint.Canvas, r geom.Rect, s State) {
		Ground(c, r, ground, s)
		text.draw(c, r.Inset(margin, 0), c.Palette.Text)
	}
	return e, text
}
