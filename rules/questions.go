package rules

// Top returns the top card of a pile or the reserve. It is the zero Card for an
// empty one, and for any other place.
func (p Position) Top(at Place) Card {
	if cards := p.Cards(at); len(cards) > 0 {
		return cards[len(cards)-1]
	}
	return 0
}

// ReserveOpen reports whether the reserve is in play, as it is once the stock is empty.
func (p Position) ReserveOpen() bool { return len(p.Stock) == 0 }

// GoesHome reports whether a foundation would take the card, wherever it lies.
func (p Position) GoesHome(card Card) bool { return card.valid() && p.foundationFor(card) >= 0 }

// NextHome returns the card that each of a suit's foundations takes next, in the
// order of Foundations. It is the zero Card for one that is complete.
func (p Position) NextHome(suit Suit) (cards [2]Card) {
	for i, top := range p.Foundations[suit] {
		if top < King {
			cards[i] = NewCard(top+1, suit)
		}
	}
	return cards
}

// Takes reports whether a pile would take the card, wherever it lies.
func (p Position) Takes(pile Place, card Card) bool {
	return pile.IsPile() && card.GoesOn(p.Top(pile))
}

// GoesOn reports whether a pile with that top card would take the card. The zero
// Card is the top of an empty pile.
func (c Card) GoesOn(top Card) bool {
	if top == 0 {
		return c.StartsPile()
	}
	return c.BuildsOn(top)
}

// StartsPile reports whether the card may go to an empty pile, as only a King may.
func (c Card) StartsPile() bool { return c.Rank() == King }

// Settled reports whether a pile is one run from a King, and so has nothing to uncover.
func (p Position) Settled(pile Place) bool {
	cards := p.Cards(pile)
	return pile.IsPile() && len(cards) > 0 && cards[0].StartsPile() && p.RunStart(pile) == 0
}

// Irreversible reports whether no later move can take a legal move back, so that
// the positions before it never come again. Such a move deals, sends a card home,
// or lifts a whole run off a card that it does not build on, or out of a pile that it could not start.
func (p Position) Irreversible(m Move) bool {
	if m.IsDeal() || m.To == Foundation {
		return true
	}
	return m.From.IsPile() && p.FirstMoved(m) == p.RunStart(m.From) && !p.Settled(m.From)
}
