package rules_test

import (
	"slices"
	"testing"

	"milligan/rules"
)

func TestWhatAPileTakes(t *testing.T) {
	p := board("KS QH | ")
	for _, row := range []struct {
		at   rules.Place
		card string
		want bool
	}{{0, "JC", true}, {0, "JD", false}, {0, "KC", false}, {1, "KC", true}, {1, "QC", false}, {rules.Reserve, "KC", false}} {
		if got := p.Takes(row.at, cards(row.card)[0]); got != row.want {
			t.Errorf("%s takes %s: %v", row.at, row.card, got)
		}
	}
	if p.Top(0) != cards("QH")[0] || p.Top(1) != 0 || p.Top(rules.Stock) != 0 {
		t.Error("the top cards are", p.Top(0), p.Top(1), p.Top(rules.Stock))
	}
	if !p.GoesHome(cards("AC")[0]) || p.GoesHome(cards("2C")[0]) || p.GoesHome(0) {
		t.Error("only an Ace starts a foundation")
	}
}

func TestWhichCardsTheFoundationsTakeNext(t *testing.T) {
	var p rules.Position
	p.Foundations[rules.Hearts], p.Foundations[rules.Spades] = [2]rules.Rank{rules.King, rules.Queen}, [2]rules.Rank{5, 0}
	for suit, want := range map[rules.Suit][2]rules.Card{rules.Hearts: {0, cards("KH")[0]}, rules.Spades: [2]rules.Card(cards("6S AS"))} {
		if got := p.NextHome(suit); got != want {
			t.Errorf("%s take %v, want %v", suit.Name(), got, want)
		}
	}
}

func TestWhichMovesCannotBeTakenBack(t *testing.T) {
	p := board("KC QH | KH QC JH | TH JC | 5D AS")
	lasting := slices.DeleteFunc(p.Legal(), func(m rules.Move) bool { return !p.Irreversible(m) })
	if got := words(lasting); got != "3-1 3-r 4-r 4-f" {
		t.Errorf("they are %s", got)
	}
}

func TestPositionsStopBeforeAnIllegalMove(t *testing.T) {
	game := rules.Game{Deal: rules.NewDealNumber(617), Moves: []rules.Move{rules.Deal(), {From: 0, To: rules.Reserve}, rules.Deal()}}
	positions := game.Positions()
	if len(positions) != 2 || !positions[1].Equal(must(game.UpTo(1).Position())) || positions[1].ReserveOpen() {
		t.Errorf("the positions are %v", positions)
	}
}
