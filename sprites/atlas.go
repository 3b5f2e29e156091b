package sprites

import (
	"image"
	"math"

	"milligan/rules"
)

// Part is a sprite in an [Atlas] other than a face. Each is drawn with its
// centre on the card's centre; some are larger than a card, by an even number
// of pixels each way.
type Part uint8

// The parts.
const (
	Back          Part = iota
	Shadow             // under a card at rest; light enough to overlap in long piles
	LiftShadow         // under a card in the hand
	Glow               // a white outline and halo, to be tinted
	Veil               // a white card, to be tinted and laid over a face
	PileSlot           // an empty pile
	StockSlot          // the empty stock
	ReserveOpen        // the empty reserve, once it can be used
	ReserveClosed      // the reserve before that
	partCount
)

const (
	suitCount = 4
	rankCount = 13

	gutter     = 2    // clear pixels round each cell, so that filtering never bleeds
	widestPage = 4096 // the texture size that every GPU takes
)

// Atlas is one image holding every card sprite in a [Style], so that a whole
// table can be drawn in one batch.
type Atlas struct {
	// Image is at most 4096 pixels a side for cards up to 330 pixels wide.
	Image *image.RGBA

	faces       [suitCount][rankCount]image.Rectangle
	parts       [partCount]image.Rectangle
	foundations [suitCount]image.Rectangle
}

// NewAtlas draws every sprite in a style. A size below one pixel counts as one.
func NewAtlas(style Style) *Atlas {
	style.Width, style.Height = max(style.Width, 1), max(style.Height, 1)
	atlas := &Atlas{}
	atlas.Image = image.NewRGBA(atlas.arrange(style))
	press := newPress(style)
	for suit := range rules.Suit(suitCount) {
		for i, cell := range atlas.faces[suit] {
			press.face(atlas.cell(cell), rules.Ace+rules.Rank(i), suit)
		}
		press.slot(atlas.cell(atlas.foundations[suit]), "slot-"+suitNames[suit])
	}
	for part, cell := range atlas.parts {
		press.part(atlas.cell(cell), Part(part))
	}
	return atlas
}

// Face is where a card's face lies in the image. It is empty for the zero Card.
func (a *Atlas) Face(card rules.Card) image.Rectangle {
	if rank := card.Rank(); rank < rules.Ace || rank > rules.King {
		return image.Rectangle{}
	}
	return a.faces[card.Suit()][card.Rank()-rules.Ace]
}

// Part is where a part lies in the image.
func (a *Atlas) Part(part Part) image.Rectangle { return a.parts[part] }

// FoundationSlot is where a suit's empty foundation lies in the image.
func (a *Atlas) FoundationSlot(suit rules.Suit) image.Rectangle { return a.foundations[suit] }

// arrange lays the cells out in rows, and returns the bounds of them all.
func (a *Atlas) arrange(style Style) image.Rectangle {
	const columns = 10 // makes the image nearly square
	rowWidth := min(columns*(style.Width+gutter)+gutter, widestPage)
	next, all := image.Pt(gutter, gutter), image.Rectangle{}
	place := func(margin int) image.Rectangle {
		size := image.Pt(style.Width+2*margin, style.Height+2*margin)
		if next.X+size.X+gutter > rowWidth {
			next = image.Pt(gutter, max(all.Max.Y, gutter))
		}
		cell := image.Rectangle{next, next.Add(size)}
		next.X = cell.Max.X + gutter
		all = all.Union(cell.Inset(-gutter))
		return cell
	}
	for suit := range suitCount {
		for rank := range rankCount {
			a.faces[suit][rank] = place(0)
		}
		a.foundations[suit] = place(0)
	}
	for part := partCount; part > 0; part-- { // backward, so the tall parts share the last row
		a.parts[part-1] = place(int(math.Ceil((part - 1).margin() * float64(style.Width))))
	}
	return all
}

// cell returns a view of one cell, with its own top left corner as the origin.
func (a *Atlas) cell(r image.Rectangle) *image.RGBA {
	view := a.Image.SubImage(r).(*image.RGBA)
	view.Rect = r.Sub(r.Min)
	return view
}
