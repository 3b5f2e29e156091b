// Trial does one of the benchmark's jobs, and prints what came of it as JSON.
//
//	trial JOB COUNT
//
// The jobs on casual games read them from standard input, a deal and its moves on
// each line. All but today.go is also built inside the first release, and may use
// only what that has.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"runtime"
	"strconv"

	"milligan/rules"
	"milligan/solve"
	"milligan/solve/internal/cmd/bench/record"
)

var (
	ctx    = context.Background()
	solver solve.Solver
)

var jobs = map[string]func(count int) []record.Case{
	"solver":    fresh(solver.Solve),
	"fair":      fresh(solver.PlayFair),
	"baseline":  fresh(new(depthFirst).solve),
	"positions": positions,
	"analysis":  analyses(bisect),
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 || jobs[os.Args[1]] == nil {
		log.Fatal("usage: trial JOB COUNT")
	}
	count, err := strconv.Atoi(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	t := record.Trial{Cases: jobs[os.Args[1]](count)}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	t.PeakHeap, t.Allocations = stats.HeapSys, stats.Mallocs
	if err := json.NewEncoder(os.Stdout).Encode(t); err != nil {
		log.Fatal(err)
	}
}

// fresh returns the job of giving deals 1 to count to a player.
func fresh(play func(context.Context, rules.Position, solve.Options) solve.Result) func(int) []record.Case {
	return func(count int) (cases []record.Case) {
		for n := range uint64(count) {
			p := rules.NewDealNumber(n + 1).Position()
			cases = append(cases, caseOf(p, play(ctx, p, solve.Options{})))
		}
		return cases
	}
}

func caseOf(p rules.Position, r solve.Result) record.Case {
	return record.Case{Verdict: r.Verdict, Positions: r.Positions, Moves: len(r.Moves), DealsLeft: p.DealsLeft()}
}
