package solve

import (
	"cmp"
	"slices"

	"milligan/rules"
	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
)

// Choice is a legal move, and what a player who cannot see the stock makes of it.
type Choice struct {
	Move rules.Move
	// Score compares the moves of one position: the higher the better. A lead of
	// 256 is worth about 2.7 times the odds of winning, and 4 is a move saved.
	Score int
}

// Choices returns every legal move, the best first, as judged by a short look
// ahead to the next deal.
func Choices(v View) []Choice { return new(Solver).Choices(v) }

// Choices is the function Choices, in the solver's buffers.
func (s *Solver) Choices(v View) []Choice {
	p := v.sorted()
	if p.Validate() != nil {
		return nil
	}
	s.board.Set(p)
	s.judge.HideStock(board.Rows(p.Stock), eval.Tuned())
	var choices []Choice
	for _, m := range p.Legal() {
		choices = append(choices, Choice{m, s.judge.Move(&s.board, board.MoveOf(p, m))})
	}
	slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(b.Score, a.Score) })
	return choices
}
