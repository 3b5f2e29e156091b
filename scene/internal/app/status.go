package app

import (
	"image/color"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/paint"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/words"
	"milligan/solve"
	"milligan/sprites"
)

// badge is a short verdict with its icon.
type badge struct {
	text   string
	icon   sprites.Icon
	colour color.RGBA
}

// badge returns the most pressing thing to say about the game, if anything.
func (a *App) badge() (badge, bool) {
	palette := a.canvas.Palette
	verdict, pending := a.session.Outlook()
	switch {
	case a.session.SaveProblem() != "":
		return badge{"Not saving", sprites.IconWarning, palette.Bad}, true
	case a.session.Stuck():
		return badge{"Stuck", sprites.IconCross, palette.Bad}, true
	case !a.session.Settings().Badge || a.session.Game().Won():
		return badge{}, false
	case pending:
		return badge{"Thinking", sprites.IconClock, palette.Muted}, true
	case verdict == solve.Winnable:
		return badge{"Winnable", sprites.IconCheck, palette.Good}, true
	case verdict == solve.Lost:
		return badge{"Lost from here", sprites.IconCross, palette.Bad}, true
	}
	return badge{"Not sure", sprites.IconQuestion, palette.Muted}, true
}

// draw draws the badge in r, aligned, and returns its width.
func (b badge) draw(c *paint.Canvas, r geom.Rect, align paint.Align) float64 {
	style := paint.Style{Size: 12, Strong: true, Colour: b.colour}
	width := c.Width(b.text, style) + 34
	pill := geom.XYWH(r.X+(r.W-width)*float64(align), r.Centre().Y-10, width, 20)
	c.Box(pill, 10, c.Palette.Panel)
	c.Icon(b.icon, geom.XY(pill.X+14, pill.Centre().Y), 14, b.colour)
	c.Text(b.text, geom.XYWH(pill.X+25, pill.Y, width, pill.H), style)
	return width
}

func (a *App) counts() string {
	return words.Count(len(a.session.Game().Moves()), "move") + " · " + words.Minutes(a.session.Elapsed())
}

func (a *App) drawStatus() {
	c, r := a.canvas, a.frame.Status
	name, counts := words.GradedGame(a.session.Game()), a.counts()
	badge, badged := a.badge()
	text := func(align paint.Align) paint.Style {
		return paint.Style{Size: 13, Colour: c.Palette.Text, Align: align}
	}
	switch a.frame.Shape {
	case layout.Tall:
		c.Text(counts, r, text(paint.Right))
		if r.W -= c.Width(counts, text(paint.Right)) + ui.Gap; badged {
			r.W -= badge.draw(c, r, paint.Right) + ui.Gap
		}
		c.Text(name, r, text(paint.Left))
	case layout.Short:
		style := paint.Style{Size: 12, Colour: c.Palette.Text, Align: paint.Centre}
		style = c.Shrink(counts, r.W, style, 9)
		r.H /= 2
		c.Text(counts, r, style)
		if r.Y += r.H; badged {
			badge.draw(c, r, paint.Centre)
		} else {
			c.Text(name, r, style)
		}
	case layout.Wide:
		buttons := a.frame.Buttons[layout.MenuButton].Union(a.frame.Buttons[layout.UndoButton]).Union(a.frame.Buttons[layout.RedoButton])
		left, right := r, r
		left.W = buttons.X - ui.Gap - r.X
		right.X, right.W = r.Right()-left.W, left.W
		if left.W > 300 {
			c.Wordmark(geom.XY(left.X+44, left.Centre().Y), 30, c.Palette.Accent)
			left.X, left.W = left.X+108, left.W-108
		}
		c.Text(name, left, text(paint.Left))
		c.Text(counts, right, text(paint.Right))
		if right.W -= c.Width(counts, text(paint.Right)) + 12; badged {
			badge.draw(c, right, paint.Right)
		}
	}
}
