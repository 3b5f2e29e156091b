// Package training keeps what a player has done to get better, and works out what
// they should do next.
//
// A [Log] holds only facts: attempts at exercises, the player's own mistakes, and
// what was found in each finished game. Ratings, due dates and the day's list are
// pure functions of it, so two devices that have merged their logs agree on them.
package training

import (
	"cmp"
	"fmt"
	"slices"

	"milligan/internal/record/game"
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
func Join(logs ...Log) Log {
	var all Log
	for _, l := range logs {
		all.Attempts = append(all.Attempts, l.Attempts...)
		all.Mistakes = append(all.Mistakes, l.Mistakes...)
		all.Findings = append(all.Findings, l.Findings...)
		all.Open = greater(all.Open, l.Open, compareOpen)
	}
	for i, a := range all.Attempts {
		all.Attempts[i] = a.trimmed()
	}
	all.Attempts = unite(all.Attempts, compareAttempts, Attempt.merge)
	all.Mistakes = unite(all.Mistakes, compareMistakes, Mistake.merge)
	all.Findings = unite(all.Findings, compareGames, Finding.merge)
	return all
}

// With is Merge for a long log that is in order already. It copies only the lists that more adds to.
func (l Log) With(more Log) Log {
	more = Join(more)
	return Log{
		Attempts: weave(l.Attempts, more.Attempts, compareAttempts, Attempt.merge),
		Mistakes: weave(l.Mistakes, more.Mistakes, compareMistakes, Mistake.merge),
		Findings: weave(l.Findings, more.Findings, compareGames, Finding.merge),
		Open:     greater(l.Open, more.Open, compareOpen),
	}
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

// Entries yields each attempt, mistake and finding as a log of its own, under a
// name that any copy of it has too. Entries with the same stamp share a name.
func (l Log) Entries(yield func(name string, entry Log) bool) {
	for i, a := range l.Attempts {
		if !yield(fmt.Sprint("attempts/", a.Begun), Log{Attempts: l.Attempts[i : i+1]}) {
			return
		}
	}
	for i, m := range l.Mistakes {
		if !yield(fmt.Sprint("mistakes/", m.At), Log{Mistakes: l.Mistakes[i : i+1]}) {
			return
		}
	}
	for i, f := range l.Findings {
		if !yield("findings/"+f.Game, Log{Findings: l.Findings[i : i+1]}) {
			return
		}
	}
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

// unite sorts a list in place, and merges the entries that compare as equal.
func unite[T any](list []T, compare func(a, b T) int, merge func(a, b T) T) []T {
	slices.SortFunc(list, compare)
	united := list[:0]
	for _, entry := range list {
		if i := len(united) - 1; i >= 0 && compare(united[i], entry) == 0 {
			united[i] = merge(united[i], entry)
		} else {
			united = append(united, entry)
		}
	}
	return united
}

// weave merges a few entries into a long list. Both are in order, and neither is changed.
func weave[T any](long, few []T, compare func(a, b T) int, merge func(a, b T) T) []T {
	if len(few) == 0 {
		return long
	}
	woven := make([]T, 0, len(long)+len(few))
	for _, entry := range few {
		i, found := slices.BinarySearchFunc(long, entry, compare)
		woven, long = append(woven, long[:i]...), long[i:]
		if found {
			entry, long = merge(long[0], entry), long[1:]
		}
		woven = append(woven, entry)
	}
	return append(woven, long...)
}

func last[T any](n int, list []T) []T { return list[max(0, len(list)-n):] }

func greater[T any](a, b T, compare func(a, b T) int) T {
	if compare(a, b) < 0 {
		return b
	}
	return a
}
