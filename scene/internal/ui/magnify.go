package ui

import (
	"cmp"
	"math"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// Large text is made by magnifying: at 200%, a dialog 340 pixels wide is laid out
// 170 wide and drawn twice as large. A widget whose words do not fit its part of
// that marks the page as cramped, and the Grid or Trailing around it then tries
// an arrangement with more room.

const magnifyStep = 0.125

// Magnify has lay fill in a page whose lengths and positions are all multiplied by k.
func (p *Page) Magnify(k float64, lay func(*Page)) {
	if k == 1 {
		lay(p)
		return
	}
	inner := p.blank()
	inner.magnified, inner.scrolled, inner.window = p.magnification()*k, p.scrolled/k, p.window/k
	p.Canvas.Magnify(k, func() { lay(inner) })
	p.cramped = p.cramped || inner.cramped
	for _, e := range inner.Elements {
		e.Rect = e.Rect.Mul(k)
		if draw := e.Draw; draw != nil {
			e.Draw = func(c *paint.Canvas, r geom.Rect, s State) { c.Magnify(k, func() { draw(c, r.Mul(1/k), s) }) }
		}
		p.Add(e)
	}
}

// MagnifyToFit is Magnify for a place that cannot grow. It takes the largest
// factor, from most down to 1, at which lay says that all fits and no widget is cramped.
func (p *Page) MagnifyToFit(most float64, lay func(p *Page, k float64) (fits bool)) {
	for k := max(most, 1); ; k = max(k-magnifyStep, 1) {
		trial, fits := p.blank(), false
		trial.Magnify(k, func(p *Page) { fits = lay(p, k) })
		if fits && !trial.cramped || k == 1 {
			p.Elements = append(p.Elements, trial.Elements...)
			return
		}
	}
}

func magnified(k float64, w Widget) Widget {
	return func(p *Page, corner geom.Pt, width float64) (height float64) {
		p.Magnify(k, func(p *Page) { height = k * w(p, corner.Mul(1/k), width/k) })
		return height
	}
}

// AtLeast is for a widget that cannot reflow, such as a chart. With large text it
// asks for that width and, failing that, is magnified only as far as leaves it so wide.
func AtLeast(least float64, w Widget) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		if p.magnification() == 1 || width >= least {
			return w(p, corner, width)
		}
		p.cramped = true
		return magnified(max(width/least, 1/p.magnification()), w)(p, corner, width)
	}
}

func (p *Page) magnification() float64 { return cmp.Or(p.magnified, 1) }

// Slim returns a length that is not text, such as a button's height or an icon.
// It grows less than the text does, to leave that the room.
func (p *Page) Slim(length float64) float64 { return length / math.Sqrt(p.magnification()) }

// blank returns an empty page that is magnified and scrolled as this one is.
func (p *Page) blank() *Page {
	blank := *p
	blank.Elements, blank.cramped = nil, false
	return &blank
}

// part is a widget, laid out on a page of its own.
type part struct {
	*Page
	height float64
}

// layPart lays a widget out on an empty page, magnified by k.
func layPart(page Page, w Widget, left, width, k float64) part {
	return part{&page, magnified(k, Column(0, w))(&page, geom.XY(left, 0), width)}
}
