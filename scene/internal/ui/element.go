// Package ui is the toolkit for the toolbar, the dock and the dialogs.
//
// Widgets are descriptions, made afresh from the game's state whenever it may
// have changed, and laid out into a flat list of Elements. Controls keeps only
// what outlives that: which element is pressed or focused, and the scrolling.
// The same list is drawn, hit and handed to screen readers.
package ui

import (
	"slices"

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
	ID       string // names a control, for tests and to keep its focus
	Label    string // what a screen reader says
	Role     Role
	Kind     Kind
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
	stretches bool // with large text, to the height of its row in a Grid
}

func (e Element) usable() bool { return e.Role != "" && !e.Disabled }

// Page is what widgets lay themselves out on.
type Page struct {
	Canvas   *paint.Canvas // for its palette, and to measure text
	Elements []Element

	scrolled, window float64   // where the part that can show begins, and its most height
	scrollWindow     geom.Rect // through which the elements that scroll are seen
	scrollHeight     float64   // of those elements
	magnified        float64   // by how much, or 0
	cramped          bool      // some large text lacks the width that it needs
}

// Add puts an element on the page, and returns its height.
func (p *Page) Add(e Element) float64 {
	p.Elements = append(p.Elements, e)
	return e.Rect.H
}

// addAll adds another page's elements, moved by an offset.
func (p *Page) addAll(other *Page, offset geom.Pt, scrolls bool) {
	for _, e := range other.Elements {
		e.Rect, e.scrolls = e.Rect.Add(offset), scrolls
		p.Add(e)
	}
}

// Widget lays something out from a top left corner, that wide, and returns its
// height. A nil Widget is left out.
type Widget func(p *Page, corner geom.Pt, width float64) float64

// Column stacks widgets.
func Column(gap float64, widgets ...Widget) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		height, gap := 0.0, p.Slim(gap)
		for _, w := range widgets {
			if w != nil {
				height += w(p, corner.Add(geom.XY(0, height)), width) + gap
			}
		}
		return max(height-gap, 0)
	}
}

// Grid fills rows of equal columns, or of fewer if large text needs the width.
func Grid(columns int, gap float64, widgets ...Widget) Widget {
	widgets = slices.DeleteFunc(slices.Clone(widgets), func(w Widget) bool { return w == nil })
	rows := func(columns int) int { return (len(widgets) + columns - 1) / columns }
	arrangements := []Widget{grid(max(columns, 1), gap, widgets, false)}
	for fewer := columns - 1; fewer > 0; fewer-- {
		if fewer == 1 || rows(fewer-1) > rows(fewer) { // else one fewer still takes no more rows
			arrangements = append(arrangements, grid(fewer, gap, widgets, true))
		}
	}
	return firstThatFits(arrangements...)
}

// grid is one arrangement of a Grid. With spread, a short last row takes the whole width.
func grid(columns int, gap float64, widgets []Widget, spread bool) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		gap := p.Slim(gap)
		pitch, top := (width+gap)/float64(columns), 0.0
		for row := range slices.Chunk(widgets, columns) {
			first, height := len(p.Elements), 0.0
			if spread {
				pitch = (width + gap) / float64(len(row))
			}
			for i, w := range row {
				height = max(height, w(p, corner.Add(geom.XY(float64(i)*pitch, top)), pitch-gap))
			}
			if cells := p.Elements[first:]; p.Enlarged() && len(cells) == len(row) {
				for i := range cells {
					if cells[i].stretches {
						cells[i].Rect.H = height
					}
				}
			}
			top += height + gap
		}
		return max(top-gap, 0)
	}
}

// Row sets widgets side by side.
func Row(widgets ...Widget) Widget {
	widgets = slices.DeleteFunc(slices.Clone(widgets), func(w Widget) bool { return w == nil })
	return Grid(max(len(widgets), 1), Gap, widgets...)
}

// Trailing sets a widget of a fixed width after one that takes the rest, or
// under it if large text needs the width.
func Trailing(main, end Widget, endWidth float64) Widget {
	const leastRest = 64
	if end == nil {
		return main
	}
	beside := func(slim bool) Widget {
		return func(p *Page, corner geom.Pt, width float64) float64 {
			gap, endWidth := p.Slim(Gap), endWidth
			if slim {
				endWidth = p.Slim(endWidth)
			}
			rest := width - endWidth - gap
			if p.Enlarged() && rest < leastRest {
				p.cramped = true
				return 0
			}
			return max(main(p, corner, rest), end(p, corner.Add(geom.XY(rest+gap, 0)), endWidth))
		}
	}
	return firstThatFits(beside(true), beside(false), Column(4, main, end))
}

// ByWidth uses wide where there is that much room, and narrow elsewhere.
func ByWidth(least float64, wide, narrow Widget) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		if width >= least {
			return wide(p, corner, width)
		}
		return narrow(p, corner, width)
	}
}

// When returns the widget if the condition holds, and otherwise nothing.
func When(condition bool, w Widget) Widget {
	if condition {
		return w
	}
	return nil
}

// Fixed is an element of a fixed height, as wide as its room.
func Fixed(height float64, e Element) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		e.Rect = geom.At(corner, geom.XY(width, height))
		return p.Add(e)
	}
}

// box is an element as wide as its room, and at least as high as its content
// and as a usual height that large text leaves Slim.
func box(p *Page, corner geom.Pt, width, usual, content float64, e Element) float64 {
	e.Rect, e.stretches = geom.At(corner, geom.XY(width, usual)), true
	if p.Enlarged() {
		e.Rect.H = max(p.Slim(usual), content+Gap)
	}
	return p.Add(e)
}

// Space is an empty widget.
func Space(height float64) Widget {
	return func(*Page, geom.Pt, float64) float64 { return height }
}

// OneOf shows one of several widgets in the height of the tallest, so that
// the controls around it stay put from one to the next. With large text that
// would only be blank space to scroll through.
func OneOf(shown int, widgets ...Widget) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		if p.Enlarged() {
			return widgets[shown](p, corner, width)
		}
		height := 0.0
		for i, w := range widgets {
			page := p
			if i != shown {
				page = p.blank()
			}
			height = max(height, w(page, corner, width))
		}
		return height
	}
}
