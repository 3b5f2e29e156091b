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
	a := l.UndoWaive
	if a.Do == nil {
		return
	}
	p.Add(ui.Element{Rect: stock, ID: a.ID, Role: ui.RoleButton, Label: a.Label, Do: a.Do, Draw: func(c *paint.Canvas, r geom.Rect, state ui.State) {
		style := paint.Style{Size: geom.Clamp(r.W/6, 11, 15), Align: paint.Centre, Colour: c.Palette.Text}
		size, lines := min(r.W*0.6, ui.Target), c.Wrap(a.Label, r.W, style)
		height := float64(len(lines)) * style.LineHeight()
		if !slices.Equal(lines, strings.Fields(a.Label)) && len(lines) > 1 || size+height > r.H+2 {
			lines, height = nil, 0 // the icon stands alone, rather than over broken words
		}
		key := geom.XYWH(r.Centre().X-size/2, r.Centre().Y-(size+height)/2, size, size)
		fill, ink := c.Palette.Raised, c.Palette.Accent
		if a.Primary {
			fill, ink = c.Palette.Accent, c.Palette.OnAccent
		}
		c.Box(r, r.W/10, c.Palette.Panel)
		ui.Ground(c, key, fill, state)
		c.Icon(sprites.IconRewind, key.Centre(), size*0.6, ink)
		c.Lines(lines, geom.XYWH(r.X, key.Bottom(), r.W, height), style.LineHeight(), style)
	}})
}
