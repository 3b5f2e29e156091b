package tally

import (
	"time"

	"milligan/solve"
)

// RecentResults is the most results that a Tally keeps for its chart.
const RecentResults = 30

// Statistics sums up a record. Each game counts in Overall and in one of the
// other tallies: a daily under Daily, any other game under its level.
type Statistics struct {
	Overall Tally
	Daily   Tally
	ByLevel [solve.Hard + 1]Tally // indexed by solve.Level; the zero level is ungraded

	DaysWon         int // dailies, counting each date once
	BestDailyStreak int // in days
}

// A Tally sums up some games.
type Tally struct {
	Played, Won, Unaided int // Unaided counts wins
	Streak, BestStreak   int // wins in a row

	// The best of the unaided wins, and zero without one.
	BestTime    time.Duration
	FewestMoves int

	Recent []Result // oldest first
}

// Statistics sums up the record. It works only after a change.
func (r *Record) Statistics() Statistics {
	if r.summary != nil {
		return *r.summary
	}
	s := Statistics{DaysWon: len(r.daysWon)}
	for _, result := range r.Results() {
		s.Overall.add(result)
		if result.Daily.IsZero() {
			s.ByLevel[result.Level].add(result)
		} else {
			s.Daily.add(result)
		}
	}
	for day := range r.daysWon {
		if !r.daysWon[day.AddDays(1)] {
			s.BestDailyStreak = max(s.BestDailyStreak, r.daysInARow(day))
		}
	}
	r.summary = &s
	return s
}

func (t *Tally) add(r Result) {
	t.Played++
	if t.Recent = append(t.Recent, r); len(t.Recent) > RecentResults {
		t.Recent = t.Recent[1:]
	}
	if !r.Won {
		t.Streak = 0
		return
	}
	t.Won++
	t.Streak++
	t.BestStreak = max(t.BestStreak, t.Streak)
	if r.Aided {
		return
	}
	if t.Unaided++; t.Unaided == 1 {
		t.BestTime, t.FewestMoves = r.Elapsed(), r.Moves
	}
	t.BestTime, t.FewestMoves = min(t.BestTime, r.Elapsed()), min(t.FewestMoves, r.Moves)
}
