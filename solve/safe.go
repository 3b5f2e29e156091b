package solve

import (
	"milligan/rules"
	"milligan/solve/internal/board"
)

// Safe reports whether a foundation would take the card, and sending it there
// can never cost a win. It looks only at the foundations, not at where the card
// lies. The search sends cards home by the same rule.
//
// A card of rank r is safe when both foundations of its suit have reached r-1, so that
// its twin can still follow, and either all four cards of the other colour and rank r-1
// are home, or both suits of the other colour are home twice up to r-2 and the other suit
// of its own colour twice up to r-3. So with both 4H home, a 5H is safe once all four black
// fours are home, or all four black threes and both 2D.
//
// Take any win that keeps such a card on the table. Its only use there is as a base. In
// the first case nothing is left to build on it. In the second, whatever would be moved
// onto it, or along with it, can go home instead, top card first, and is safe in its turn.
// A card that would be dealt on it lies one place lower, and covers nothing more. So the
// same win works with the card at home.
func Safe(p rules.Position, card rules.Card) bool {
	if card.Rank() < rules.Ace || card.Rank() > rules.King || card.Suit() > rules.Spades {
		return false
	}
	return board.Safe(board.HomeOf(p)[1])&board.CardOf(card) != 0
}

// SafeMove returns the move that sends the lowest [Safe] card home, if one is on
// top of a pile or the reserve.
func SafeMove(p rules.Position) (move rules.Move, ok bool) {
	for _, from := range rules.Sources() {
		if card := p.Top(from); Safe(p, card) && (!ok || card.Rank() < p.Top(move.From).Rank()) {
			move, ok = rules.Move{From: from, To: rules.Foundation}, true
		}
	}
	return move, ok
}
