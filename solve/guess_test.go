package solve_test

import (
	"reflect"
	"testing"

	"milligan/rules"
	"milligan/solve"
)

func TestGuessIsFollowed(t *testing.T) {
	var solver solve.Solver
	tried, followed := 0, 0
	for n := range uint64(3) {
		p := deal(n + 1)
		line := solver.Solve(t.Context(), p, solve.Options{}).Moves
		for i := 0; i < len(line); i += 9 {
			guess := rules.Game{Start: after(t, p, line[:i]), Moves: line[i:]}
			for _, m := range guess.Start.Legal() {
				next := after(t, guess.Start, []rules.Move{m})
				r := solver.Solve(t.Context(), next, solve.Options{Positions: 1, Guess: guess})
				tried++
				if m == line[i] || r.Verdict == solve.Winnable {
					mustWin(t, next, r)
					followed++
				}
			}
		}
	}
	if followed < tried*6/10 {
		t.Errorf("the guess won after only %d of %d moves", followed, tried)
	}
}

func TestWrongGuessesDoNoHarm(t *testing.T) {
	var solver solve.Solver
	o := solve.Options{Positions: 2000}
	line := solver.Solve(t.Context(), deal(2), o).Moves
	_, positions := casualGame(t, 0)
	for i := 0; i < len(positions); i += 10 {
		o.Guess = rules.Game{}
		want := solver.Solve(t.Context(), positions[i], o)
		for _, o.Guess = range []rules.Game{
			{Start: deal(2), Moves: line},
			{Start: after(t, deal(2), line[:150]), Moves: line[150:]},
			{Start: positions[i], Moves: line},
			{Moves: line},
		} {
			if got := solver.Solve(t.Context(), positions[i], o); !reflect.DeepEqual(got, want) {
				t.Fatalf("%v with a wrong guess, %v with none", got, want)
			}
		}
	}
}
