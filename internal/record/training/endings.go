package training

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/count"
	"milligan/internal/record/stats"
	"milligan/solve"
)

const (
	recentEndings = 10

	// The level rises when wins at it lead losses by this many, and falls when they trail by that many.
	leadToRise, trailToFall = 3, 2
)

// RecentEndings returns how many of the player's last ten endings they won, and
// how many there were. Only the first attempt at each counts, and a win with a hint does not.
func (l Log) RecentEndings() (won, played int) {
	wonWithHint := func(a *Attempt) bool { return !a.Passed() && !a.Failed() }
	recent := last(recentEndings, slices.DeleteFunc(l.firstAttempts(Ending), wonWithHint))
	return count.Where(recent, (*Attempt).Passed), len(recent)
}

// EndingLevel returns the level of the endings to offer the player. Trials are free, so lives
// are seldom lost: needing a hint is the commoner sign of too high a level, and weighs as a loss.
func (l Log) EndingLevel() solve.Level {
	level, lead := solve.Easy, 0
	for _, a := range l.firstAttempts(Ending) {
		switch {
		case a.Passed() && a.Level >= level:
			lead++
		case !a.Passed() && a.Level <= level:
			lead--
		}
		switch lead {
		case leadToRise:
			level, lead = min(level+1, solve.Hard), 0
		case -trailToFall:
			level, lead = max(level-1, solve.Easy), 0
		}
	}
	return level
}

// NextEnding returns the number of the ending that was left half done, or else, for any
// random value, that of one at the player's level.
func (l Log) NextEnding(today stats.Date, random uint64) int {
	for _, a := range l.lastTries(Ending) {
		if a.GoesOn(today) {
			return a.Number
		}
	}
	return advice.EndingAt(l.EndingLevel(), random)
}
