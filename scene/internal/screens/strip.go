package screens

import (
	"math"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/solve"
	"milligan/sprites"
)

// strip is a whole game at a glance, to scrub along: its deals as ticks, the
// chance of winning as a graph, and the verdicts as a band beneath.
type strip struct {
	moves    []rules.Move
	at       int
	seek     func(at int)
	label    string
	chances  []float64       // none, or one for each position
	verdicts []solve.Verdict // likewise
	moments  []advice.Moment
	forward  func() // what a key or a screen reader's press does
}

const stripMargin = 6

func (s strip) widget(height float64) ui.Widget {
	return func(p *ui.Page, corner geom.Pt, width float64) float64 {
		scrub := func(across float64) {
			s.seek(int(math.Round((across*width - stripMargin) / (width - 2*stripMargin) * float64(len(s.moves)))))
		}
		return ui.Fixed(p.Slim(height), ui.Element{ID: "strip", Role: ui.RoleButton, Label: s.label, Do: s.forward, Scrub: scrub, Draw: s.draw})(p, corner, width)
	}
}

func (s strip) draw(c *paint.Canvas, r geom.Rect, _ ui.State) {
	const bandHeight = 6
	c.Box(r, ui.Radius-4, paint.Fade(paint.Grey(0), 0.3))
	plot := geom.XYWH(r.X+stripMargin, r.Y+7, r.W-2*stripMargin, r.H-bandHeight-14)
	x := func(at int) float64 { return plot.X + plot.W*float64(at)/float64(max(len(s.moves), 1)) }

	for at, move := range s.moves {
		if move.IsDeal() {
			c.Box(geom.XYWH(x(at+1), plot.Y, 1, plot.H), 0, paint.Fade(c.Palette.Muted, 0.3))
		}
	}
	s.drawChances(c, plot)
	for _, verdict := range [...]solve.Verdict{solve.Winnable, solve.Unknown, solve.Lost} {
		// Verdicts come in that order, so each has one stretch.
		if first := slices.Index(s.verdicts, verdict); first >= 0 {
			last := first
			for last+1 < len(s.verdicts) && s.verdicts[last+1] == verdict {
				last++
			}
			left := x(max(first-1, 0))
			drawBand(c, geom.XYWH(left, plot.Bottom()+3, x(last)-left, bandHeight), verdict)
		}
	}
	for _, m := range s.moments {
		dot := geom.Around(geom.XY(x(m.Index), s.height(plot, m.Index)), geom.XY(9, 9))
		switch {
		case m.Kind == advice.OnlyMove:
			c.Icon(sprites.IconStar, dot.Centre(), 14, c.Palette.Good)
			continue
		case m.CouldHaveKnown():
			c.Box(dot, 5, c.Palette.Bad)
		default:
			c.Box(dot, 5, c.Palette.Muted)
		}
		c.Outline(dot, 5, 1.5, c.Palette.Panel)
	}
	c.Box(geom.XYWH(x(s.at)-1, r.Y+2, 2, r.H-4), 1, c.Palette.Text)
	c.Box(geom.Around(geom.XY(x(s.at), r.Y+4), geom.XY(9, 7)), 3, c.Palette.Text)
}

// height returns where the graph passes a position.
func (s strip) height(plot geom.Rect, at int) float64 {
	if at >= len(s.chances) {
		return plot.Centre().Y
	}
	return plot.Bottom() - s.chances[at]*plot.H
}

// drawChances draws one step of the graph for each position, or for each pixel of a longer game.
func (s strip) drawChances(c *paint.Canvas, plot geom.Rect) {
	steps := min(len(s.chances)-1, int(plot.W))
	point := func(step int) geom.Pt {
		return geom.XY(plot.X+plot.W*float64(step)/float64(steps), s.height(plot, step*(len(s.chances)-1)/steps))
	}
	for step := range steps {
		from, to := point(step), point(step+1)
		top := (from.Y + to.Y) / 2
		c.Box(geom.XYWH(from.X, top, to.X-from.X, plot.Bottom()-top), 0, paint.Fade(c.Palette.Accent, 0.22))
	}
	for step := range steps {
		c.Line(point(step), point(step+1), 1.5, c.Palette.Accent)
	}
}

// drawBand tells the verdicts apart by shape as well as colour: solid, dotted and hatched.
func drawBand(c *paint.Canvas, r geom.Rect, verdict solve.Verdict) {
	switch verdict {
	case solve.Winnable:
		c.Box(r, 2, c.Palette.Good)
	case solve.Unknown:
		for x := r.X; x < r.Right(); x += 5 {
			c.Box(geom.XYWH(x, r.Centre().Y-1, 2, 2), 0, c.Palette.Muted)
		}
	case solve.Lost:
		for x := r.X; x+3 < r.Right()+2; x += 4 {
			c.Line(geom.XY(x, r.Bottom()), geom.XY(x+3, r.Y), 1.6, c.Palette.Bad)
		}
	}
}
