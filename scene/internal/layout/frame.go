// Package layout decides where everything on the table is, and what is under a
// point. It is pure geometry: a Screen gives a Frame, and a Frame and a
// position give a Board.
package layout

import (
	"math"

	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/sprites"
)

// Screen is the space to lay out in.
type Screen struct {
	Size       geom.Pt
	Safe       geom.Rect // the part clear of notches and system bars
	Scale      float64   // device pixels to a layout pixel
	LeftHanded bool
}

// Shape is one of the three arrangements.
type Shape uint8

// The shapes.
const (
	Tall  Shape = iota // status above, buttons below
	Wide               // status and buttons share the bar below
	Short              // foundations and buttons at the side, so piles have the full height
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
	columnCount     = rules.PileCount + 1 // the piles and the reserve
	foundationCount = 8
	maxCardPixels   = 330 // the widest card that fits an atlas
)

// Frame is the part of the layout that does not depend on the cards.
type Frame struct {
	Screen
	Shape       Shape
	Card        geom.Pt // a card's size, in whole device pixels
	Index       float64 // the strip of a card that shows its rank and suit
	Stock       geom.Rect
	Foundations [foundationCount]geom.Rect // two for each suit
	Columns     [columnCount]geom.Rect     // the room for each pile and the reserve, by Place
	Bar         geom.Rect                  // the toolbar's ground, out to the screen's edge
	Buttons     [buttonCount]geom.Rect
	Status      geom.Rect
}

// NewFrame lays out a screen.
func NewFrame(s Screen) Frame {
	f := Frame{Screen: s}
	if f.LeftHanded {
		f.Safe = f.mirror(f.Safe)
	}
	switch {
	case s.Safe.H < 520 && s.Safe.W > 1.25*s.Safe.H:
		f.Shape = Short
		f.arrangeAtSide()
	case s.Safe.W >= 760:
		f.Shape = Wide
		f.arrangeOnTop(f.wideChrome())
	default:
		f.arrangeOnTop(f.tallChrome())
	}
	if f.LeftHanded {
		f.mirrorAll()
	}
	f.snapAll()
	return f
}

// tallChrome places the toolbar and status, and returns the room left for cards.
func (f *Frame) tallChrome() geom.Rect {
	const statusHeight = 32
	safe := f.Safe
	barHeight := geom.Clamp(safe.H/12, 52, 64)
	f.Status = geom.XYWH(safe.X+10, safe.Y, safe.W-20, statusHeight)
	f.placeBar(barHeight, min((safe.W-12)/buttonCount, 110))
	return geom.XYWH(safe.X, f.Status.Bottom(), safe.W, f.Bar.Y-f.Status.Bottom())
}

func (f *Frame) wideChrome() geom.Rect {
	const barHeight = 60
	safe := f.Safe
	f.placeBar(barHeight, geom.Clamp(safe.W/12, 72, 112))
	f.Status = geom.XYWH(safe.X+20, f.Bar.Y, safe.W-40, barHeight)
	top := safe.Y + geom.Clamp(safe.H*0.022, 8, 24)
	return geom.XYWH(safe.X, top, safe.W, f.Bar.Y-top)
}

func (f *Frame) placeBar(height, buttonWidth float64) {
	top := f.Safe.Bottom() - height
	f.Bar = geom.XYWH(0, top, f.Size.X, f.Size.Y-top)
	left := f.Safe.Centre().X - buttonWidth*buttonCount/2
	for i := range f.Buttons {
		f.Buttons[i] = geom.XYWH(left+float64(i)*buttonWidth, top, buttonWidth, height).Inset(2, 4)
	}
}

func (f *Frame) arrangeOnTop(room geom.Rect) {
	const cardsHigh = 5.15 // the top row, and enough below it for a long pile
	room = room.Inset(geom.Clamp(room.W*0.02-5, 2, 24), 0)
	pitch := f.sizeCards(room.W/columnCount, room.H/cardsHigh)
	left := room.Centre().X - pitch*columnCount/2 + (pitch-f.Card.X)/2
	top := room.Y + f.Card.Y + geom.Clamp(f.Card.Y*0.15, 8, 24)
	column := func(i int) geom.Rect {
		return geom.XYWH(left+float64(i)*pitch, top, f.Card.X, room.Bottom()-6-top)
	}
	f.Stock = geom.At(geom.XY(left, room.Y), f.Card)
	f.Columns[rules.Reserve] = column(0)
	for i := range rules.PileCount {
		f.Columns[i] = column(i + 1)
		f.Foundations[i] = geom.At(geom.XY(f.Columns[i].X, room.Y), f.Card)
	}
}

func (f *Frame) arrangeAtSide() {
	const (
		railWidth    = 60
		statusHeight = 38
		rowGap       = 4
		across       = columnCount + 2.2 // two columns of foundations, set a little apart
	)
	safe := f.Safe
	railLeft := safe.Right() - railWidth
	f.Bar = geom.XYWH(railLeft, 0, f.Size.X-railLeft, f.Size.Y)
	buttonHeight := min(safe.H/buttonCount, 76)
	for i := range f.Buttons {
		top := safe.Centre().Y + (float64(i)-buttonCount/2)*buttonHeight
		f.Buttons[i] = geom.XYWH(railLeft, top, railWidth, buttonHeight).Inset(3, 3)
	}

	room := geom.XYWH(safe.X, safe.Y, safe.W-railWidth, safe.H).Inset(4, 5)
	pitch := f.sizeCards(room.W/across, (room.H-statusHeight)/4-rowGap)
	left := room.Centre().X - pitch*across/2 + (pitch-f.Card.X)/2
	f.Stock = geom.At(geom.XY(left, room.Y), f.Card)
	reserveTop := f.Stock.Bottom() + 10
	f.Columns[rules.Reserve] = geom.XYWH(left, reserveTop, f.Card.X, room.Bottom()-reserveTop)
	for i := range rules.PileCount {
		f.Columns[i] = geom.XYWH(left+float64(i+1)*pitch, room.Y, f.Card.X, room.H)
	}
	homeLeft := left + (across-1)*pitch - f.Card.X - rowGap
	for i := range f.Foundations {
		step := f.Card.Add(geom.XY(rowGap, rowGap))
		f.Foundations[i] = geom.At(geom.XY(homeLeft+float64(i%2)*step.X, room.Y+float64(i/2)*step.Y), f.Card)
	}
	homes := f.Foundations[0].Union(f.Foundations[foundationCount-1])
	f.Status = geom.XYWH(homes.X, homes.Bottom()+2, homes.W, statusHeight).Inset(-4, 0)
}

// sizeCards picks the largest card that fits a column and a height, and
// returns the distance between columns.
func (f *Frame) sizeCards(columnWidth, maxHeight float64) (pitch float64) {
	narrow := geom.Clamp((100-columnWidth)/56, 0, 1) // 1 on a phone, where every pixel counts
	aspect := geom.Lerp(1.4, 1.5, geom.Clamp((56-columnWidth)/12, 0, 1))
	width := min(columnWidth*geom.Lerp(0.87, 0.945, narrow), maxHeight/aspect)
	style := sprites.Style{Width: int(geom.Clamp(width*f.Scale, 8, maxCardPixels)), Scale: f.Scale}
	style.Height = int(float64(style.Width) * aspect)
	f.Card = geom.XY(float64(style.Width), float64(style.Height)).Mul(1 / f.Scale)
	f.Index = float64(style.IndexHeight()) / f.Scale
	return min(columnWidth, f.Card.X*1.24)
}

func (f *Frame) mirror(r geom.Rect) geom.Rect {
	r.X = f.Size.X - r.Right()
	return r
}

// mirrorAll swaps left and right. Piles keep their order, since the rules
// speak of the leftmost, and Undo stays left of Redo.
func (f *Frame) mirrorAll() {
	for _, r := range append(f.cardRects(), &f.Safe, &f.Bar, &f.Status) {
		*r = f.mirror(*r)
	}
	for i := range f.Buttons {
		f.Buttons[i] = f.mirror(f.Buttons[i])
	}
	for i := range rules.PileCount / 2 {
		j := rules.PileCount - 1 - i
		f.Columns[i], f.Columns[j] = f.Columns[j], f.Columns[i]
	}
	if f.Shape != Short {
		f.Buttons[UndoButton], f.Buttons[RedoButton] = f.Buttons[RedoButton], f.Buttons[UndoButton]
	}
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

// Piles returns the room that the eight piles share.
func (f Frame) Piles() geom.Rect { return f.Columns[0].Union(f.Columns[rules.PileCount-1]) }

// Footer returns a strip of that height along the foot of the columns, where
// messages go.
func (f Frame) Footer(height float64) geom.Rect {
	all := f.Piles().Union(f.Columns[rules.Reserve])
	width := min(all.W-8, 560)
	return geom.XYWH(all.Centre().X-width/2, all.Bottom()-height, width, height)
}

// Above returns the frame with its columns ending above y.
func (f Frame) Above(y float64) Frame {
	for i := range f.Columns {
		column := &f.Columns[i]
		column.H = geom.Clamp(y-column.Y, f.Card.Y, column.H)
	}
	return f
}
