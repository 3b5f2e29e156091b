package search

import (
	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
)

// Style is how a tree orders its positions. Costs are in units of score.
type Style struct {
	MoveCost    int32  // for each move so far that sent no card home
	Early, Last Habits // before the last stage, and in it

	// A position that has just been dealt on pays DealCrowding as in Habits, and
	// Novelty for each doubling of the times that its rarest pile has been seen.
	DealCrowding, Novelty int32

	Noise int32  // the most that is added at random
	Seed  uint64 // of the noise

	leaning *leaning // or nil
}

// Habits is the part of a Style that differs once the stock is spent.
type Habits struct {
	Hope     int32 // sixteenths of a score's Promise; the rest is its Standing
	Sideways int32 // puts off a position's sideways moves
	Crowding int32 // for each doubling of the positions seen with the same shape
}

// Plain returns the style for a short search.
func Plain() Style {
	return Style{
		MoveCost: 4,
		Early:    Habits{Hope: 10, Sideways: 200},
		Last:     Habits{Hope: 5, Sideways: 500, Crowding: 40},
	}
}

func (s *Style) habits(stage int) *Habits {
	if stage == 0 {
		return &s.Last
	}
	return &s.Early
}

func (s *Style) noise(shape uint64) int32 {
	return int32(board.Mix(shape+s.Seed) >> 48 * uint64(s.Noise) >> 16)
}

func (h *Habits) blend(s eval.Score) int32 {
	return (h.Hope*int32(s.Promise) + (16-h.Hope)*int32(s.Standing)) >> 4
}
