package rules

import "slices"

// Trial reports whether a waive is on trial, as it is until the reserve is empty again,
// and how many moves came before that waive. A reserve that was full from the start is no trial.
func (g Game) Trial() (beforeWaive int, open bool) {
	for i, move := range slices.Backward(g.Moves) {
		if move.To != Reserve {
			continue
		}
		if p, _, err := g.replay(); err == nil && len(p.Reserve) > 0 {
			return i, true
		}
		break
	}
	return 0, false
}
