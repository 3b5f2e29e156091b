package puzzles

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"milligan/internal/coach"
	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/solve"
)

// Players' progress and links go by number. Add puzzles after these, and change none.
func TestNumbersAreFrozen(t *testing.T) {
	for released, want := range map[int]string{360: "5d47362f60fe7873", 397: "0151f065071fb23c"} {
		hash := sha256.New()
		for _, p := range All()[:released] {
			fmt.Fprintln(hash, p.Number, p.Level, rules.Game{Start: p.Start}.Link())
		}
		if got := fmt.Sprintf("%x", hash.Sum(nil)[:8]); got != want {
			t.Errorf("the first %d puzzles have changed: their hash is %s", released, got)
		}
	}
}

func TestListIsWrittenAsItIsReadAndHasNoPuzzleTwice(t *testing.T) {
	var written strings.Builder
	starts, levels := map[string]bool{}, map[solve.Level]int{}
	for _, p := range All() {
		fmt.Fprintln(&written, Format(p))
		starts[p.Start.String()] = true
		levels[p.Level]++
	}
	if written.String() != list || len(starts) != len(All()) || min(levels[solve.Easy], levels[solve.Medium], levels[solve.Hard]) < 100 {
		t.Errorf("%d puzzles have %d starts, and the levels %v", len(All()), len(starts), levels)
	}
}

func TestEveryTrapLosesAndEverySolutionSolves(t *testing.T) {
	var c coach.Coach
	for _, p := range All() {
		if trap, err := c.Judge(t.Context(), p, []rules.Move{p.Trap}, coach.Options{}); trap.Outcome != advice.Loses {
			t.Errorf("puzzle %d: the trap is %v, %v", p.Number, trap, err)
		}
		solved, err := c.Judge(t.Context(), p, p.Solution, coach.Options{})
		if solved.Outcome != advice.Solved {
			t.Errorf("puzzle %d: the solution is %v, %v", p.Number, solved, err)
		}
		if p.Number%10 == 0 {
			if nearly, err := c.Judge(t.Context(), p, p.Solution[:len(p.Solution)-1], coach.Options{}); nearly.Outcome != advice.StillWins {
				t.Errorf("puzzle %d: all but the last move is %v, %v", p.Number, nearly, err)
			}
		}
	}
}
