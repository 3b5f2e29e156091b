package ui

import (
	"math"
	"strings"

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
		if p.Enlarged() && width < min(leastWidth, LeastWidth) {
			drawn := row
			rowHeight, row = wordedRowHeight, func(i int) Widget { return inWords(drawn(i)) }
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

const wordedRowHeight = 76 // four lines

// inWords shows a row as the label of its first element, and does what that does.
func inWords(row Widget) Widget {
	const largest = 13.0
	return func(p *Page, corner geom.Pt, width float64) float64 {
		drawn := p.blank()
		row(drawn, corner, LeastWidth)
		e, margin := drawn.Elements[0], p.Slim(Gap)
		// Lines break between facts if they can, so that a number stays with its word.
		facts := strings.Split(e.Label, " · ")
		for i, fact := range facts {
			if p.Canvas.Width(fact, paint.Style{Size: largest}) <= width-2*margin {
				facts[i] = strings.ReplaceAll(fact, " ", "\u00a0")
			}
		}
		var text label
		for size := largest; size >= 9; size-- {
			text.style.Size = size
			if text.lines = p.Canvas.Wrap(strings.Join(facts, "\u00a0· "), width-2*margin, text.style); text.height() <= wordedRowHeight-margin {
				break
			}
		}
		e.Draw = func(c *paint.Canvas, r geom.Rect, s State) {
			if e.Role == "" {
				c.Outline(r, Radius, 1, c.Palette.Line)
			} else {
				Ground(c, r, c.Palette.Raised, s)
			}
			text.draw(c, r.Inset(margin, 0), c.Palette.Text)
		}
		return Fixed(wordedRowHeight, e)(p, corner, width)
	}
}
