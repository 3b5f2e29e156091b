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
		fill, ink, icon := c.Palette.Raised, c.Palette.Text, c.Palette.Accent
		if a.Primary {
			fill, ink, icon = c.Palette.Accent, c.Palette.OnAccent, c.Palette.OnAccent
		}
		style, lines := paint.Style{Size: geom.Clamp(r.W/5, 11, 15), Align: paint.Centre, Colour: ink}, strings.Fields(a.Label)
		size, height := min(r.W/2, 32), float64(len(lines))*style.LineHeight()
		if size+height > r.H || slices.ContainsFunc(lines, func(word string) bool { return c.Width(word, style) > r.W-2 }) {
			lines, height = nil, 0 // the icon stands alone, rather than over broken words
		}
		top := r.Centre().Y - (size+height)/2
		c.Box(r, r.W/10, fill) // over the corners of the stock's outline
		ui.Ground(c, r, fill, state)
		c.Icon(sprites.IconRewind, geom.XY(r.Centre().X, top+size/2), size, icon)
		c.Lines(lines, geom.XYWH(r.X, top+size, r.W, height), style.LineHeight(), style)
	}})
}
