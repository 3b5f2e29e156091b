package rules_test

import (
	"testing"

	"milligan/rules"
)

func TestRefusalsAreInAPlayersWords(t *testing.T) {
	open := board("KS QH | 9D 4C | | 5H | 2S | AD | 5S")
	closed, full := open, open
	closed.Stock, full.Reserve = make([]rules.Card, 8), cards("JC")
	for _, c := range []struct {
		p          rules.Position
		move, want string
	}{
		{open, "2-3", "Only a King can start an empty pile"},
		{open, "2-7", "Only a red 4 builds on the 5 of Spades"},
		{open, "5-6", "Nothing builds on an Ace"},
		{open, "5-f", "The 2 of Spades needs the Ace of Spades on a foundation first"},
		{open, "2-r2", "Only a run can move: down by one, in alternating colours"},
		{open, "1-r3", "There is no such card to move"},
		{open, "3-1", "There is no such card to move"},
		{open, "4-4", "The cards are already there"},
		{open, "f-4", "A card on a foundation stays there"},
		{open, "d", "The stock is empty"},
		{closed, "2-r", "The reserve opens when the stock is empty"},
		{full, "2-r", "The reserve must be empty to take cards"},
	} {
		after, err := c.p.Apply(must(rules.ParseMove(c.move)))
		if err == nil || err.Error() != c.want || !after.Equal(c.p) {
			t.Errorf("%s: got %v, want %q and no change", c.move, err, c.want)
		}
	}
}

func TestMovesThatNoTextGivesAreRefused(t *testing.T) {
	p := rules.NewDealNumber(1).Position()
	for _, m := range []rules.Move{{From: 200, To: 1}, {From: 1, To: 200}, {From: 1, To: rules.Stock}, {From: rules.Stock, To: 1}} {
		if _, err := p.Apply(m); err == nil {
			t.Errorf("%+v was played", m)
		}
	}
}

func TestClickGoesToTheFirstLegalPlace(t *testing.T) {
	for _, c := range []struct {
		name, piles string
		index       int
		want        string
	}{
		{"home before a pile", "AH | 2S", 0, "1-f"},
		{"the leftmost pile", "4H | 9C | 5S | 5C", 0, "1-3"},
		{"a run", "9S 4H 3C | 5C", 1, "1-2"},
		{"a run never goes home", "2S AH | 3D", 0, "1-2"},
		{"the leftmost space", "2C KH QS | 9C | | ", 1, "1-3"},
		{"the reserve last", "2C 9H 8S | 2D", 1, "1-r2"},
	} {
		if got, err := board(c.piles).Click(0, c.index); err != nil || got.String() != c.want {
			t.Errorf("%s: got %v, %v; want %s", c.name, got, err, c.want)
		}
	}
	p := board("9H | 2D")
	p.Reserve = cards("3C")
	if _, err := p.Click(0, 0); err == nil || err.Error() != "The 9 of Hearts has nowhere to go" {
		t.Errorf("with no place: %v", err)
	}
}

func TestDropMovesExactlyTheCardsHeld(t *testing.T) {
	p := board("9H 8S 7D | 9D")
	if move, err := p.Drop(0, 1, 1); err != nil || move.String() != "1-2" {
		t.Errorf("the 8 on the 9: %v, %v", move, err)
	}
	for _, index := range []int{0, 2} {
		if move, err := p.Drop(0, index, 1); err == nil {
			t.Errorf("card %d was dropped as %v, which moves other cards", index, move)
		}
	}
}

func TestInOrderIgnoresColours(t *testing.T) {
	for piles, want := range map[string]bool{"KH QH 2H | 9S 9C": true, "KH 2S | ": true, "KH 2S 3D": false} {
		if got := board(piles).InOrder(); got != want {
			t.Errorf("%s in order: %t", piles, got)
		}
	}
	p := board("KH")
	if p.Stock = make([]rules.Card, 8); p.InOrder() || p.Finish() != nil {
		t.Error("in order with cards in the stock")
	}
}
