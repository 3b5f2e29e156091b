// Package training keeps what a player has done to get better, and works out what
// they should do next.
//
// A [Log] holds only facts: attempts at exercises, the player's own mistakes, and
// what was found in each finished game. Ratings, due dates and the day's list are
// pure functions of it, so two devices that have merged their logs agree on them.
package training

import (
	"cmp"
	"slices"

	"milligan/internal/record/game"
	"milligan/internal/record/merge"
)

// A Log is all that is kept of a player's training. Its JSON is part of the save
// format. Its methods expect the order that Merge leaves it in.
type Log struct {
	Attempts []Attempt `json:"attempts,omitempty"` // oldest first
	Mistakes []Mistake `json:"mistakes,omitempty"` // oldest first
	Findings []Finding `json:"findings,omitempty"` // by the game's id
	Open     Open      `json:"open,omitzero"`
}

// Open says what the player last had open beside the table's game, so that a
// reload can resume it. Its Task is zero once they are back at the game.
type Open struct {
	Task
	Series Series     `json:"series,omitzero"`
	At     game.Stamp `json:"at"`
}

func compareOpen(a, b Open) int {
	return cmp.Or(cmp.Compare(a.At, b.At), a.Task.compare(b.Task), a.Series.compare(b.Series))
}

// IsZero reports whether the log is empty.
func (l Log) IsZero() bool {
	return len(l.Attempts)+len(l.Mistakes)+len(l.Findings) == 0 && l.Open == Open{}
}

// Merge returns what two logs come to, and changes neither. It is commutative,
// associative and idempotent.
func (l Log) Merge(other Log) Log { return Join(l, other) }

// Join merges any number of logs at once.
func Join(logs ...Log) Log { return Log{}.With(logs...) }

// With is Merge for a log that is in order already. It copies only the lists that the others add to.
func (l Log) With(others ...Log) Log {
	var more Log
	for _, other := range others {
		for _, a := range other.Attempts {
			more.Attempts = append(more.Attempts, a.trimmed())
		}
		more.Mistakes = append(more.Mistakes, other.Mistakes...)
		more.Findings = append(more.Findings, other.Findings...)
		l.Open = merge.Greater(l.Open, other.Open, compareOpen)
	}
	l.Attempts = merge.Into(l.Attempts, more.Attempts, compareAttempts, Attempt.merge)
	l.Mistakes = merge.Into(l.Mistakes, more.Mistakes, compareMistakes, Mistake.merge)
	l.Findings = merge.Into(l.Findings, more.Findings, compareGames, Finding.merge)
	return l
}

// Beyond returns the entries of a log that another lacks, or has otherwise.
func (l Log) Beyond(other Log) Log {
	return Log{
		Attempts: beyond(l.Attempts, other.Attempts, compareAttempts),
		Mistakes: beyond(l.Mistakes, other.Mistakes, compareMistakes),
		Findings: beyond(l.Findings, other.Findings, compareGames),
	}
}

func beyond[T comparable](list, other []T, compare func(a, b T) int) []T {
	return slices.DeleteFunc(slices.Clone(list), func(entry T) bool {
		i, found := slices.BinarySearchFunc(other, entry, compare)
		return found && other[i] == entry
	})
}

// Latest returns the latest Stamp in the log.
func (l Log) Latest() game.Stamp {
	latest := l.Open.At
	for _, a := range l.Attempts {
		latest = max(latest, a.Begun, a.Changed)
	}
	for _, m := range l.Mistakes {
		latest = max(latest, m.At)
	}
	for _, f := range l.Findings {
		latest = max(latest, f.Changed)
	}
	return latest
}

func last[T any](n int, list []T) []T { return list[max(0, len(list)-n):] }
