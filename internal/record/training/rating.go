package training

import (
	"slices"

	"milligan/internal/record/game"
	"milligan/internal/record/stats"
)

const (
	firstRating     = 1200
	firstDeviation  = 350
	firstVolatility = 0.06

	// Puzzles are rated by simulated players, so people may find them this much harder or easier.
	puzzleDeviation = 100
)

// Ratings is how a player's rating has gone. Only the first attempt at each puzzle counts.
type Ratings struct {
	Now     Rating // as well as it is known, even before it has settled
	Puzzles int    // that it rests on
	// Settled has the rating after each puzzle, from when it first meant something.
	Settled []Rated
}

// Rated is the rating after a puzzle.
type Rated struct {
	Points int
	Date   stats.Date
	begun  game.Stamp // of the attempt
}

// Ratings works out the player's rating.
func (l Log) Ratings() Ratings {
	r := Ratings{Now: Rating{firstRating, firstDeviation, firstVolatility}}
	for _, a := range l.firstAttempts(Puzzle) {
		if a.Rating == 0 {
			continue
		}
		result := contest{opponent: Rating{value: float64(a.Rating), deviation: puzzleDeviation}}
		if a.Passed() {
			result.score = 1
		}
		r.Now, r.Puzzles = r.Now.after(result), r.Puzzles+1
		if r.HasSettled() || r.Now.deviation <= settledDeviation {
			r.Settled = append(r.Settled, Rated{r.Now.Points(), a.Date, a.Begun})
		}
	}
	return r
}

// HasSettled reports whether the rating rests on enough puzzles to be shown.
func (r Ratings) HasSettled() bool { return len(r.Settled) > 0 }

// Change returns what an attempt did to the rating, if it counted and the rating had settled.
func (r Ratings) Change(a Attempt) (points int, counted bool) {
	i := slices.IndexFunc(r.Settled, func(after Rated) bool { return after.begun == a.Begun })
	if i < 1 {
		return 0, false
	}
	return r.Settled[i].Points - r.Settled[i-1].Points, true
}
