package main

import (
	"context"
	"fmt"
	"slices"

	"milligan/internal/measure/casual"
	"milligan/rules"
	"milligan/solve"
	"milligan/solve/internal/deallist"
)

// measureCasualGames solves late positions of that many casual games that were not won,
// and analyses each game.
func measureCasualGames(count int) {
	var games []rules.Game
	for deal := uint64(deallist.FirstChecking); len(games) < count; deal++ {
		game := casual.Play(deal)
		if end, _ := game.Position(); !end.Won() {
			games = append(games, game)
		}
	}
	fmt.Printf("%d casual games\n", count)
	measureLatePositions(games)
	measureAnalyses(games)
}

// latePositions returns the positions after deals 8 to 12, the one halfway from
// there to the end, and the end.
func latePositions(g rules.Game) (late []rules.Position) {
	positions, lastDeal, end := g.Positions(), 0, len(g.Moves)
	for i, m := range g.Moves {
		if m.IsDeal() && positions[i+1].DealsLeft() <= 4 {
			late, lastDeal = append(late, positions[i+1]), i+1
		}
	}
	return append(late, positions[(lastDeal+end)/2], positions[end])
}

func measureLatePositions(games []rules.Game) {
	var solver solve.Solver
	var unknown, unknownEndings rate
	for _, g := range games {
		for _, p := range latePositions(g) {
			r := solver.Solve(context.Background(), p, solve.Options{})
			unknown.add(r.Verdict == solve.Unknown)
			if p.DealsLeft() == 0 {
				unknownEndings.add(r.Verdict == solve.Unknown)
			}
		}
	}
	printRow("late positions left unknown", unknown)
	printRow("of those with the stock empty", unknownEndings)
}

// measureAnalyses leaves out the games that can still be won, which have no turning point.
func measureAnalyses(games []rules.Game) {
	var solver solve.Solver
	var positions []int
	var proofs rate
	for _, g := range games {
		a := solver.Analyse(context.Background(), g, solve.Analysis{}, solve.Options{}, nil)
		if a.Verdicts[len(g.Moves)] == solve.Winnable {
			continue
		}
		positions = append(positions, a.Positions)
		_, proved := a.TurningPoint()
		proofs.add(proved)
	}
	printRow("turning point proved on both sides", proofs)
	if len(positions) > 0 {
		slices.Sort(positions)
		printRow("positions to find it: median, most", fmt.Sprint(positions[len(positions)/2], " and ", slices.Max(positions)))
	}
}
