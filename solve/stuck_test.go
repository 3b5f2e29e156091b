package solve_test

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	"milligan/internal/measure/cases"
	"milligan/rules"
	"milligan/solve"
)

func TestStuckReferenceCases(t *testing.T) {
	seen := map[string]int{}
	for _, fields := range cases.Lines(t, "stuck.txt") {
		p := parse(t, "deal: "+fields[1]+"\nmoves: "+strings.Join(fields[2:], " "))
		if got := solve.Stuck(t.Context(), p, solve.Options{}); got != (fields[0] == "stuck") {
			t.Errorf("deal %s: Stuck is %v, but the game is %s", fields[1], got, fields[0])
		}
		seen[fields[0]]++
	}
	if seen["stuck"] == 0 || seen["playing"] == 0 {
		t.Errorf("read %v, want some of both", seen)
	}
}

// The endings are played at random until no card can go home at once, which
// leaves split runs, a full reserve and moves that go back and forth for ever.
func TestStuckAgreesWithUnprunedSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var stuckWithMoves, wayOut int
	for range 1500 {
		p := wander(random, ending(random, 30+random.IntN(50), 0), 20)
		progress := func(q rules.Position) bool { return q.CardsHome() > p.CardsHome() }
		found, sure := reaches(p, progress, 2000)
		if !sure || p.Won() {
			continue
		}
		if got := solve.Stuck(t.Context(), p, solve.Options{}); got == found {
			t.Fatalf("Stuck is %v for\n%s", got, p)
		}
		if atOnce, _ := reaches(p, progress, -1); found && !atOnce {
			wayOut++
		} else if !found && len(p.Legal()) > 0 {
			stuckWithMoves++
		}
	}
	if stuckWithMoves < 50 || wayOut < 50 {
		t.Errorf("only %d stuck with moves left, and %d with a way out of several moves", stuckWithMoves, wayOut)
	}
}

func TestStuckOnlyWhenProved(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var stuck rules.Position
	for len(stuck.Legal()) < 2 || !solve.Stuck(t.Context(), stuck, solve.Options{}) {
		stuck = wander(random, ending(random, 60, 0), 20)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if solve.Stuck(cancelled, stuck, solve.Options{}) {
		t.Error("a cancelled search says stuck")
	}
	if solve.Stuck(t.Context(), stuck, solve.Options{Positions: 1}) {
		t.Error("a search out of budget says stuck")
	}
	for name, p := range map[string]rules.Position{
		"a new deal":      deal(1),
		"a won game":      ending(random, 0, 0),
		"no cards at all": {},
	} {
		if solve.Stuck(t.Context(), p, solve.Options{}) {
			t.Errorf("%s is stuck", name)
		}
	}
}
