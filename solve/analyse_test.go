package solve_test

import (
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
				if tried++; m == line[i] || r.Verdict == solve.Winnable {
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
