package app

import (
	"time"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/paint"
	"milligan/scene/internal/ui"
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
