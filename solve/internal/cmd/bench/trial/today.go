package main

import (
	"math/rand/v2"
	"reflect"
	"slices"

	"milligan/rules"
	"milligan/solve"
	"milligan/solve/internal/casual"
	"milligan/solve/internal/cmd/bench/record"
	"milligan/solve/internal/ledger"
)

// These jobs use what the first release did not have, and are left out of its build.
func init() {
	jobs["analysis"] = analyses(analyse)
	jobs["chance"] = chances
}

func analyse(g casualGame) record.Case {
	a := solver.Analyse(ctx, g.Game, solve.Analysis{}, solve.Options{}, nil)
	c := record.Case{Positions: a.Positions}
	if _, proved := a.TurningPoint(); proved {
		c.Verdict = solve.Lost
	} else if a.Verdicts[len(g.Moves)] == solve.Winnable {
		c.Verdict = solve.Winnable
	}
	return c
}

// chances has the fair player take over that many casual games. Some tenths of
// the estimate's range get few positions, and one game from each would measure
// mostly luck, so they are played again with the stock shuffled.
func chances(count int) (cases []record.Case) {
	var tenths [10][]rules.Position
	for n := range uint64(count) {
		p := casual.Midway(ledger.FirstChecking + n)
		tenth := record.Tenth(solver.Chance(solve.ViewOf(p)))
		tenths[tenth] = append(tenths[tenth], p)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, positions := range tenths {
		for _, p := range positions {
			c := record.Case{Chance: solver.Chance(solve.ViewOf(p)), DealsLeft: p.DealsLeft()}
			p.Stock = slices.Clone(p.Stock)
			for ; c.Games*len(positions) < count/5; c.Games++ {
				if solver.PlayFair(ctx, p, solve.Options{}).Verdict == solve.Winnable {
					c.Wins++
				}
				random.Shuffle(len(p.Stock), reflect.Swapper(p.Stock))
			}
			cases = append(cases, c)
		}
	}
	return cases
}
