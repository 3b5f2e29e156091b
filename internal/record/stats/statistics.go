package stats

import "time"

// A Tally sums up some games.
type Tally struct {
	Played, Won        int
	Unaided            int // wins, with the clean ones
	Streak, BestStreak int // wins in a row

	// The best of the wins that had no help and were the first of their deal,
	// with the games that set them. They are zero without such a win.
	BestTime                      time.Duration
	FewestMoves                   int
	BestTimeGame, FewestMovesGame string
}

// Sum works out the tally of results, which are in the order in which they counted.
func Sum(results []Result) (t Tally) {
	for _, r := range results {
		t.add(r)
	}
	return t
}

func (t *Tally) add(r Result) {
	t.Played++
	if !r.Won() {
		t.Streak = 0
		return
	}
	t.Won++
	t.Streak++
	t.BestStreak = max(t.BestStreak, t.Streak)
	if r.Mark == Helped {
		return
	}
	t.Unaided++
	if r.Repeat {
		return
	}
	if t.BestTimeGame == "" || r.Time < t.BestTime {
		t.BestTime, t.BestTimeGame = r.Time, r.Game
	}
	if t.FewestMovesGame == "" || r.Moves < t.FewestMoves {
		t.FewestMoves, t.FewestMovesGame = r.Moves, r.Game
	}
}
