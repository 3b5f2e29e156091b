package stats

import "time"

// Statistics has a Tally for each Group.
type Statistics [Other + 1]Tally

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

// Sum works out the statistics of results, which are in the order in which they counted.
func Sum(results []Result) Statistics {
	var s Statistics
	for _, r := range results {
		s[All].add(r)
		s[r.Group].add(r)
	}
	return s
}

func (t *Tally) add(r Result) {
	if t.Played++; !r.Won() {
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
