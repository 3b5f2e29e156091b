package layout

import (
	"iter"

	"milligan/rules"
	"milligan/scene/internal/ui/geom"
)

// Spot is a card's place on the table. Index counts from the bottom card; on
// the foundations it is 13 times the slot, plus the cards beneath.
type Spot struct {
	Place rules.Place
	Index int
}

const suitLength = int(rules.King)

// ReserveLabel returns the height kept under the reserve's cards, for its name.
func (f *Frame) ReserveLabel() float64 { return f.ForText(18, 12) }

// Within reports whether s is the card at from, or one on top of it.
func (s Spot) Within(from Spot) bool { return s.Place == from.Place && s.Index >= from.Index }

// Slot returns which foundation a spot on the foundations is in.
func (s Spot) Slot() int { return s.Index / suitLength }

// Board is where a position's cards settle. It is large, so the methods that a
// frame calls for every card take a pointer.
type Board struct {
	Frame
	Position rules.Position
	offsets  [columnCount][]float64
}

// NewBoard lays out a position.
func NewBoard(f Frame, p rules.Position) Board {
	b := Board{Frame: f, Position: p}
	b.OpenUp(nil)
	return b
}

// OpenUp gives those cards more room than the rest of their piles, and keeps them
// readable however long the piles are. It undoes any earlier opening.
func (b *Board) OpenUp(spots []Spot) {
	squeezes := b.squeezes()
	for _, at := range rules.Sources() {
		b.offsets[at] = b.fan(at, spots, squeezes)
	}
}

// Cards yields every card with its spot, bottom cards first.
func (b *Board) Cards() iter.Seq2[Spot, rules.Card] {
	return func(yield func(Spot, rules.Card) bool) {
		p, more := b.Position, true
		for _, at := range rules.Sources() {
			for i, card := range p.Cards(at) {
				more = more && yield(Spot{at, i}, card)
			}
		}
		for slot := range b.Foundations {
			suit := rules.Suit(slot / 2)
			for below := range p.Foundations[suit][slot%2] {
				more = more && yield(Spot{rules.Foundation, slot*suitLength + int(below)}, rules.NewCard(below+1, suit))
			}
		}
		for i := range p.Stock {
			more = more && yield(Spot{rules.Stock, i}, p.Stock[len(p.Stock)-1-i])
		}
	}
}

// Rect returns where the card at a spot lies. In a pile, an index past either
// end gives the nearest card, or the empty place.
func (b *Board) Rect(s Spot) geom.Rect {
	switch s.Place {
	case rules.Foundation:
		return b.Foundations[s.Slot()]
	case rules.Stock:
		// The stock is visibly thicker the more deals it holds.
		rise := float64(s.Index/rules.PileCount/3) * max(b.snap(b.Card.X/70), 1/b.Scale)
		return b.Stock.Add(geom.XY(0, -rise))
	}
	r := geom.At(b.Columns[s.Place].Corner(), b.Card)
	if offsets := b.offsets[s.Place]; len(offsets) > 0 {
		r.Y += offsets[min(max(s.Index, 0), len(offsets)-1)]
	}
	return r
}

// Top returns the spot of the top card of a pile, the reserve or the stock.
// Its index is 0 if there is none.
func (b *Board) Top(at rules.Place) Spot {
	if at == rules.Stock {
		return Spot{at, max(len(b.Position.Stock)-1, 0)}
	}
	return Spot{at, max(len(b.Position.Cards(at))-1, 0)}
}

// RunStart returns the spot of the lowest card that can move from a pile or the reserve.
func (b *Board) RunStart(at rules.Place) Spot { return Spot{at, b.Position.RunStart(at)} }

// Buried reports whether a card lies under its pile's run, and so cannot move.
func (b *Board) Buried(s Spot) bool { return s.Index < b.Position.RunStart(s.Place) }

// Showing returns the part of a card that the next in its pile leaves uncovered.
func (b *Board) Showing(s Spot) geom.Rect {
	r := b.Rect(s)
	if s.Place.IsSource() && s != b.Top(s.Place) {
		r.H = b.Rect(Spot{s.Place, s.Index + 1}).Y - r.Y
	}
	return r
}

// Extent returns the outline of a place with its cards.
func (b Board) Extent(at rules.Place) geom.Rect {
	if at == rules.Foundation {
		return b.Foundations[0].Union(b.Foundations[foundationCount-1])
	}
	return b.Rect(Spot{Place: at}).Union(b.Rect(b.Top(at)))
}

// Landing returns the spot that a card would be put on at a place: the top
// card there, or the card's own foundation.
func (b *Board) Landing(card rules.Card, to rules.Place) Spot {
	if to != rules.Foundation {
		return b.Top(to)
	}
	slot := int(card.Suit()) * 2
	if b.Wanted(slot) != card {
		slot++
	}
	return b.FoundationTop(slot)
}

// FoundationTop returns the spot of a foundation's top card, or of its Ace if it is empty.
func (b *Board) FoundationTop(slot int) Spot {
	return Spot{rules.Foundation, slot*suitLength + max(int(b.Position.Foundations[slot/2][slot%2])-1, 0)}
}

// Wanted returns the card that a foundation takes next, or no card if it is complete.
func (b *Board) Wanted(slot int) rules.Card { return b.Position.NextHome(rules.Suit(slot / 2))[slot%2] }

// CardAt returns the card at a spot in a pile or the reserve, or no card.
func (b *Board) CardAt(s Spot) rules.Card {
	if cards := b.Position.Cards(s.Place); s.Index < len(cards) {
		return cards[s.Index]
	}
	return 0
}

// Source returns the spot of the lowest card that a legal move takes.
func (b *Board) Source(m rules.Move) Spot {
	if m.IsDeal() {
		return b.Top(rules.Stock)
	}
	return Spot{m.From, b.Position.FirstMoved(m)}
}
