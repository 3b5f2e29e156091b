//go:build !js

package words

import (
	"strings"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

func TestEveryLossHasItsSentence(t *testing.T) {
	type loss = advice.Loss
	const locked, stuck = advice.LockedReserve, advice.StuckCard
	jack, queen := rules.NewCard(rules.Jack, rules.Hearts), rules.NewCard(rules.Queen, rules.Clubs)
	king, two := rules.NewCard(rules.King, rules.Spades), rules.NewCard(2, rules.Diamonds)
	for want, l := range map[string]loss{
		"The Jack of Hearts can never leave the reserve: no Queen of Clubs or Queen of Spades can be uncovered for it": {Cause: locked, Card: jack},
		"The King of Spades can never leave the reserve: no pile can be emptied for it":                                {Cause: locked, Card: king},
		"The Jack of Hearts lies on the 2 of Diamonds, and cannot move without filling the reserve for good":           {Cause: stuck, Card: jack, Buried: two},
		"The Jack of Hearts cannot move without filling the reserve for good":                                          {Cause: stuck, Card: jack},
		"The Jack of Hearts in the reserve needed the Queen of Clubs: now it can never get out": {
			Cause: locked, Card: jack, Cost: advice.UsedBase, Spent: queen, Stranded: jack, Place: rules.Reserve,
		},
		"The King of Spades in pile 1 needed that space: now it can never move, and the reserve stays full for good": {
			Cause: locked, Card: jack, Cost: advice.UsedSpace, Stranded: king,
		},
		"The Jack of Hearts in pile 3 needed to go home first: now it cannot move without filling the reserve for good": {
			Cause: stuck, Card: jack, Cost: advice.UsedFoundation, Spent: jack, Stranded: jack, Place: 2,
		},
		"The Queen of Clubs in pile 3 needed to stay uncovered: now it cannot move without filling the reserve for good": {
			Cause: stuck, Card: queen, Cost: advice.CoveredCard, Spent: queen, Stranded: queen, Place: 2,
		},
		"The Queen of Clubs was needed for another card to build on: now the 2 of Diamonds can never leave the reserve": {
			Cause: locked, Card: two, Cost: advice.UsedBase, Spent: queen,
		},
		"That space was needed for another King: now the 2 of Diamonds cannot move without filling the reserve for good": {
			Cause: stuck, Card: two, Cost: advice.UsedSpace,
		},
		"The other Queen of Clubs needed to go home first: now the 2 of Diamonds can never leave the reserve": {
			Cause: locked, Card: two, Cost: advice.UsedFoundation, Spent: queen,
		},
		"The Queen of Clubs needed to stay uncovered: now the 2 of Diamonds can never leave the reserve": {
			Cause: locked, Card: two, Cost: advice.CoveredCard, Spent: queen,
		},
	} {
		if got := english.Loss(l); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		for _, offer := range Offered() {
			said := load(t, offer.Tag).Loss(l)
			if said != Sentence(said) || strings.ContainsAny(said, "{}#") {
				t.Errorf("%s: %q is said as %q", offer.Tag, want, said)
			}
		}
	}
	if said := english.Loss(loss{}); said != "" {
		t.Errorf("with no cause it says %q", said)
	}
}
