package training

import (
	"iter"
	"slices"

	"milligan/internal/record/game"
)

// HasSolved reports whether any attempt at a task solved it.
func (l Log) HasSolved(t Task) bool {
	return slices.ContainsFunc(l.Attempts, func(a Attempt) bool { return a.Solved && a.Task == t })
}

// lastTries yields the last try at each task of a kind, the latest first.
func (l Log) lastTries(kind Kind) iter.Seq[Attempt] {
	return func(yield func(Attempt) bool) {
		seen := map[Task]bool{}
		for _, a := range slices.Backward(l.Attempts) {
			if a.Kind != kind || !a.Tried() || seen[a.Task] {
				continue
			}
			seen[a.Task] = true
			if !yield(a) {
				return
			}
		}
	}
}

// firstAttempts returns, for each task of a kind, the attempt that was decided first. One
// that was begun earlier on another device, and decided later, does not take its place.
func (l Log) firstAttempts(kind Kind) []Attempt {
	var first []Attempt
	index := map[Task]int{}
	for _, a := range l.Attempts {
		if a.Kind != kind || !a.decided() {
			continue
		}
		if i, known := index[a.Task]; !known {
			index[a.Task], first = len(first), append(first, a)
		} else if a.lastChange() < first[i].lastChange() {
			first[i] = a
		}
	}
	return first
}

func (a Attempt) lastChange() game.Stamp { return max(a.Begun, a.Changed) }

// A Mark says how a player has done at a task. A higher one is a better one.
type Mark int

// The marks.
const (
	Untried      Mark = iota
	Unsolved          // tried, and not solved yet
	SolvedSlowly      // solved, but not known to be at the first try and without a hint
	SolvedAtOnce      // the first attempt passed
)

// Marks returns the mark of each task of a kind that has been tried.
func (l Log) Marks(kind Kind) map[Task]Mark {
	marks := map[Task]Mark{}
	for _, a := range l.Attempts {
		switch {
		case a.Kind != kind || !a.Tried():
		case a.Solved:
			marks[a.Task] = SolvedSlowly
		default:
			marks[a.Task] = max(marks[a.Task], Unsolved)
		}
	}
	for _, a := range l.firstAttempts(kind) {
		if a.Passed() && a.Begun != game.Earliest {
			marks[a.Task] = SolvedAtOnce
		}
	}
	return marks
}
