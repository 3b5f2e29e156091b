package solve_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"milligan/internal/measure/casual"
	"milligan/rules"
	"milligan/solve"
	"milligan/solve/internal/deallist"
)

// A win proves itself, so these tests are all about "lost".

var scale = flag.Int("scale", 1, `how many times the usual sample the tests of "lost" take`)

// casualGame returns the nth casual game, and its positions.
func casualGame(t testing.TB, n int) (rules.Game, []rules.Position) {
	g := casual.Play(deallist.FirstCasual + uint64(n))
	return g, along(t, g.Start, g.Moves)
}

func along(t testing.TB, p rules.Position, moves []rules.Move) []rules.Position {
	positions := []rules.Position{p}
	for i := range moves {
		positions = append(positions, after(t, positions[i], moves[i:i+1]))
	}
	return positions
}

func TestLostAgreesWithUnprunedSearch(t *testing.T) {
	const budget = 300
	random := rand.New(rand.NewPCG(3, 3))
	solvers := []*solve.Solver{new(solve.Solver), new(solve.Solver), solve.Without(false, true), solve.Without(true, false)}
	var confirmed [3]int // by deals left
	for i := range 4000 * *scale {
		deals := i % len(confirmed)
		p := wander(random, tilt(random, ending(random, 24+8*deals+random.IntN(24), deals)), 4)
		switch r := solvers[i%len(solvers)].Solve(t.Context(), p, solve.Options{Positions: budget}); {
		case r.Verdict == solve.Winnable:
			mustWin(t, p, r)
		case r.Verdict == solve.Lost:
			found, sure := reaches(p, rules.Position.Won, 2000)
			if found {
				t.Fatalf("called lost, but can be won:\n%s", p)
			}
			if sure {
				confirmed[deals]++
			}
		case r.Positions < budget:
			t.Fatalf("gave up after %d positions on\n%s", r.Positions, p)
		}
	}
	t.Logf("confirmed lost, by deals left: %v", confirmed)
	if slices.Min(confirmed[:]) < 10 {
		t.Error("too few were confirmed")
	}
}

// Real endings are too large for the unpruned search, but often not for the
// search that goes move by move.
func TestLostAgreesWithTheSearchMoveByMove(t *testing.T) {
	var solver solve.Solver
	plain := solve.Without(true, true)
	agreed := map[solve.Verdict]int{}
	for n := range 25 * *scale {
		_, positions := casualGame(t, n)
		for i := len(positions) - 1; positions[i].DealsLeft() < 2; i-- {
			want := plain.Solve(t.Context(), positions[i], solve.Options{Positions: 1500}).Verdict
			if want == solve.Unknown {
				continue
			}
			if got := solver.Solve(t.Context(), positions[i], solve.Options{}).Verdict; got != want {
				t.Fatalf("%s, but %s move by move:\n%s", got, want, positions[i])
			}
			agreed[want]++
		}
	}
	t.Logf("agreed: %v", agreed)
	if agreed[solve.Lost] < 20 || agreed[solve.Winnable] < 20 {
		t.Error("too few were compared")
	}
}

// The lines are found move by move, and start as late in a casual game as they
// can, where few ways to win are left.
func TestNeverLostOnAWinningLine(t *testing.T) {
	var solver solve.Solver
	plain := solve.Without(true, true)
	lines, checked := 0, 0
	for n := 0; lines < 20**scale; n++ {
		_, positions := casualGame(t, n)
		for i := len(positions) - 1; i >= 0; i -= 8 {
			win := plain.Solve(t.Context(), positions[i], solve.Options{Positions: 1500})
			if win.Verdict != solve.Winnable {
				continue
			}
			for _, p := range along(t, positions[i], win.Moves) {
				checked++
				if solver.Solve(t.Context(), p, solve.Options{Positions: 2000}).Verdict == solve.Lost {
					t.Fatalf("called lost:\n%s", p)
				}
			}
			lines++
			break
		}
	}
	t.Logf("%d positions on %d lines", checked, lines)
}

// An analysis carries its proofs from one position to the next.
func TestAnalysisAgreesWithSearchesThatRecallNothing(t *testing.T) {
	var solver solve.Solver
	forgetful := solve.Without(false, true)
	o, proved := solve.Options{Positions: 20_000}, 0
	for n := range 20 * *scale {
		g, positions := casualGame(t, n)
		a := solver.Analyse(t.Context(), g, solve.Analysis{}, o, nil)
		lost := slices.Index(a.Verdicts, solve.Lost)
		if lost < 0 {
			continue
		}
		switch forgetful.Solve(t.Context(), positions[lost], o).Verdict {
		case solve.Winnable:
			t.Fatalf("called lost, but can be won:\n%s", positions[lost])
		case solve.Lost:
			proved++
		}
	}
	t.Logf("%d proved again", proved)
	if proved < 10 {
		t.Error("too few were proved again")
	}
}
