package ui

import (
	"math"
	"slices"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/geom"
)

// Focused returns the control that has the keyboard.
func (p *Controls) Focused() (Element, bool) { return p.named(p.focused) }

// HasFocus reports whether the keyboard is here, even on a control that cannot be used now.
func (p *Controls) HasFocus() bool { return p.index(p.focused) >= 0 }

// FocusID returns the name of the control that HasFocus, or "".
func (p *Controls) FocusID() string {
	if !p.HasFocus() {
		return ""
	}
	return p.focused
}

// Focus gives the keyboard to the control of that name, or to none.
func (p *Controls) Focus(id string, ringed bool) {
	p.focused, p.used, p.ringed = id, id, ringed
	p.Reveal(id)
}

// Reveal scrolls the control of that name into sight.
func (p *Controls) Reveal(id string) {
	if e, ok := p.named(id); ok && e.scrolls {
		p.scroll.reveal(e.Rect)
	}
}

// stops returns the controls that Tab goes through, and the one it starts from.
func (p *Controls) stops() []Element {
	return slices.DeleteFunc(slices.Clone(p.elements), func(e Element) bool { return e.Role == "" || e.Disabled && e.ID != p.focused })
}

// AtEnd reports whether the last control has the focus.
func (p *Controls) AtEnd() bool {
	controls := p.stops()
	return len(controls) > 0 && controls[len(controls)-1].ID == p.focused
}

// Step moves the focus forwards or backwards by one control. Past either end
// it leaves none focused.
func (p *Controls) Step(backwards bool) {
	controls := p.stops()
	if backwards {
		slices.Reverse(controls)
	}
	next := slices.IndexFunc(controls, func(e Element) bool { return e.ID == p.focused }) + 1
	if next == len(controls) {
		p.Focus("", true)
		return
	}
	p.Focus(controls[next].ID, true)
}

// Key follows a key press, and returns the action that it asks for, or nil.
func (p *Controls) Key(k input.Key) func() {
	focused, _ := p.Focused()
	if focused.Input != nil {
		edited := focused.Input.edit(k)
		if edited {
			return nil
		}
	}
	p.ringed = true
	switch k.Name {
	case input.Enter, input.Space:
		return focused.Do
	case input.Tab:
		p.Step(k.Shift)
		if !p.HasFocus() {
			p.Step(k.Shift) // round to the other end
		}
	case input.ArrowLeft:
		p.moveFocus(geom.XY(-1, 0))
	case input.ArrowRight:
		p.moveFocus(geom.XY(1, 0))
	case input.ArrowUp:
		p.moveFocus(geom.XY(0, -1))
	case input.ArrowDown:
		p.moveFocus(geom.XY(0, 1))
	case input.PageUp:
		p.Scroll(-p.scroll.window.H * 0.8)
	case input.PageDown:
		p.Scroll(p.scroll.window.H * 0.8)
	}
	return nil
}

// moveFocus goes to the nearest control in a direction. Where only text lies
// that way, it scrolls instead.
func (p *Controls) moveFocus(direction geom.Pt) {
	if !p.HasFocus() {
		p.Step(false)
		return
	}
	from := p.elements[p.index(p.focused)]
	origin, _ := p.place(from)
	best, least := from, math.Inf(1)
	for _, e := range p.elements {
		at, _ := p.place(e)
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
	if (!best.scrolls || best.ID == from.ID) && p.scroll.canMove(direction.Y) {
		p.Scroll(direction.Y * Target)
		return
	}
	p.Focus(best.ID, true)
}
