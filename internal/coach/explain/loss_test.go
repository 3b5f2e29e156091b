package explain_test

import (
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/explain"
	"milligan/rules"
	"milligan/solve"
)

func TestACauseAccountsForTheWayHome(t *testing.T) {
	const onlyHearts = "foundations: KC KC KD KD KH 8H KS KS\n"
	for position, want := range map[string]string{
		onlyHearts + "reserve: TH\n1: 9H QH\n2: JH\n3: KH": "The TH can never leave the reserve now: no JC or JS can be uncovered. The TH cannot go home before the 9H.",
		onlyHearts + "reserve: QH\n1: 9H TH JH KH":         "The QH can never leave the reserve now: no KC or KS can be uncovered. Nor can the QH go home, with 3 cards still to go before it.",
		onlyHearts + "1: 9H QH TH\n2: JH\n3: KH":           "The TH is stuck in pile 1: no JC or JS is free in another pile, and getting it out in any other way would now block the reserve for good. The TH cannot go home before the 9H.",
	} {
		game, err := rules.ParseGame(position)
		if err != nil {
			t.Fatal(err)
		}
		obstacles, lost := new(solve.Solver).FindObstacles(t.Context(), game.Start, solve.Options{})
		if got := short(english.Loss(explain.Loss(game.Start, obstacles))); !lost || got != want {
			t.Errorf("of\n%s\nit says %q, want %q", position, got, want)
		}
	}
}

func TestEachStepMarksTheCardsThatItNamesWhereTheyThenLie(t *testing.T) {
	_, better := explain.Compare(rules.Game{Start: table("4H 5D 9C | TD | 6S | 2C 9S | 5D"), Moves: moves("4-2")}, moves("1-2 1-3 1-f d"), false)
	want := []struct {
		said  string
		marks []advice.Mark
	}{
		{"Build the 9C on the TD, to dig down to the 4H", []advice.Mark{key(0, 2), key(1, 0), key(0, 0)}},
		{"Build the 5D on the 6S, so that the 4H can go home", []advice.Mark{key(0, 1), key(2, 0), key(0, 0)}},
	}
	if len(better.Steps) != len(want) {
		t.Fatalf("the steps are %+v", better.Steps)
	}
	for i, step := range better.Steps {
		if said := short(english.Why(step.Reason)); said != want[i].said || !slices.Equal(step.Marks, want[i].marks) {
			t.Errorf("%q marks %v, want %+v", said, step.Marks, want[i])
		}
	}
}

func key(pile rules.Place, index int) advice.Mark {
	return advice.Mark{Place: pile, Index: index, Role: advice.Key}
}
