package app

import (
	"milligan/scene/internal/geom"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/paint"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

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
	if a.search.long {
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
	a.drawProgress()
	a.drawStatus()
}
