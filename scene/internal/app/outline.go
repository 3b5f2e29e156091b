package app

import (
	"slices"

	"milligan/rules"
	"milligan/scene/internal/ui"
)

// Outline is what is on the screen, for a page to mirror in real elements that
// a screen reader can read and press. Its rectangles are in display pixels.
type Outline struct {
	Dialog    string // the title of the dialog that the elements are in, if any
	Elements  []ui.Element
	Focus     string
	TextScale float64 // for a text field
}

// Outline returns the dialog that covers the table or else the table, with a button for
// each place: the first press picks up its run, and the second puts it down.
func (a *App) Outline() Outline {
	s, stack, controls := a.stage, a.dialogs.Stack, a.mode().inUse()
	var o Outline
	if stack.Open() {
		o.Dialog = s.Language.Spoken(stack.Top().Title)
	} else {
		o.Elements = append(o.Elements, ui.Element{Label: a.controls.look.Status.Reading(), Rect: s.Frame.Status})
		board := s.Table.Board()
		for _, at := range [...]rules.Place{rules.Stock, rules.Foundation, rules.Reserve, 0, 1, 2, 3, 4, 5, 6, 7} {
			o.Elements = append(o.Elements, ui.Element{ID: placeID(at), Role: ui.RoleButton, Label: s.Table.Describe(at), Rect: board.Extent(at)})
		}
		o.Elements = append(o.Elements, ui.Element{Label: s.Table.DescribeRemaining(), Rect: board.Stock})
	}
	o.Elements = append(o.Elements, slices.DeleteFunc(controls.Elements(), func(e ui.Element) bool { return e.Label == "" })...)
	for i := range o.Elements {
		e := &o.Elements[i]
		e.Label, e.Rect = s.Language.Spoken(e.Label), e.Rect.Mul(a.display.zoom())
	}
	o.Focus, o.TextScale = controls.FocusID(), s.Frame.TextScale*a.display.zoom()
	return o
}

// announceProblem says what is newly wrong in a dialog. A screen reader finds the rest as it follows the focus.
func (a *App) announceProblem() {
	if problem := a.dialogs.Stack.Top().Problem; problem != a.problem {
		a.problem = problem
		a.stage.Feedback.Announce(problem)
	}
}
