package board

import (
	"math/bits"
	"slices"

	"milligan/rules"
)

// Cards is a set of cards, twins alike. Bit 4*rank+suit stands for a card,
// with the Ace as rank 0 and the black suits before the red.
//
// A run holds no rank twice, so its set says all there is to say about it: the
// highest bit is its head, which lies on the break, and the lowest its tail.
type Cards uint64

// Sets of one rank, and of the whole deck.
const (
	Aces  Cards = 0xf
	Kings Cards = Aces << 48
	Deck  Cards = 1<<52 - 1
)

// OneSuit is the first suit's thirteen cards; shift it by a suit for another.
const OneSuit Cards = 0x1111111111111

var suits = [4]rules.Suit{rules.Clubs, rules.Spades, rules.Diamonds, rules.Hearts}

// CardOf returns the set of that one card.
func CardOf(c rules.Card) Cards {
	return 1 << (4*int(c.Rank()-rules.Ace) + slices.Index(suits[:], c.Suit()))
}

// Head returns the bit number of the highest card.
func (c Cards) Head() int { return bits.Len64(uint64(c)) - 1 }

// Tail returns the bit number of the lowest card, or 64 if there is none.
func (c Cards) Tail() int { return bits.TrailingZeros64(uint64(c)) }

// Lowest returns the set of the lowest card alone: the top card of a run.
func (c Cards) Lowest() Cards { return c & -c }

// Count returns the number of cards.
func (c Cards) Count() int { return bits.OnesCount64(uint64(c)) }

// Builders returns the cards that build on any of c.
func (c Cards) Builders() Cards { return (c | c.partners()).opposites() >> 4 }

// Bases returns the cards that any of c builds on.
func (c Cards) Bases() Cards { return (c | c.partners()).opposites() << 4 & Deck }

// Next returns, for a set that holds each suit from its Ace up, the card that
// follows in each suit.
func (c Cards) Next() Cards { return (c<<4 | Aces) &^ c & Deck }

// partners swaps each card for the same rank in the other suit of its colour.
func (c Cards) partners() Cards {
	const first = OneSuit * 0b0101
	return c&first<<1 | c>>1&first
}

// opposites swaps each card for one of the same rank in the other colour.
func (c Cards) opposites() Cards {
	const black = OneSuit * 0b0011
	return c&black<<2 | c>>2&black
}

// upTo returns the cards of c no higher than the single card given.
func (c Cards) upTo(card Cards) Cards { return c & (card<<1 - 1) }

// Copies is a set of cards that counts twins: those that it has at least once, then
// those that it has twice.
type Copies [2]Cards

// Add adds one copy of each of the cards.
func (c *Copies) Add(cards Cards) {
	c[1] |= c[0] & cards
	c[0] |= cards
}

// Count returns the number of cards, each twin apart.
func (c Copies) Count() int { return c[0].Count() + c[1].Count() }

// Next returns, for the cards that are home, those that a foundation would take.
func (c Copies) Next() Cards { return c[0].Next() | c[1].Next() }
