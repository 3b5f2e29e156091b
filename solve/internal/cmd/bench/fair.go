package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"time"

	"milligan/internal/measure/casual"
	"milligan/rules"
	"milligan/solve"
	"milligan/solve/internal/deallist"
)

// measureFairPlayer plays deals 1 to count without seeing the stock.
func measureFairPlayer(count int) error {
	fmt.Printf("The fair player, deals 1 to %d\n", count)
	var solver solve.Solver
	wins, positions, start := 0, 0, cpuTime()
	for n := range uint64(count) {
		game := solver.PlayFair(context.Background(), rules.NewDealNumber(n+1).Position(), solve.Options{})
		positions += game.Positions
		if game.Verdict == solve.Winnable {
			wins++
		}
	}
	printRow("won", rate(wins, count))
	printRow("mean positions a game", positions/count)
	printRow("CPU time a game", ((cpuTime() - start) / time.Duration(count)).Round(time.Millisecond))
	return nil
}

// measureChance has the fair player take over that many casual games, a tenth of
// them in each tenth of the estimate's range. Each is played with three shuffles
// of its stock, or the figures would be mostly luck.
func measureChance(count int) error {
	const shuffles, patience = 3, 300
	fmt.Printf("The chance of winning, on %d positions\n", count)
	var solver solve.Solver
	var tenths [10]struct {
		positions, wins int
		estimates       float64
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
			if game.Verdict == solve.Winnable {
				tenth.wins++
			}
			random.Shuffle(len(p.Stock), reflect.Swapper(p.Stock))
		}
	}
	for _, t := range tenths {
		if t.positions > 0 {
			printRow(fmt.Sprintf("estimated at %.1f%%, and won", 100*t.estimates/float64(t.positions)), rate(t.wins, shuffles*t.positions))
		}
	}
	return nil
}
