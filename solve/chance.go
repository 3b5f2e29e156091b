package solve

import "milligan/solve/internal/chance"

// Chance estimates how likely [PlayFair] is to win from the view, from 0 to 1.
// It takes a millisecond or so, and gives the same number on every platform.
// Once the stock is empty nothing is left to luck, and it is nearly always 0 or 1.
func Chance(v View) float64 { return new(Solver).Chance(v) }

// Chance is the function Chance, in the solver's buffers.
func (s *Solver) Chance(v View) float64 {
	p := v.sorted()
	if p.Validate() != nil {
		return 0
	}
	return float64(s.chance.Estimate(p)) / chance.Certain
}
