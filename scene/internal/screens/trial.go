package screens

import (
	"slices"
	"strings"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// undoWaive is the button that goes back to before a waive that is on trial. With none, it is the zero Action.
func (s *Stage) undoWaive(game rules.Game, goTo func(moves int)) ui.Action {
	before, open := game.Trial()
	if !open {
		return ui.Action{}
	}
	return ui.Action{ID: "before-waive", Label: s.Say(words.UndoWaive), Do: func() { goTo(before) }}
}

// LayUndoWaive puts that button in the stock's place. The stock is empty in any trial
// and lies just above the reserve, so no card and no message has to make room.
func (l Look) LayUndoWaive(p *ui.Page, stock geom.Rect) {
	const iconSize = 20
	a := l.UndoWaive
	if a.Do == nil {
		return
	}
	p.Add(ui.Element{Rect: stock, ID: a.ID, Role: ui.RoleButton, Label: a.Label, Do: a.Do, Draw: func(c *paint.Canvas, r geom.Rect, state ui.State) {
		style := paint.Style{Size: geom.Clamp(r.W/6, 11, 15), Strong: true, Align: paint.Centre}
		ground := c.Palette.Accent
		if style.Colour = c.Palette.OnAccent; !a.Primary {
			ground, style.Colour = c.Palette.Panel, c.Palette.Accent
		}
		lines := c.Wrap(a.Label, r.W-2, style)
		height := float64(len(lines)) * style.LineHeight()
		if !slices.Equal(lines, strings.Fields(a.Label)) && len(lines) > 1 || iconSize+height > r.H {
			lines, height = nil, 0 // the icon stands alone, rather than over broken words
		}
		top := r.Centre().Y - (iconSize+height)/2
		ui.Ground(c, r, ground, state)
		c.Icon(sprites.IconRewind, geom.XY(r.Centre().X, top+iconSize/2), iconSize, style.Colour)
		c.Lines(lines, geom.XYWH(r.X, top+iconSize, r.W, height), style)
	}})
}
