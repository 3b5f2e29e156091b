package solve_test

import (
	"slices"
	"testing"

	"milligan/rules"
	"milligan/solve"
)

func TestChoicesRankEveryLegalMove(t *testing.T) {
	var solver solve.Solver
	_, positions := casualGame(t, 1)
	for _, p := range positions {
		choices := solver.Choices(solve.ViewOf(p))
		if len(choices) != len(p.Legal()) || !slices.IsSortedFunc(choices, func(a, b solve.Choice) int { return b.Score - a.Score }) {
			t.Fatalf("choices %v for the moves %v", choices, p.Legal())
		}
		for _, m := range p.Legal() {
			if !slices.ContainsFunc(choices, func(c solve.Choice) bool { return c.Move == m }) {
				t.Fatalf("%s is not among %v", m, choices)
			}
		}
	}
	if choices := solve.Choices(solve.View{}); choices != nil {
		t.Errorf("the zero view has the choices %v", choices)
	}
}

func TestChoicesDoNotDealOnAnAce(t *testing.T) {
	aces := 0
	for n := range uint64(30) {
		p := deal(n + 1)
		if slices.ContainsFunc(p.Legal(), func(m rules.Move) bool { return m.To == rules.Foundation }) {
			aces++
			if solve.Choices(solve.ViewOf(p))[0].Move.IsDeal() {
				t.Errorf("dealing comes first in\n%s", p)
			}
		}
	}
	if aces < 5 {
		t.Errorf("only %d deals start with an Ace", aces)
	}
}
