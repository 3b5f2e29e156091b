package coach

import (
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/puzzles"
	"milligan/internal/coach/shortest"
	"milligan/rules"
)

// guided returns the moves that a puzzle's hints lead through, after some of the player's own.
func guided(t *testing.T, puzzle advice.Puzzle, moves ...rules.Move) []rules.Move {
	for !shortest.Solved(after(puzzle.Start, moves...)) && len(moves) < 50 {
		hint, err := new(Coach).Guide(t.Context(), puzzle, moves, Options{})
		if err != nil {
			t.Fatal(err)
		}
		moves = append(moves, hint.Plan[0])
	}
	return moves
}

func TestHintsInAPuzzleAreItsOwnSolution(t *testing.T) {
	for _, number := range []int{7, 35} {
		puzzle, _ := puzzles.Get(number)
		if got := guided(t, puzzle); !slices.Equal(got, puzzle.Solution) {
			t.Errorf("puzzle %d: hints play %v, want %v", number, got, puzzle.Solution)
		}
	}
}

func TestHintsTakeTheShortestWayOnceTheSolutionIsLeft(t *testing.T) {
	puzzle := advice.Puzzle{Start: parse(t, twoDigs).Start, Solution: movesOf(t, "4-f 1-r 1-f r-f 2-r 2-f 3-f r-f")}
	if got := guided(t, puzzle, movesOf(t, "1-r")...); len(got) != len(puzzle.Solution) {
		t.Errorf("hints play %v", got)
	}
}
