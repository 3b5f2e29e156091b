package screens

import (
	"cmp"
	"math"

	"milligan/internal/words"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

const graphMargin = 6

// graph is the whole game at a glance, to scrub along: the chance of winning, with
// a dot at each key move. Its caption says what it shows, at the position shown.
func (r *reviewScreen) graph() ui.Widget {
	caption, chance := r.describePlace(), words.ReviewChance
	if r.atKeyMove() {
		chance = words.ChanceBeforeMove
	}
	if r.hasChances() {
		// A slip that deals has a chance of its own, averaged over the stock's orders, which its sentence gives.
		moment, _ := r.moment()
		caption = r.Say(chance, r.Language.Percent(cmp.Or(moment.From, r.found.ChanceAt(r.at))))
	}
	return ui.Column(0, ui.Caption(caption), func(p *ui.Page, corner geom.Pt, width float64) float64 {
		scrub := func(across float64) {
			r.seek(int(math.Round((across*width - graphMargin) / (width - 2*graphMargin) * float64(len(r.line.Moves)))))
		}
		strip := ui.Element{ID: "strip", Role: ui.RoleButton, Label: r.describePlace(), Do: func() { r.seekDeal(1) }, Scrub: scrub, Draw: r.drawGraph}
		return ui.Fixed(p.Slim(ui.Target), strip)(p, corner, width)
	})
}

func (r *reviewScreen) hasChances() bool {
	return len(r.found.Chances) == len(r.positions) && len(r.found.Verdicts) == len(r.positions)
}

func (r *reviewScreen) drawGraph(c *paint.Canvas, box geom.Rect, _ ui.State) {
	c.Box(box, ui.Radius-4, paint.Fade(paint.Grey(0), 0.3))
	plot, moves := box.Inset(graphMargin, graphMargin), len(r.line.Moves)
	point := func(at int) geom.Pt {
		chance := 0.5
		if r.hasChances() {
			chance = r.found.ChanceAt(at)
		}
		return geom.XY(plot.X+plot.W*float64(at)/float64(max(moves, 1)), plot.Bottom()-chance*plot.H)
	}
	if r.hasChances() {
		steps := min(moves, int(plot.W)) // one for each move, or for each pixel of a longer game
		for step := range steps {
			c.Line(point(step*moves/steps), point((step+1)*moves/steps), 2, c.Palette.Accent)
		}
	}
	c.Box(geom.XYWH(point(r.at).X-1, box.Y+2, 2, box.H-4), 1, c.Palette.Text)
	for _, m := range r.found.Moments {
		c.Box(geom.Around(point(m.Index), geom.XY(8, 8)), 4, c.Palette.Text)
	}
}
