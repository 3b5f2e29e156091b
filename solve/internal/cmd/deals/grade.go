package main

import (
	"context"
	_ "embed"
	"math"
	"sync"

	"milligan/rules"
	"milligan/solve"
	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
	"milligan/solve/internal/search"
)

// The modest player looks at a few positions before each deal, and misjudges
// each by a different amount on every try.
const (
	tries      = 12
	lookAhead  = 8   // positions expanded before a deal
	endgame    = 200 // and after the last
	misjudging = eval.Unit / 8
)

// provedWithin keeps the lists well inside Hint's budget, so that hints are
// quick and a later solver has room to be unluckier.
const provedWithin = solve.DefaultPositions / 20

// gradingData is the modest player's weights. They are its own, so that a level
// goes on meaning the same however the solver is tuned.
//
//go:embed grader.bin
var gradingData string

var gradingModel = sync.OnceValue(func() *eval.Model { return eval.MustDecode(gradingData) })

// grader grades deals, one at a time.
type grader struct {
	solver solve.Solver
	tree   search.Tree
	board  board.Board
}

// grade returns the deal's level, or zero if it falls between two levels, is
// harder than wanted, or is not quickly proved.
func (g *grader) grade(deal rules.DealNumber, hardest solve.Level) solve.Level {
	p := deal.Position()
	level := levelOf(g.wins(p))
	if level == 0 || level > hardest || g.solver.Solve(context.Background(), p, solve.Options{Positions: provedWithin}).Verdict != solve.Winnable {
		return 0
	}
	return level
}

func levelOf(wins int) solve.Level {
	switch {
	case wins >= 10:
		return solve.Easy
	case wins >= 4 && wins <= 8:
		return solve.Medium
	case wins <= 2:
		return solve.Hard
	}
	return 0
}

// wins returns how many of its tries the modest player wins.
func (g *grader) wins(p rules.Position) (won int) {
	rows := board.Rows(p.Stock)
	t := &g.tree
	t.Model, t.Meter = gradingModel(), search.NewMeter(context.Background(), math.MaxInt, nil)
	t.HideStock(rows)
	for try := range uint64(tries) {
		t.Style = search.Plain()
		t.Style.Noise, t.Style.Seed = misjudging, board.Mix(try+1)
		g.board.Set(p)
		for i := range rows {
			t.Board(&g.board, t.Probe(&g.board, lookAhead))
			g.board.Deal(&rows[i])
		}
		t.Probe(&g.board, endgame)
		if t.Won() {
			won++
		}
	}
	return won
}
