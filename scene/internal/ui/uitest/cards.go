package uitest

import (
	"strings"

	"milligan/rules"
	"milligan/sprites"
)

// AsDrawn returns English that is read aloud as the table draws it, with 8♠ for "8 of Spades".
func AsDrawn(spoken string) string {
	for card := rules.NewCard(rules.Ace, rules.Clubs); card.Rank() <= rules.King; card++ {
		spoken = strings.ReplaceAll(spoken, card.Name(), sprites.EnglishLetters.Of(card.Rank())+string([]rune("♣♦♥♠")[card.Suit()]))
	}
	return spoken
}
