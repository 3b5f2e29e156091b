package main

import (
	"context"
	"fmt"
	"runtime"

	"milligan/rules"
	"milligan/solve"
)

// trial is what one player did with a range of deals.
type trial struct {
	Games          []game
	Held, PeakHeap uint64 // bytes: in use at the end, and at most with garbage
	Allocations    uint64
	seconds        float64 // of CPU, measured from outside
}

type game struct {
	Verdict          solve.Verdict
	Positions, Moves int
}

// play runs a player on deals 1 to count, in this process.
func play(player string, count int) (trial, error) {
	var solver solve.Solver
	var baseline depthFirst
	var t trial
	for n := range uint64(count) {
		p := rules.NewDealNumber(n + 1).Position()
		var r solve.Result
		switch player {
		case "solver":
			r = solver.Solve(context.Background(), p, solve.Options{})
		case "fair":
			r = solver.PlayFair(context.Background(), p, solve.Options{})
		case "baseline":
			var won bool
			if won, r.Positions = baseline.solve(p, solve.DefaultPositions); won {
				r.Verdict = solve.Winnable
			}
		default:
			return t, fmt.Errorf("there is no player %q: use solver, fair or baseline", player)
		}
		t.Games = append(t.Games, game{r.Verdict, r.Positions, len(r.Moves)})
	}
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	runtime.KeepAlive(&solver)
	t.Held, t.PeakHeap, t.Allocations = stats.HeapAlloc, stats.HeapSys, stats.Mallocs
	return t, nil
}
