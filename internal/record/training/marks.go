package training

import (
	"slices"

	"milligan/internal/record/game"
)

// HasSolved reports whether any attempt at a task solved it.
func (l Log) HasSolved(t Task) bool {
	return slices.ContainsFunc(l.Attempts, func(a Attempt) bool { return a.Solved && a.Task == t })
}

// lastTries returns the last try at each task of a numbered kind, the latest first.
func (l Log) lastTries(kind Kind) (tries []*Attempt) {
	seen := map[int]bool{}
	for n := range slices.Backward(l.Attempts) {
		if a := &l.Attempts[n]; a.Kind == kind && a.Tried() && !seen[a.Number] {
			seen[a.Number] = true
			tries = append(tries, a)
		}
	}
	return tries
}

// firstAttempts returns, for each task of a numbered kind, the attempt that was decided first. One
// that was begun earlier on another device, and decided later, does not take its place.
func (l Log) firstAttempts(kind Kind) []*Attempt {
	var first []*Attempt
	index := map[int]int{}
	for n := range l.Attempts {
		a := &l.Attempts[n]
		if a.Kind != kind || !a.decided() {
			continue
		}
		if i, known := index[a.Number]; !known {
			index[a.Number], first = len(first), append(first, a)
		} else if a.lastChange() < first[i].lastChange() {
			first[i] = a
		}
	}
	return first
}

func (a Attempt) lastChange() game.Stamp { return max(a.Begun, a.Changed) }

// A Mark says how a player has done at a puzzle. A higher one is a better one.
type Mark int

// The marks.
const (
	Untried      Mark = iota
	Unsolved          // tried, and not solved yet
	SolvedSlowly      // solved, but not known to be at the first try and without a hint
	SolvedAtOnce      // the first attempt passed
)

// marks returns, by number, the mark of each puzzle that has been tried.
func (l Log) marks() map[int]Mark {
	marks := map[int]Mark{}
	for _, a := range l.Attempts {
		switch {
		case a.Kind != Puzzle || !a.Tried():
		case a.Solved:
			marks[a.Number] = SolvedSlowly
		default:
			marks[a.Number] = max(marks[a.Number], Unsolved)
		}
	}
	for _, a := range l.firstAttempts(Puzzle) {
		if a.Passed() && a.Begun != game.Earliest {
			marks[a.Number] = SolvedAtOnce
		}
	}
	return marks
}
