package ending

import "milligan/solve/internal/board"

// A class is a rank and colour, such as the red fives: a card's bit number halved.
type class uint8

// floor is the class of an empty pile, which is a King's base.
const floor class = 26

// classOf returns the class of the lowest of the cards.
func classOf(cards board.Cards) class { return class(cards.Tail()>>1) & 31 }

func (c class) cards() board.Cards { return 3 << (2 * c & 63) }

func (c class) base() class { return min((c+2)^1, floor) }

// builder is not to be asked of an Ace or the floor.
func (c class) builder() class { return (c - 2) ^ 1 }

// state stands for every position with the same cards fixed and the same home.
type state struct {
	home, free board.Copies
	// reserve is empty if every free card can have a base. If not, one run must
	// be waived, and reserve holds every card that may be in it.
	reserve board.Cards
	// fixed is how many runs of each pile have their first card fixed.
	fixed [board.Piles]uint8
	// spare is how many cards of each class in the top runs and the reserve are
	// not needed as bases. It is -1 for the base that the reserve waits for.
	spare [32]int8
}

func (s *state) won() bool { return s.home[1] == board.Deck }

// useBare uses up a bare card of the class, and reports whether there could be one.
// If none is spare and the reserve is empty, a run is waived: it starts with a
// card of the class head, and has only allowed cards.
func (s *state) useBare(c, head class, allowed board.Cards) bool {
	s.spare[c]--
	if s.spare[c] >= 0 {
		return s.reserve == 0 || s.trimReserve()
	}
	if s.reserve != 0 {
		return false
	}
	allowed &= s.free[0]
	for cards := head.cards() & allowed; cards != 0; cards = cards.Builders() & allowed {
		s.reserve |= cards
	}
	return s.trimReserve()
}

// trimReserve drops the lowest ranks that the waived run cannot end in, as no card of
// theirs is bare. It reports whether any is left.
func (s *state) trimReserve() bool {
	for s.reserve != 0 && s.spare[classOf(s.reserve)] <= 0 {
		s.reserve &^= classOf(s.reserve).cards()
	}
	return s.reserve != 0
}

// emptyReserve empties the reserve if its run has a base again.
func (s *state) emptyReserve() {
	if s.reserve != 0 && s.spare[class(s.reserve.Head()>>1).base()] >= 0 {
		s.reserve = 0
	}
}

// sendFree sends a free card home, and reports whether it could be bare.
func (s *state) sendFree(card, allowed board.Cards) bool {
	c, waived := classOf(card), s.reserve
	if waived != 0 && s.spare[c] <= 0 {
		return false
	}
	above := waived &^ (c.cards() | (card - 1))
	lastCopy := card &^ s.free[1]
	s.free[0] &^= lastCopy
	s.free[1] &^= card
	s.reserve &^= lastCopy
	switch {
	case waived&card == 0:
		possible := s.useBare(c, c.builder(), allowed)
		if !possible {
			return false
		}
	case s.reserve&c.cards() == 0: // it left the reserve, or was never in it
		s.spare[c]--
		s.reserve = above
	default: // it may have left a pile instead
		s.spare[c]--
		s.trimReserve()
		s.reserve |= above
	}
	s.home.Add(card)
	s.spare[c.base()]++
	s.emptyReserve()
	return true
}

// surelyBare reports whether a card can be made bare without touching the
// reserve, in every position that the state stands for.
func (s *state) surelyBare(card board.Cards) bool {
	c := classOf(card)
	return s.spare[c] > 0 && (s.reserve&c.cards() == 0 || s.free[0]&card.Builders() == 0)
}
