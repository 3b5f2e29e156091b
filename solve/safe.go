package solve

import (
	"milligan/rules"
	"milligan/solve/internal/board"
)

// Safe reports whether a foundation would take the card, and sending it there
// can never cost a win. It looks only at the foundations, not at where the card
// lies. The search sends cards home by the same rule.
func Safe(p rules.Position, card rules.Card) bool {
	if card.Rank() < rules.Ace || card.Rank() > rules.King || card.Suit() > rules.Spades {
		return false
	}
	return board.Safe(board.HomeOf(p)[1])&board.CardOf(card) != 0
}
