package rules

import (
	"fmt"
	"math"
	"slices"
)

// The size of the game.
const (
	PileCount = 8
	CardCount = 104
	DealCount = 12 // deals in a full stock
)

// Position is where every card is. Positions share their slices with those
// they came from: copy a slice before changing it.
type Position struct {
	Stock       []Card            // next card first
	Foundations [4][2]Rank        // top ranks by suit, the higher first; 0 if not started
	Reserve     []Card            // bottom card first
	Piles       [PileCount][]Card // bottom card first
}

// Cards returns the cards in a pile or the reserve, bottom first, and nil for
// any other place.
func (p Position) Cards(at Place) []Card {
	switch {
	case at.IsPile():
		return p.Piles[at]
	case at == Reserve:
		return p.Reserve
	}
	return nil
}

// RunStart returns the index of the lowest card that can move from a pile or
// the reserve: the first card of the run on top. It is 0 for an empty place.
func (p Position) RunStart(at Place) int {
	cards := p.Cards(at)
	start := max(len(cards)-1, 0)
	for start > 0 && cards[start].BuildsOn(cards[start-1]) {
		start--
	}
	return start
}

// DealsLeft returns how many more times the stock can deal.
func (p Position) DealsLeft() int { return len(p.Stock) / PileCount }

// CardsHome returns how many cards are on the foundations.
func (p Position) CardsHome() int {
	home := 0
	for _, tops := range p.Foundations {
		home += int(tops[0]) + int(tops[1])
	}
	return home
}

// FoundationTops returns the top card of each foundation that is started, by
// suit, the higher first.
func (p Position) FoundationTops() []Card {
	cards := []Card{}
	for suit, tops := range p.Foundations {
		for _, rank := range tops {
			if rank > 0 {
				cards = append(cards, NewCard(rank, Suit(suit)))
			}
		}
	}
	return cards
}

// Won reports whether every card is home.
func (p Position) Won() bool { return p.CardsHome() == CardCount }

// InOrder reports whether the stock is empty and no card lies on a lower one,
// whatever the colours. [Position.Finish] wins such a position.
func (p Position) InOrder() bool {
	descending := func(a, b Card) int { return int(b.Rank()) - int(a.Rank()) }
	for _, at := range Sources() {
		if !slices.IsSortedFunc(p.Cards(at), descending) {
			return false
		}
	}
	return len(p.Stock) == 0
}

// Finish returns the moves that win a position in order, lowest cards first,
// and nil for any other position.
func (p Position) Finish() []Move {
	if !p.InOrder() {
		return nil
	}
	var moves []Move
	for rank := Ace; rank <= King; rank++ {
		for _, at := range Sources() {
			for _, card := range p.Cards(at) {
				if card.Rank() == rank {
					moves = append(moves, Move{From: at, To: Foundation})
				}
			}
		}
	}
	return moves
}

// Equal reports whether both positions have the same cards in the same places.
func (p Position) Equal(q Position) bool {
	return p.Foundations == q.Foundations &&
		slices.Equal(p.Stock, q.Stock) &&
		slices.Equal(p.Reserve, q.Reserve) &&
		slices.EqualFunc(p.Piles[:], q.Piles[:], slices.Equal)
}

// Validate names the first thing that makes the position impossible, if any.
// Positions that come from a deal, from text or from Apply are valid.
func (p Position) Validate() error {
	if err := p.validateDecks(); err != nil {
		return err
	}
	switch stock := len(p.Stock); {
	case stock%PileCount != 0:
		return InputError{Problem: PartDeal, Count: stock}
	case p.DealsLeft() > DealCount:
		return InputError{Problem: StockTooLarge, Count: stock}
	case stock > 0 && len(p.Reserve) > 0:
		return InputError{Problem: ReserveTooEarly}
	case p.RunStart(Reserve) > 0:
		return InputError{Problem: ReserveNotARun}
	}
	return nil
}

// validateDecks checks that the cards are exactly two decks.
func (p Position) validateDecks() error {
	cards := slices.Concat(p.Stock, p.Reserve, slices.Concat(p.Piles[:]...))
	for suit, tops := range p.Foundations {
		if tops[0] > King || tops[1] > tops[0] {
			return fmt.Errorf("the foundations of %s must be ranks up to King, the higher first", Suit(suit).Name())
		}
		for _, top := range tops {
			for rank := Ace; rank <= top; rank++ {
				cards = append(cards, NewCard(rank, Suit(suit)))
			}
		}
	}
	var copies [math.MaxUint8 + 1]int8
	for _, card := range cards {
		if !card.valid() {
			return fmt.Errorf("the value %d is not a card", uint8(card))
		}
		copies[card]++
		if copies[card] > 2 {
			return InputError{Problem: ThirdCopy, Card: card}
		}
	}
	for _, card := range newDecks() {
		if copies[card] < 2 {
			return InputError{Problem: MissingCard, Card: card, Count: len(cards)}
		}
	}
	return nil
}
