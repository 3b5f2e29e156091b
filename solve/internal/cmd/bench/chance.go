package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"milligan/internal/measure/casual"
	"milligan/rules"
	"milligan/solve"
	"milligan/solve/internal/deallist"
)

// measureChance has the fair player take over that many casual games, a tenth of
// them in each tenth of the estimate's range. Each is played with three shuffles
// of its stock, or the figures would be mostly luck.
func measureChance(count int) {
	const shuffles, patience = 3, 300
	fmt.Printf("The chance of winning, on %d positions\n", count)
	var solver solve.Solver
	var tenths [10]struct {
		positions int
		estimates float64
		wins      rate
	}
	estimate := func(p rules.Position) float64 { return solver.Chance(solve.ViewOf(p)) }
	random := rand.New(rand.NewPCG(1, 1))
	for _, p := range casual.Spread(deallist.FirstChecking, count/len(tenths), patience, estimate) {
		chance := estimate(p)
		tenth := &tenths[casual.Tenth(chance)]
		tenth.positions++
		tenth.estimates += chance
		p.Stock = slices.Clone(p.Stock)
		for range shuffles {
			game := solver.PlayFair(context.Background(), p, solve.Options{})
			tenth.wins.add(game.Verdict == solve.Winnable)
			random.Shuffle(len(p.Stock), reflect.Swapper(p.Stock))
		}
	}
	for _, t := range tenths {
		if t.positions > 0 {
			printRow(fmt.Sprintf("estimated at %.1f%%, and won", 100*t.estimates/float64(t.positions)), t.wins)
		}
	}
}
