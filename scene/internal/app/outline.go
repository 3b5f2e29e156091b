package app

import (
	"cmp"

	"milligan/rules"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/words"
)

// Outline is what is on the screen, for a page to mirror in real elements that
// a screen reader can read and press. Its rectangles are in display pixels.
type Outline struct {
	Dialog   string // the title of the dialog that the elements are in, if any
	Elements []ui.Element
	Focus    string
}

// Outline returns the dialog that is open or else the table, with a button for
// each place: the first press picks up its run, and the second puts it down.
func (a *App) Outline() Outline {
	var o Outline
	if a.dialogs.Open() {
		dialog, _ := a.dialogs.Top()
		o.Dialog = dialogTitle(dialog)
	} else {
		status := words.GradedGame(a.session.Game()) + ". " + a.counts()
		if badge, ok := a.badge(); ok {
			status += ". " + badge.text
		}
		o.Elements = append(o.Elements, ui.Element{Label: status, Rect: a.frame.Status})
		board := a.table.Board()
		for _, at := range [...]rules.Place{rules.Stock, rules.Foundation, rules.Reserve, 0, 1, 2, 3, 4, 5, 6, 7} {
			o.Elements = append(o.Elements, ui.Element{ID: placeID(at), Role: ui.RoleButton, Label: a.table.Describe(at), Rect: board.Extent(at)})
		}
	}
	for _, e := range a.panel().Elements() {
		if e.Label != "" {
			o.Elements = append(o.Elements, e)
		}
	}
	for i := range o.Elements {
		o.Elements[i].Rect = o.Elements[i].Rect.Mul(a.zoom)
	}
	if e, ok := a.panel().Focused(); ok {
		o.Focus = e.ID
	}
	return o
}

func dialogTitle(d ui.Dialog) string { return cmp.Or(d.Title, "Menu") }
