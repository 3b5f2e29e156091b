package ui

import (
	"math"
	"slices"
	"time"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/gesture"
	"milligan/scene/internal/ui/paint"
)

// Controls handles and draws a list of elements. The zero value is empty.
type Controls struct {
	elements []Element
	scroll   scroller

	pressed, hovered, focused string
	used                      string // the control that was last pressed or focused
	ringed                    bool   // the keyboard is in use, so focus shows
}

// Set replaces the elements with a page's. Focus stays with the control of the same name or,
// if that is gone, passes to one that has taken its place.
func (p *Controls) Set(page Page) {
	was := p.index(p.focused)
	before, elements := p.elements, page.Elements
	p.elements = elements
	p.scroll.window, p.scroll.most = page.scrollWindow, page.overflow
	p.Scroll(0)
	if was >= 0 && was < len(elements) && p.index(p.focused) < 0 && elements[was].Rect == before[was].Rect {
		p.focused = elements[was].ID
	}
}

func (p *Controls) index(id string) int {
	return slices.IndexFunc(p.elements, func(e Element) bool { return e.ID == id && e.Role != "" })
}

// place returns where an element is now, and the part of it that shows.
func (p *Controls) place(e Element) (at, showing geom.Rect) {
	if !e.scrolls {
		return e.Rect, e.Rect
	}
	at = e.Rect.Add(geom.XY(0, -p.scroll.offset))
	return at, at.Intersect(p.scroll.window)
}

// Elements returns the elements, each with the part of it that is showing as
// its Rect. That has no area if it is scrolled out of sight.
func (p *Controls) Elements() []Element {
	showing := slices.Clone(p.elements)
	for i, e := range showing {
		_, showing[i].Rect = p.place(e)
	}
	return showing
}

func (p *Controls) named(id string) (Element, bool) {
	i := p.index(id)
	if i < 0 || !p.elements[i].usable() {
		return Element{}, false
	}
	return p.elements[i], true
}

// Under returns the usable control at a point, or the zero Element.
func (p *Controls) Under(at geom.Pt) Element {
	for _, e := range p.elements {
		if _, showing := p.place(e); e.usable() && showing.Has(at) {
			return e
		}
	}
	return Element{}
}

// Has reports whether a point is on a control that can be used, or on something that scrolls.
func (p *Controls) Has(at geom.Pt) bool {
	return p.Under(at).ID != "" || p.scroll.most > 0 && p.scroll.window.Has(at)
}

// Hovering reports whether the mouse is on a control.
func (p *Controls) Hovering() bool { return p.hovered != "" }

// Action returns what the control of that name does, or nil.
func (p *Controls) Action(id string) func() {
	e, _ := p.named(id)
	return e.Do
}

// ActionOf returns what the first usable control of a kind does, or nil.
func (p *Controls) ActionOf(kind Kind) func() {
	for _, e := range p.elements {
		if e.Kind == kind && e.usable() {
			return e.Do
		}
	}
	return nil
}

// Gesture follows a step of the pointer, and returns the action that it
// completes, or nil.
func (p *Controls) Gesture(g gesture.Gesture) func() {
	switch g.Kind {
	case gesture.Hover:
		p.hovered = p.Under(g.At).ID
	case gesture.Press:
		p.press(g)
	case gesture.Drag:
		p.drag(g)
	case gesture.Tap, gesture.Drop:
		return p.release(g)
	case gesture.Cancel:
		p.scroll.release(g)
		p.pressed = ""
	}
	return nil
}

func (p *Controls) press(g gesture.Gesture) {
	p.pressed, p.ringed = p.Under(g.At).ID, false
	if p.scroll.coasting() {
		p.pressed = "" // it is only to stop the list
	}
	p.scroll.grab(g)
	p.scrub(g)
}

func (p *Controls) drag(g gesture.Gesture) {
	p.scrub(g)
	if p.scroll.held {
		p.scroll.drag(g)
	}
	if p.scroll.held && math.Abs(g.At.Y-g.From.Y) > Target/3 {
		p.pressed = ""
	}
}

func (p *Controls) scrub(g gesture.Gesture) {
	if e, _ := p.named(p.pressed); e.Scrub != nil {
		e.Scrub(geom.Clamp((g.At.X-e.Rect.X)/e.Rect.W, 0, 1))
	}
}

// release completes a press that ends on the control where it began, however slow or shaky.
func (p *Controls) release(g gesture.Gesture) func() {
	pressed, _ := p.named(p.pressed)
	p.scroll.release(g)
	p.pressed = ""
	switch {
	case pressed.Scrub != nil, g.Kind == gesture.Drop && pressed.ID != p.Under(g.At).ID:
		return nil
	case pressed.Role == RoleField:
		p.focused = pressed.ID
		return nil
	}
	p.used = pressed.ID
	return pressed.Do
}

// Scroll moves the scrolling part by a distance.
func (p *Controls) Scroll(distance float64) { p.scroll.moveTo(p.scroll.offset + distance) }

// Scrolls reports whether any part is too long to show at once.
func (p *Controls) Scrolls() bool { return p.scroll.most > 0 }

// ScrollToTop shows the start of the scrolling part.
func (p *Controls) ScrollToTop() { p.scroll.offset, p.scroll.speed = 0, 0 }

// Coasting reports whether a flung list is still moving.
func (p *Controls) Coasting() bool { return p.scroll.coasting() }

// Tick lets a flung list coast, and reports whether it still is.
func (p *Controls) Tick(now time.Duration) bool { return p.scroll.coast(now) }

// Draw draws the elements.
func (p *Controls) Draw(c *paint.Canvas) {
	for _, e := range p.elements {
		at, showing := p.place(e)
		if showing.Area() == 0 || e.Draw == nil {
			continue
		}
		if e.scrolls {
			c.Clip(p.scroll.window)
		}
		var s State
		if e.usable() {
			s = State{Pressed: e.ID == p.pressed, Hovered: e.ID == p.hovered, Focused: e.ID == p.focused}
		}
		e.Draw(c, at, s)
		c.Unclip()
	}
	if i := p.index(p.focused); i >= 0 && (p.ringed || p.elements[i].Role == RoleField) {
		if _, showing := p.place(p.elements[i]); showing.Area() > 0 {
			c.Outline(showing.Inset(-3, -3), Radius+3, 2, c.Palette.Text)
		}
	}
	p.scroll.draw(c)
}
