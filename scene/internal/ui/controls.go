package ui

import (
	"math"
	"slices"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/gesture"
	"milligan/scene/internal/ui/paint"
)

// Controls handles and draws a list of elements. The zero value is empty.
type Controls struct {
	elements []Element
	scroller

	pressed, hovered, focused string
	used                      string // the control that was last pressed or focused
	ringed                    bool   // the keyboard is in use, so focus shows
}

// Set replaces the elements with a page's. Focus stays with the control of the same name or,
// if that is gone, passes to one that has taken its place.
func (cs *Controls) Set(page Page) {
	was := cs.index(cs.focused)
	before, elements := cs.elements, page.Elements
	cs.elements = elements
	cs.window, cs.most = page.scrollWindow, page.overflow
	cs.Scroll(0)
	if was >= 0 && was < len(elements) && cs.index(cs.focused) < 0 && elements[was].Rect == before[was].Rect {
		cs.focused = elements[was].ID
	}
}

func (cs *Controls) index(id string) int {
	return slices.IndexFunc(cs.elements, func(e Element) bool { return e.ID == id && e.Role != "" })
}

// place returns where an element is now, and the part of it that shows.
func (cs *Controls) place(e Element) (at, showing geom.Rect) {
	if !e.scrolls {
		return e.Rect, e.Rect
	}
	at = e.Rect.Add(geom.XY(0, -cs.offset))
	return at, at.Intersect(cs.window)
}

// Elements returns the elements, each with the part of it that is showing as
// its Rect. That has no area if it is scrolled out of sight.
func (cs *Controls) Elements() []Element {
	showing := slices.Clone(cs.elements)
	for i, e := range showing {
		_, showing[i].Rect = cs.place(e)
	}
	return showing
}

func (cs *Controls) named(id string) (Element, bool) {
	i := cs.index(id)
	if i < 0 || !cs.elements[i].usable() {
		return Element{}, false
	}
	return cs.elements[i], true
}

// Under returns the usable control at a point, or the zero Element.
func (cs *Controls) Under(at geom.Pt) Element {
	for _, e := range cs.elements {
		if _, showing := cs.place(e); e.usable() && showing.Has(at) {
			return e
		}
	}
	return Element{}
}

// Has reports whether a point is on a control that can be used, or on something that scrolls.
func (cs *Controls) Has(at geom.Pt) bool {
	return cs.Under(at).ID != "" || cs.Scrolls() && cs.window.Has(at)
}

// Hovering reports whether the mouse is on a control.
func (cs *Controls) Hovering() bool { return cs.hovered != "" }

// Action returns what the control of that name does, or nil.
func (cs *Controls) Action(id string) func() {
	e, _ := cs.named(id)
	return e.Do
}

// Gesture follows a step of the pointer, and returns the action that it
// completes, or nil.
func (cs *Controls) Gesture(g gesture.Gesture) func() {
	switch g.Kind {
	case gesture.Hover:
		cs.hovered = cs.Under(g.At).ID
	case gesture.Press:
		cs.press(g)
	case gesture.Drag:
		cs.drag(g)
	case gesture.Tap, gesture.Drop, gesture.Cancel:
		return cs.release(g)
	}
	return nil
}

func (cs *Controls) press(g gesture.Gesture) {
	cs.pressed, cs.ringed = cs.Under(g.At).ID, false
	if cs.Coasting() {
		cs.pressed = "" // it is only to stop the list
	}
	cs.scroller.grab(g)
	cs.scrub(g)
}

func (cs *Controls) drag(g gesture.Gesture) {
	cs.scrub(g)
	if cs.held {
		cs.scroller.drag(g)
	}
	if cs.held && math.Abs(g.At.Y-g.From.Y) > Target/3 {
		cs.pressed = ""
	}
}

func (cs *Controls) scrub(g gesture.Gesture) {
	if e, _ := cs.named(cs.pressed); e.Scrub != nil {
		e.Scrub(geom.Clamp((g.At.X-e.Rect.X)/e.Rect.W, 0, 1))
	}
}

// release ends a press. It completes one that lifts on the control where it began, however slow or shaky.
func (cs *Controls) release(g gesture.Gesture) func() {
	pressed, _ := cs.named(cs.pressed)
	cs.scroller.release(g)
	cs.pressed = ""
	switch {
	case g.Kind == gesture.Cancel, pressed.Scrub != nil, g.Kind == gesture.Drop && pressed.ID != cs.Under(g.At).ID:
		return nil
	case pressed.Role == RoleField:
		cs.focused = pressed.ID
		return nil
	}
	cs.used = pressed.ID
	return pressed.Do
}

// Draw draws the elements.
func (cs *Controls) Draw(c *paint.Canvas) {
	for _, e := range cs.elements {
		at, showing := cs.place(e)
		if showing.Area() == 0 || e.Draw == nil {
			continue
		}
		if e.scrolls {
			c.Clip(cs.window)
		}
		var s State
		if e.usable() {
			s = State{Pressed: e.ID == cs.pressed, Hovered: e.ID == cs.hovered, Focused: e.ID == cs.focused}
		}
		e.Draw(c, at, s)
		c.Unclip()
	}
	if i := cs.index(cs.focused); i >= 0 && (cs.ringed || cs.elements[i].Role == RoleField) {
		if _, showing := cs.place(cs.elements[i]); showing.Area() > 0 {
			c.Outline(showing.Inset(-3, -3), Radius+3, 2, c.Palette.Text)
		}
	}
	cs.scroller.draw(c)
}
