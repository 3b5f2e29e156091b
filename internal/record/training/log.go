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
	"time"

	"milligan/internal/record/game"
	"milligan/internal/record/stats"
)

// The limits on a Log's lists. Beyond them the oldest entries are dropped.
const (
	MaxAttempts = 100_000 // ten a day for 27 years
	MaxMistakes = 100
	MaxFindings = 100_000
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
	all.Attempts = last(MaxAttempts, unite(all.Attempts, compareAttempts, Attempt.merge))
	all.Mistakes = last(MaxMistakes, unite(all.Mistakes, compareMistakes, Mistake.merge))
	all.Findings = unite(all.Findings, compareGames, Finding.merge)
	if len(all.Findings) > MaxFindings {
		slices.SortFunc(all.Findings, compareFindings)
		all.Findings = last(MaxFindings, all.Findings)
		slices.SortFunc(all.Findings, compareGames)
	}
	return all
}

// Parts splits a log into small ones that [Join] puts together again, each under a
// name that is safe for a file. The long lists are split by week, so a move in an
// exercise rewrites only that week's attempts.
func (l Log) Parts() map[string]Log {
	parts := map[string]Log{}
	for _, a := range l.Attempts {
		name := "attempts-" + monday(utcDate(a.Begun)).String()
		parts[name] = Log{Attempts: append(parts[name].Attempts, a)}
	}
	for _, f := range l.Findings {
		name := "findings-" + monday(utcDate(f.Changed)).String()
		parts[name] = Log{Findings: append(parts[name].Findings, f)}
	}
	if len(l.Mistakes) > 0 {
		parts["mistakes"] = Log{Mistakes: l.Mistakes}
	}
	if l.Open != (Open{}) {
		parts["open"] = Log{Open: l.Open}
	}
	return parts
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
	slices.SortStableFunc(list, compare) // It is the quicker sort for a list that is nearly in order.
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

func last[T any](n int, list []T) []T { return list[max(0, len(list)-n):] }

func greater[T any](a, b T, compare func(a, b T) int) T {
	if compare(a, b) < 0 {
		return b
	}
	return a
}

func utcDate(s game.Stamp) stats.Date { return stats.DateOf(s.Time().UTC()) }

// monday returns the first day of a date's week.
func monday(d stats.Date) stats.Date {
	return d.AddDays(-int(d.Time().Weekday()+7-time.Monday) % 7)
}
