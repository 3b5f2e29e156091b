package ui

import (
	"slices"

	"milligan/scene/internal/ui/geom"
)

// Widget lays something out from a top left corner, that wide, and returns its
// height. A nil Widget is left out.
type Widget func(p *Page, corner geom.Pt, width float64) float64

func present(widgets []Widget) []Widget {
	return slices.DeleteFunc(slices.Clone(widgets), func(w Widget) bool { return w == nil })
}

// Column stacks widgets.
func Column(gap float64, widgets ...Widget) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		height, gap := 0.0, p.Slim(gap)
		for _, w := range widgets {
			if w != nil {
				height += w(p, corner.Add(geom.XY(0, height)), width) + gap
			}
		}
		return max(height-gap, 0)
	}
}

// Grid fills rows of equal columns, or of fewer if their words need the width. A short last row takes the whole width.
func Grid(columns int, gap float64, widgets ...Widget) Widget {
	if columns <= 1 {
		return Column(gap, widgets...)
	}
	return firstThatFits(grid(columns, gap, present(widgets)), Grid((columns+1)/2, gap, widgets...))
}

// grid is one arrangement of a Grid.
func grid(columns int, gap float64, widgets []Widget) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		top, gap := 0.0, p.Slim(gap)
		for row := range slices.Chunk(widgets, columns) {
			first, height, pitch := len(p.Elements), 0.0, (width+gap)/float64(len(row))
			for i, w := range row {
				height = max(height, w(p, corner.Add(geom.XY(float64(i)*pitch, top)), pitch-gap))
			}
			if cells := p.Elements[first:]; len(cells) == len(row) {
				for i := range cells {
					if cells[i].stretches {
						cells[i].Rect.H = height
					}
				}
			}
			top += height + gap
		}
		return max(top-gap, 0)
	}
}

// Row sets widgets side by side.
func Row(widgets ...Widget) Widget {
	return Grid(len(present(widgets)), Gap, widgets...)
}

// Columns sets widgets side by side where each has a phone's width, and otherwise one under another.
func Columns(widgets ...Widget) Widget {
	const gap = 20
	widgets = present(widgets)
	return ByWidth(float64(len(widgets))*(LeastWidth+gap)-gap, grid(max(len(widgets), 1), gap, widgets), Column(14, widgets...))
}

// Trailing sets a widget of a fixed width after one that takes the rest, or
// under it if their words need the width.
func Trailing(main, end Widget, endWidth float64) Widget {
	const leastRest = 64
	if end == nil {
		return main
	}
	beside := func(slim bool) Widget {
		return func(p *Page, corner geom.Pt, width float64) float64 {
			gap, endWidth := p.Slim(Gap), endWidth
			if slim {
				endWidth = p.Slim(endWidth)
			}
			rest := width - endWidth - gap
			if rest < leastRest {
				p.cramped = true
				return 0
			}
			return max(main(p, corner, rest), end(p, corner.Add(geom.XY(rest+gap, 0)), endWidth))
		}
	}
	return firstThatFits(beside(true), beside(false), Column(4, main, end))
}

// ByWidth uses wide where there is that much room, and narrow elsewhere.
func ByWidth(least float64, wide, narrow Widget) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		if width >= least {
			return wide(p, corner, width)
		}
		return narrow(p, corner, width)
	}
}

// When returns the widget if the condition holds, and otherwise nothing.
func When(condition bool, w Widget) Widget {
	if condition {
		return w
	}
	return nil
}

// Fixed is an element of a fixed height, as wide as its room.
func Fixed(height float64, e Element) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		e.Rect = geom.At(corner, geom.XY(width, height))
		return p.Add(e)
	}
}

// box is an element as wide as its room, and at least as high as its content
// and as a usual height that large text leaves Slim.
func box(p *Page, corner geom.Pt, width, usual, content float64, e Element) float64 {
	e.Rect, e.stretches = geom.At(corner, geom.XY(width, max(p.Slim(usual), content+p.Slim(Gap)))), true
	return p.Add(e)
}

// Space is an empty widget.
func Space(height float64) Widget {
	return func(*Page, geom.Pt, float64) float64 { return height }
}

// firstThatFits shows the first arrangement that is not cramped, or else the last.
func firstThatFits(arrangements ...Widget) Widget {
	return func(p *Page, corner geom.Pt, width float64) (height float64) {
		count, cramped := len(p.Elements), p.cramped
		for _, w := range arrangements {
			p.Elements, p.cramped = p.Elements[:count], false
			if height = w(p, corner, width); !p.cramped {
				break
			}
		}
		p.cramped = p.cramped || cramped
		return height
	}
}
