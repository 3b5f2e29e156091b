package solve

import (
	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
)

// Chance estimates how likely [PlayFair] is to win from the view, from 0 to 1.
// It takes a millisecond or so, and gives the same number on every platform.
func Chance(v View) float64 { return new(Solver).Chance(v) }

// Chance is the function Chance, in the solver's buffers.
func (s *Solver) Chance(v View) float64 {
	p := v.sorted()
	if p.Validate() != nil {
		return 0
	}
	if p.Won() {
		return 1
	}
	s.board.Set(p)
	s.judge.Guess(board.Rows(p.Stock), eval.Tuned())
	score := s.judge.Board(&s.board)
	return float64(500+500*score/(max(score, -score)+eval.Unit)) / 1000
}
