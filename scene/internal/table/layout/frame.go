// Package layout decides where everything on the table is, and what is under a
// point. It is pure geometry: a Screen gives a Frame, and a Frame and a
// position give a Board.
package layout

import (
	"math"
	"slices"

	"milligan/rules"
	"milligan/scene/internal/ui/geom"
)

// Screen is the space to lay out in.
type Screen struct {
	Size       geom.Pt
	Safe       geom.Rect // the part clear of notches and system bars
	Scale      float64   // device pixels to a layout pixel
	LeftHanded bool
	TextScale  float64 // from 1 to 2; zero means 1
	// PanelHeight is kept clear in Frame.Panel. No card changes its size for that, so none is drawn again.
	PanelHeight float64
}

// Shape is where the controls are.
type Shape uint8

// The shapes.
const (
	Tall  Shape = iota // status above the cards, buttons below
	Wide               // status and buttons share the bar below
	Short              // all of them under the foundations, at the side
)

// The toolbar's buttons, as indexes of Frame.Buttons.
const (
	MenuButton = iota
	HintButton
	UndoButton
	RedoButton
	buttonCount
)

const (
	columnCount     = rules.SourceCount
	foundationCount = 8
)

// Frame is the part of the layout that does not depend on the cards. No card
// lies under the status, the panel or a button.
type Frame struct {
	Screen
	Shape       Shape
	Card        geom.Pt // a card's size, in whole device pixels
	Index       float64 // the strip of a card that shows its rank and suit
	Stock       geom.Rect
	Foundations [foundationCount]geom.Rect // two for each suit; lower than a card where only its top shows
	Columns     [columnCount]geom.Rect     // the room for each pile and the reserve, by Place
	Cloth       geom.Rect                  // the room clear of all controls, in which a pile can spread
	Bar         geom.Rect                  // the buttons' ground, out to the screen's edge or past it
	BarRadius   float64
	Buttons     [buttonCount]geom.Rect
	Status      geom.Rect
	Panel       geom.Rect // the most room that the panel can have
	Beside      bool      // the foundations and the panel are beside the piles; otherwise the panel is at their foot
}

// NewFrame lays out a screen.
func NewFrame(s Screen) Frame {
	f := Frame{Screen: s}
	if f.LeftHanded {
		f.Safe = f.mirror(f.Safe)
	}
	switch {
	case s.Safe.H < 520 && s.Safe.W > min(1.25*s.Safe.H, 479):
		f.arrangeShort()
	case s.Safe.W >= 760:
		f.arrangeWide()
	default:
		f.arrangeTall()
	}
	if !f.Beside {
		f.placePanelAtFoot()
	}
	if f.LeftHanded {
		f.mirrorAll()
	}
	f.snapAll()
	return f
}

func (f *Frame) mirror(r geom.Rect) geom.Rect {
	r.X = f.Size.X - r.Right()
	return r
}

// mirrorAll swaps left and right. Piles keep their order, since the rules
// speak of the leftmost, and Undo stays left of Redo.
func (f *Frame) mirrorAll() {
	for _, r := range append(f.cardRects(), &f.Safe, &f.Cloth, &f.Bar, &f.Status, &f.Panel) {
		*r = f.mirror(*r)
	}
	for i := range f.Buttons {
		f.Buttons[i] = f.mirror(f.Buttons[i])
	}
	slices.Reverse(f.Columns[:rules.PileCount])
	f.Buttons[UndoButton], f.Buttons[RedoButton] = f.Buttons[RedoButton], f.Buttons[UndoButton]
}

func (f *Frame) cardRects() []*geom.Rect {
	rects := []*geom.Rect{&f.Stock}
	for i := range f.Foundations {
		rects = append(rects, &f.Foundations[i])
	}
	for i := range f.Columns {
		rects = append(rects, &f.Columns[i])
	}
	return rects
}

// snapAll puts cards on whole device pixels, where they are drawn sharp.
func (f *Frame) snapAll() {
	for _, r := range f.cardRects() {
		r.X, r.Y = f.snap(r.X), f.snap(r.Y)
	}
}

func (f *Frame) snap(v float64) float64 { return math.Round(v*f.Scale) / f.Scale }
