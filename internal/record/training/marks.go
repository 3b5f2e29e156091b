package training

import (
	"iter"
	"slices"

	"milligan/internal/record/game"
)

// Unfinished returns the latest attempt at a task, unless it is over.
func (l Log) Unfinished(t Task) (Attempt, bool) {
	for _, a := range slices.Backward(l.Attempts) {
		if a.Task == t {
			return a, !a.Over()
		}
	}
	return Attempt{}, false
}

// HasSolved reports whether any attempt at a task solved it.
func (l Log) HasSolved(t Task) bool {
	return slices.ContainsFunc(l.Attempts, func(a Attempt) bool { return a.Solved && a.Task == t })
}

// LatestUnfinished returns the task of that kind that was begun last, unless it is over.
func (l Log) LatestUnfinished(kind Kind) (Task, bool) {
	for _, a := range slices.Backward(l.Attempts) {
		if a.Kind == kind && a.Tried() {
			return a.Task, !a.Over()
		}
	}
	return Task{}, false
}

// firstAttempts yields, oldest first, the first attempt that was decided at each task of a kind.
func (l Log) firstAttempts(kind Kind) iter.Seq[Attempt] {
	return func(yield func(Attempt) bool) {
		seen := map[Task]bool{}
		for _, a := range l.Attempts {
			if a.Kind != kind || !a.decided() || seen[a.Task] {
				continue
			}
			seen[a.Task] = true
			if !yield(a) {
				return
			}
		}
	}
}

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
	for a := range l.firstAttempts(kind) {
		if a.Passed() && a.Begun != game.Earliest {
			marks[a.Task] = SolvedAtOnce
		}
	}
	return marks
}
