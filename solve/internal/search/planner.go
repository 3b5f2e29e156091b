package search

import (
	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
)

// Planner chooses the moves before a deal without knowing the stock's order.
type Planner struct {
	tree Tree
}

// Plan returns the moves to make, ending in a deal.
func (p *Planner) Plan(b *board.Board, unseen []board.Row, model *eval.Model, meter *Meter) []board.Move {
	t := &p.tree
	t.Model, t.Meter, t.Style = model, meter, Style{MoveCost: 10, Sideways: 100}
	t.Guess(unseen)
	t.Start(b)
	t.Expand(b.DealsLeft, 100)
	best, _ := t.Best(b.DealsLeft)
	return append(t.Line(best), board.DealMove)
}
