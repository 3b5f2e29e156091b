// Package tally turns the results of a player's games into statistics and the
// daily's streaks.
//
// A [Record] holds one result for each game, whatever the order in which
// results arrive and however often: that is what lets two windows, or an
// imported file, merge without counting anything twice.
package tally

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"milligan/solve"
)

// A Result is how one game ended. Its JSON is part of the save format.
type Result struct {
	Game   string      `json:"game"`  // the game's unique id
	Ended  int64       `json:"ended"` // Unix time in milliseconds
	Won    bool        `json:"won,omitzero"`
	Aided  bool        `json:"aided,omitzero"`
	Level  solve.Level `json:"level,omitzero"`
	Daily  Date        `json:"daily,omitzero"`
	Millis int64       `json:"ms"` // time on the game's clock
	Moves  int         `json:"moves"`
}

// Elapsed returns the time on the game's clock.
func (r Result) Elapsed() time.Duration { return time.Duration(r.Millis) * time.Millisecond }

// replaces settles two results of one game: a win stands over a loss, which
// another window may have recorded, and otherwise the first stands.
func (r Result) replaces(old Result) bool {
	if r.Won != old.Won {
		return r.Won
	}
	return r.Ended < old.Ended
}

// A Record is a player's results. The zero Record is empty.
type Record struct {
	byGame  map[string]Result
	daysWon map[Date]bool
	anyWin  bool
	summary *Statistics // nil when out of date
}

// Add takes in a result, and reports whether it changed the record.
func (r *Record) Add(result Result) bool {
	if old, known := r.byGame[result.Game]; known && !result.replaces(old) {
		return false
	}
	if r.byGame == nil {
		r.byGame, r.daysWon = map[string]Result{}, map[Date]bool{}
	}
	r.byGame[result.Game] = result
	if result.Won && !result.Daily.IsZero() {
		r.daysWon[result.Daily] = true
	}
	r.anyWin, r.summary = r.anyWin || result.Won, nil
	return true
}

// Ended reports whether the game with that id has a result.
func (r *Record) Ended(game string) bool {
	_, ended := r.byGame[game]
	return ended
}

// Results returns every result, oldest first.
func (r *Record) Results() []Result {
	return slices.SortedFunc(maps.Values(r.byGame), func(a, b Result) int {
		return cmp.Or(cmp.Compare(a.Ended, b.Ended), strings.Compare(a.Game, b.Game))
	})
}

// HasWin reports whether any game has been won.
func (r *Record) HasWin() bool { return r.anyWin }

// WonDaily reports whether that day's daily has been won.
func (r *Record) WonDaily(day Date) bool { return r.daysWon[day] }

// DailyStreak returns how many days in a row are won, up to today. A today
// that is not won yet does not break the streak.
func (r *Record) DailyStreak(today Date) int {
	if !r.daysWon[today] {
		today = today.AddDays(-1)
	}
	return r.daysInARow(today)
}

func (r *Record) daysInARow(last Date) int {
	days := 0
	for r.daysWon[last.AddDays(-days)] {
		days++
	}
	return days
}
