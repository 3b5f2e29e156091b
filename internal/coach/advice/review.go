package advice

import (
	"slices"

	"milligan/solve"
)

// A Review is what the coach makes of a game.
type Review struct {
	// Verdicts and Chances have one entry for the start, and one after each move.
	// Verdicts know the stock, and run Winnable, then Unknown, then Lost. A chance,
	// from 0 to 1, is that of a good player who does not know it.
	Verdicts []solve.Verdict
	Chances  []float64
	// Moments are the moves worth a look, the most telling first. An answer so far
	// has the turning point as it then stands, and perhaps slips.
	Moments []Moment
	// WayOn is how a game that has stopped in a winnable ending goes on. It has only
	// an Index, which is the game's end, a Better line and a Technique.
	WayOn Moment `json:",omitzero"`
	// Positions is how many the analysis has scored.
	Positions int
	// Done is false for an answer so far, which a later one improves on.
	Done bool
}

// TurningPoint returns the move that left the last position known to be winnable.
// There is none if the game's last position is won or winnable, or none is known to be.
func (r Review) TurningPoint() (turn Moment, ok bool) {
	if i := slices.IndexFunc(r.Moments, Moment.IsTurningPoint); i >= 0 {
		return r.Moments[i], true
	}
	return Moment{}, false
}

// ChanceAt returns the chance to show beside a position's verdict. Where that is a
// proof of how the game must go, an estimate would only contradict it.
func (r Review) ChanceAt(position int) float64 {
	if r.Verdicts[position] == solve.Lost {
		return 0
	}
	return r.Chances[position]
}
