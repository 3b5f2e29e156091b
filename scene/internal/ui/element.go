// Package ui is the toolkit for the toolbar, the panel and the dialogs.
//
// Widgets are descriptions, made afresh from the game's state whenever it may
// have changed, and laid out into a flat list of Elements. Controls keeps only
// what outlives that: which element is pressed or focused, and the scrolling.
// The same list is drawn, hit and handed to screen readers.
package ui

import (
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// Sizes that all controls share.
const (
	Target = 44 // the least height of anything pressed
	Radius = 12
	Gap    = 8
	// LeastWidth is what a dialog has inside it on the smallest phone, at the usual text size.
	LeastWidth = 280
)

// Role is what kind of control an Element is, in ARIA's words.
type Role string

// The roles. Decoration and text have none.
const (
	RoleButton Role = "button"
	RoleSwitch Role = "switch"
	RoleRadio  Role = "radio"
	RoleField  Role = "textbox"
)

// State is how a control is being handled.
type State struct{ Pressed, Hovered, Focused bool }

// Element is one laid out piece of the interface.
type Element struct {
	Rect     geom.Rect
	ID       string // names a control, for keys and tests, and to keep its focus
	Label    string // what a screen reader says
	Role     Role
	Group    string // names the choice that a radio button is part of, if its dialog's title does not
	On       bool
	Disabled bool
	// Direct marks an action that a browser allows only inside the user's own
	// event, such as copying or bringing up the keyboard. The page handles it inside that click.
	Direct bool
	Input  *Input // a field's text
	Do     func()
	// Scrub, if set, takes the pointer in Do's place, with how far across it is, from 0 to 1.
	Scrub func(across float64)
	Draw  func(c *paint.Canvas, r geom.Rect, s State)

	scrolls   bool
	stretches bool // to the height of its row in a Grid
}

func (e Element) usable() bool { return e.Role != "" && !e.Disabled }

// Page is what widgets lay themselves out on.
type Page struct {
	Canvas   *paint.Canvas // for its palette, and to measure text
	Elements []Element

	scrolled, window float64   // where the part that can show begins, and its most height
	scrollWindow     geom.Rect // through which the elements that scroll are seen
	overflow         float64   // how far they scroll
	magnified        float64   // by how much, or 0
	cramped          bool      // some text lacks the width that it needs
	inRows           bool      // the rows that are laid out have a ground already
}

// Add puts an element on the page, and returns its height.
func (p *Page) Add(e Element) float64 {
	p.Elements = append(p.Elements, e)
	return e.Rect.H
}

// addAll adds another page's elements, moved by an offset.
func (p *Page) addAll(other *Page, offset geom.Pt) {
	for _, e := range other.Elements {
		e.Rect = e.Rect.Add(offset)
		p.Add(e)
	}
}

// addScrolling is addAll for the elements that are seen through a window. They
// scroll only if one of them reaches past it, and then end with a margin.
func (p *Page) addScrolling(other *Page, offset geom.Pt, window geom.Rect, margin float64) {
	first := len(p.Elements)
	p.addAll(other, offset)
	p.scrollWindow, p.overflow = window, 0
	for i := range p.Elements[first:] {
		e := &p.Elements[first+i]
		e.scrolls = true
		if e.Rect.Bottom() > window.Bottom()+0.5 {
			p.overflow = max(p.overflow, e.Rect.Bottom()+margin-window.Bottom())
		}
	}
}

// Fade draws the elements from an index on at an opacity.
func (p *Page) Fade(from int, opacity float64) {
	for i, e := range p.Elements[from:] {
		p.Elements[from+i].Draw = func(c *paint.Canvas, r geom.Rect, s State) {
			c.Opacity = opacity
			e.Draw(c, r, s)
			c.Opacity = 1
		}
	}
}

// Scrolls reports whether any part is too long to show at once.
func (p *Page) Scrolls() bool { return p.overflow > 0 }
