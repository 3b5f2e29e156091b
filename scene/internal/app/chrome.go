package app

import (
	"image/color"
	"time"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/paint"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/words"
	"milligan/solve"
	"milligan/sprites"
)

// briefSearch is how long a search runs before Hint turns into Cancel, so that
// the button does not flicker, nor a double click cancel its own hint.
const briefSearch = 350 * time.Millisecond

// layChrome lays out what surrounds the cards: the toolbar and any tip.
func (a *App) layChrome() {
	game := a.session.Game()
	actions := [...]ui.Action{
		layout.MenuButton: {ID: "menu", Label: "Menu", Icon: sprites.IconMenu, Do: a.openMenu},
		layout.HintButton: {ID: "hint", Label: "Hint", Icon: sprites.IconHint, Do: a.hint, Disabled: game.Won()},
		layout.UndoButton: {
			ID: "undo", Label: "Undo", Icon: sprites.IconUndo, Do: a.undo, Disabled: !game.CanUndo(),
			Primary: a.toast.aboutUndo && a.toast.showing(a.now),
		},
		layout.RedoButton: {ID: "redo", Label: "Redo", Icon: sprites.IconRedo, Do: a.redo, Disabled: !game.CanRedo()},
	}
	if _, searching := a.session.Searching(); !searching {
		a.searchLong = 0
	} else if a.searchLong == 0 {
		a.searchLong = a.now + briefSearch
	} else if a.now >= a.searchLong {
		actions[layout.HintButton] = ui.Action{ID: "cancel", Label: "Cancel", Icon: sprites.IconClose, Do: a.session.CancelSearch}
	}
	page := ui.Page{Canvas: a.canvas}
	for i, action := range actions {
		page.Add(action.Tool(a.frame.Buttons[i]))
	}
	if a.tip.showing {
		a.layTip(&page)
	}
	a.toolbar.Set(page.Elements)
}

func (a *App) drawChrome() {
	c, bar := a.canvas, a.frame.Bar
	c.Box(bar, 0, c.Palette.Bar)
	edge := geom.XYWH(bar.X, bar.Y, bar.W, 1)
	if a.frame.Shape == layout.Short {
		if edge = geom.XYWH(bar.X, bar.Y, 1, bar.H); a.frame.LeftHanded {
			edge.X = bar.Right() - 1
		}
	}
	c.Box(edge, 0, paint.Fade(c.Palette.Accent, 0.3))
	a.toolbar.Draw(c)
	if progress, searching := a.session.Searching(); searching && a.now >= a.searchLong {
		button := a.frame.Buttons[layout.HintButton]
		track := geom.XYWH(button.X+8, button.Bottom()-3, button.W-16, 3)
		c.Box(track, 1.5, c.Palette.Line)
		track.W *= max(progress, 0.05)
		c.Box(track, 1.5, c.Palette.Accent)
	}
	a.drawStatus()
}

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
		if r.H /= 2; c.Width(counts, style) > r.W {
			style.Size = 10
		}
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
