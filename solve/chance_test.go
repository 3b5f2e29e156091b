package solve_test

import (
	"math"
	"testing"

	"milligan/internal/measure/casual"
	"milligan/solve"
	"milligan/solve/internal/deallist"
)

// The benchmark checks the calibration closely. This catches weights that are
// stale, or read in the wrong order.
func TestChanceForetellsTheFairPlayer(t *testing.T) {
	var solver solve.Solver
	var games, wins, expected [2]float64 // for long odds, and for short
	for n := uint64(0); min(games[0], games[1]) < 30; n++ {
		p := casual.Midway(deallist.FirstCasual + n)
		if p.DealsLeft() == 0 || p.DealsLeft() > 4 {
			continue
		}
		chance := solver.Chance(solve.ViewOf(p))
		if chance <= 0 || chance >= 1 {
			t.Fatalf("the chance is %v with cards unseen in\n%s", chance, p)
		}
		if half := int(2 * chance); games[half] < 30 {
			games[half], expected[half] = games[half]+1, expected[half]+chance
			if solver.PlayFair(t.Context(), p, solve.Options{Positions: 50_000}).Verdict == solve.Winnable {
				wins[half]++
			}
		}
	}
	if math.Abs(wins[0]-expected[0]) > 6 || math.Abs(wins[1]-expected[1]) > 6 {
		t.Errorf("won %v of %v games, but %.1f were expected", wins, games, expected)
	}
}

func TestChanceIsCertainOnceTheStockIsEmpty(t *testing.T) {
	var solver solve.Solver
	seen := map[solve.Verdict]bool{}
	for n := range 12 {
		_, positions := casualGame(t, n)
		p := positions[len(positions)-5]
		if p.DealsLeft() > 0 {
			continue
		}
		verdict := solver.Solve(t.Context(), p, solve.Options{}).Verdict
		seen[verdict] = true
		if got := solver.Chance(solve.ViewOf(p)); got != map[solve.Verdict]float64{solve.Winnable: 1, solve.Lost: 0}[verdict] {
			t.Errorf("the chance is %v, but this is %s:\n%s", got, verdict, p)
		}
	}
	if len(seen) != 2 || solve.Chance(solve.View{}) != 0 {
		t.Errorf("saw %v, and the zero view has the chance %v", seen, solve.Chance(solve.View{}))
	}
}
