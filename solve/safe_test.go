package solve_test

import (
	"testing"

	"milligan/rules"
	"milligan/solve"
)

func TestSafe(t *testing.T) {
	five := rules.NewCard(5, rules.Hearts)
	for _, c := range []struct {
		name        string
		foundations [4][2]rules.Rank // Clubs, Diamonds, Hearts, Spades
		card        rules.Card
		want        bool
	}{
		{"an Ace", [4][2]rules.Rank{}, rules.NewCard(rules.Ace, rules.Spades), true},
		{"every black Four is home", [4][2]rules.Rank{{4, 4}, {0, 0}, {4, 4}, {4, 4}}, five, true},
		{"the black Fours and red Threes can follow", [4][2]rules.Rank{{3, 3}, {2, 2}, {4, 4}, {3, 3}}, five, true},
		{"a red Three may need a black Four", [4][2]rules.Rank{{3, 3}, {2, 1}, {4, 4}, {3, 3}}, five, false},
		{"a black Four may need it", [4][2]rules.Rank{{4, 4}, {4, 4}, {4, 4}, {4, 2}}, five, false},
		{"its twin may need the place", [4][2]rules.Rank{{4, 4}, {4, 4}, {4, 3}, {4, 4}}, five, false},
		{"no card", [4][2]rules.Rank{}, 0, false},
		{"not a card", [4][2]rules.Rank{}, 255, false},
	} {
		if got := solve.Safe(rules.Position{Foundations: c.foundations}, c.card); got != c.want {
			t.Errorf("%s: safe is %v", c.name, got)
		}
	}
}
