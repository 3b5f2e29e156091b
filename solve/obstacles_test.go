package solve_test

import (
	"fmt"
	"testing"

	"milligan/rules"
	"milligan/solve"
)

func endingAfter(t *testing.T, text string) rules.Position {
	t.Helper()
	game, err := rules.ParseGame(text)
	if err != nil {
		t.Fatal(err)
	}
	p, _ := game.Position()
	return p
}

// The Queen must be waived. The 10 loses.
const waiveTheQueen = "foundations: KC KC KD KD KH 8H KS KS\n1: 9H QH\n2: JH TH\n3: KH\n"

// Package coach checks obstacles against every line of play.
func TestObstaclesAreFoundOnlyInALostEnding(t *testing.T) {
	for _, test := range []struct {
		game   string
		budget int
		want   string
	}{
		{waiveTheQueen + "moves: 2-r", 0, "true true [2 1 0 0 0 0 0 0]"},
		{"foundations: KC KC KD KD KH 8H KS KS\n1: 9H QH JH\n2: KH TH\n", 0, "true false [3 2 0 0 0 0 0 0]"},
		{"foundations: KC KC KD KD KH 8H KS KS\n1: 9H QH JH\n2: KH TH\n", 1, "false false [0 0 0 0 0 0 0 0]"},
		{waiveTheQueen, 0, "false false [0 0 0 0 0 0 0 0]"},
		{"deal: 1", 0, "false false [0 0 0 0 0 0 0 0]"},
	} {
		o, lost := solve.FindObstacles(t.Context(), endingAfter(t, test.game), solve.Options{Positions: test.budget})
		if got := fmt.Sprint(lost, o.ReserveLocked, o.Stuck); got != test.want {
			t.Errorf("%s\ngot %s, want %s", test.game, got, test.want)
		}
	}
}

func TestWaysForwardEndWithAnEmptyReserve(t *testing.T) {
	p := endingAfter(t, "foundations: KC 9C KD KD KH 8H KS KS\n1: TC 9H QH\n2: JH TH\n3: KH QC\n4: JC KC\n")
	ends := map[string]bool{}
	for line := range solve.WaysForward(t.Context(), p, solve.Options{}) {
		end, err := rules.Game{Start: p, Moves: line}.Position()
		if err != nil || len(end.Reserve) > 0 || ends[end.String()] {
			t.Errorf("%v gives %v\n%v", line, err, end)
		}
		ends[end.String()] = true
	}
	if len(ends) < 3 {
		t.Errorf("there are only %d ways forward", len(ends))
	}
	for line := range solve.WaysForward(t.Context(), endingAfter(t, "deal: 1"), solve.Options{}) {
		t.Errorf("%v is given with a stock", line)
	}
}
