package ui

import (
	"math"
	"slices"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/geom"
)

// Focused returns the control that has the keyboard.
func (cs *Controls) Focused() (Element, bool) { return cs.named(cs.focused) }

// HasFocus reports whether the keyboard is here, even on a control that cannot be used now.
func (cs *Controls) HasFocus() bool { return cs.index(cs.focused) >= 0 }

// FocusID returns the name of the control that HasFocus, or "".
func (cs *Controls) FocusID() string {
	if !cs.HasFocus() {
		return ""
	}
	return cs.focused
}

// Focus gives the keyboard to the control of that name, or to none.
func (cs *Controls) Focus(id string, ringed bool) {
	cs.focused, cs.used, cs.ringed = id, id, ringed
	cs.reveal(id)
}

// reveal scrolls the control of that name into sight.
func (cs *Controls) reveal(id string) {
	if e, ok := cs.named(id); ok && e.scrolls {
		cs.scroller.reveal(e.Rect)
	}
}

// stops returns the controls that Tab goes through, and the one it starts from.
func (cs *Controls) stops() []Element {
	return slices.DeleteFunc(slices.Clone(cs.elements), func(e Element) bool { return e.Role == "" || e.Disabled && e.ID != cs.focused })
}

// AtEnd reports whether the last control has the focus.
func (cs *Controls) AtEnd() bool {
	controls := cs.stops()
	return len(controls) > 0 && controls[len(controls)-1].ID == cs.focused
}

// Step moves the focus forwards or backwards by one control. Past either end
// it leaves none focused.
func (cs *Controls) Step(backwards bool) {
	controls := cs.stops()
	if backwards {
		slices.Reverse(controls)
	}
	next := slices.IndexFunc(controls, func(e Element) bool { return e.ID == cs.focused }) + 1
	if next == len(controls) {
		cs.Focus("", true)
		return
	}
	cs.Focus(controls[next].ID, true)
}

// Key follows a key press, and returns the action that it asks for, or nil.
func (cs *Controls) Key(k input.Key) func() {
	focused, _ := cs.Focused()
	edited := focused.Input != nil && focused.Input.edit(k)
	if edited {
		return nil
	}
	cs.ringed = true
	switch k.Name {
	case input.Enter, input.Space:
		return focused.Do
	case input.Tab:
		cs.Step(k.Shift)
		if !cs.HasFocus() {
			cs.Step(k.Shift) // round to the other end
		}
	case input.ArrowLeft:
		cs.moveFocus(geom.XY(-1, 0))
	case input.ArrowRight:
		cs.moveFocus(geom.XY(1, 0))
	case input.ArrowUp:
		cs.moveFocus(geom.XY(0, -1))
	case input.ArrowDown:
		cs.moveFocus(geom.XY(0, 1))
	case input.PageUp:
		cs.Scroll(-cs.window.H * 0.8)
	case input.PageDown:
		cs.Scroll(cs.window.H * 0.8)
	}
	return nil
}

// moveFocus goes to the nearest control in a direction. Where only text lies
// that way, it scrolls instead.
func (cs *Controls) moveFocus(direction geom.Pt) {
	if !cs.HasFocus() {
		cs.Step(false)
		return
	}
	from := cs.elements[cs.index(cs.focused)]
	origin, _ := cs.place(from)
	best, least := from, math.Inf(1)
	for _, e := range cs.elements {
		at, _ := cs.place(e)
		step := at.Centre().Sub(origin.Centre())
		along := step.X*direction.X + step.Y*direction.Y
		aside := math.Abs(step.X*direction.Y + step.Y*direction.X)
		cost := along + aside/4
		if direction.X != 0 && aside > origin.H/2 {
			continue // left and right keep to a row
		}
		if e.usable() && along > Target/2 && cost < least {
			best, least = e, cost
		}
	}
	if (!best.scrolls || best.ID == from.ID) && cs.canMove(direction.Y) {
		cs.Scroll(direction.Y * Target)
		return
	}
	cs.Focus(best.ID, true)
}
