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

// A game's hints send safe cards home first, and here would leave the reserve full for 50 moves.
func TestHintsInATrialEmptyTheReserve(t *testing.T) {
	start := parse(t, `foundations: 8C 3C 8D AD 7H 4H 6S 5S
		1: KS 8D 7C 6D 5C
		2: KD QC JH TS 9H 8S
		3: 5H 4C QH JC TD 9C TH 9S 8H 7S 9S JC TH 9C 8H 7S 6H
		4: QD KC QD JS 2D KH QC JH TC 9D 8C 7D 6S 5D 4D 3D
		5: KS
		6: KD QS JD TC 9H
		7: KH QS JD TS 9D 8S 7H 6C
		8: KC QH JS TD`).Start
	moves := guided(t, advice.Puzzle{Start: start, Trials: true}, movesOf(t, "3-r6")...)
	if !shortest.Solved(after(start, moves...)) || len(moves) > 25 {
		t.Errorf("hints play %v", moves)
	}
}
