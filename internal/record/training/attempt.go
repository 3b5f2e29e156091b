package training

import (
	"cmp"
	"slices"

	"milligan/internal/record/game"
	"milligan/internal/record/merge"
	"milligan/internal/record/stats"
	"milligan/solve"
)

// A Kind is a sort of Task.
type Kind string

// The kinds, with the fields of a Task that say which one it is.
const (
	Lesson     Kind = "lesson"   // on the rules, or on a technique: Name
	Puzzle     Kind = "puzzle"   // an ending with a trap: Number
	Ending     Kind = "ending"   // a whole game from its last deal, with a few lives: Number
	OwnMistake Kind = "mistake"  // where the player once made a losing move: [TaskAt]
	Decision   Kind = "decision" // a move to better, in a game that is being reviewed: [TaskAt]
	Try        Kind = "try"      // any position of that game: [TaskAt], but in an Open as for its Review
	Review     Kind = "review"   // of the game whose id is Name, after Number moves
)

// kinds are all that a save may hold.
var kinds = []Kind{Lesson, Puzzle, Ending, OwnMistake, Decision, Try, Review}

// A Task names something that a player does beside their game.
type Task struct {
	Kind   Kind   `json:"kind,omitzero"`
	Number int    `json:"number,omitzero"`
	Name   string `json:"name,omitzero"`
}

func (t Task) compare(other Task) int {
	return cmp.Or(cmp.Compare(t.Kind, other.Kind), cmp.Compare(t.Number, other.Number), cmp.Compare(t.Name, other.Name))
}

// A Series is what an exercise is played as a part of, which decides what comes after it.
type Series struct {
	Name  string `json:"name,omitzero"`
	Theme string `json:"theme,omitzero"` // the technique that it practises
	Step  int    `json:"step,omitzero"`  // the exercise's place in it, from 1
	Steps int    `json:"steps,omitzero"` // zero if it has no end
}

func (s Series) compare(other Series) int {
	return cmp.Or(cmp.Compare(s.Name, other.Name), cmp.Compare(s.Theme, other.Theme), cmp.Compare(s.Step, other.Step), cmp.Compare(s.Steps, other.Steps))
}

// Lives is how many losing moves lose an ending.
const Lives = 3

// An Attempt is one go at a task. Its Task and Begun tell it from all others.
type Attempt struct {
	Task
	Begun   game.Stamp  `json:"begun"`
	Changed game.Stamp  `json:"changed,omitzero"`
	Date    stats.Date  `json:"date,omitzero"`   // where the player was, at the latest change
	Rating  int         `json:"rating,omitzero"` // a puzzle's, at the time
	Level   solve.Level `json:"level,omitzero"`  // an ending's

	Moves   game.Packed `json:"moves,omitzero"` // so far; not kept once the attempt is over
	Misses  int         `json:"misses,omitzero"`
	Hints   int         `json:"hints,omitzero"`
	Solved  bool        `json:"solved,omitzero"`
	GivenUp bool        `json:"givenUp,omitzero"`
}

// SolvedBefore returns the attempt that stands for a task which format 2 has as
// solved. That format does not say when, or with what help.
func SolvedBefore(t Task) Attempt { return Attempt{Task: t, Begun: game.Earliest, Solved: true} }

// HasLives reports whether a losing move only costs a life. In any other kind it fails the attempt.
func (k Kind) HasLives() bool { return k == Ending }

// Over reports whether there is nothing left to play.
func (a Attempt) Over() bool { return a.Solved || a.GivenUp || a.Kind.HasLives() && a.Misses >= Lives }

// Failed reports whether the attempt counts against the player, though it may go on.
// With lives, only losing them all does that, or giving up. Otherwise a hint or a losing move does.
func (a Attempt) Failed() bool {
	if a.Kind.HasLives() {
		return a.GivenUp || a.Misses >= Lives
	}
	return a.GivenUp || a.Hints > 0 || a.Misses > 0
}

// Passed reports whether the task was solved with no hint, and without failing.
// So an ending that is won with a hint has neither passed nor failed.
func (a Attempt) Passed() bool { return a.Solved && a.Hints == 0 && !a.Failed() }

// Tried reports whether the player did more than look at the task.
func (a Attempt) Tried() bool { return a.Changed != 0 || a.Moves != "" || a.decided() }

// GoesOn reports whether opening the task on a date takes up this attempt. A failed
// one ends with its day, so that it cannot spoil another day's try.
func (a Attempt) GoesOn(date stats.Date) bool {
	return a.Tried() && !a.Over() && (!a.Failed() || a.Date == date)
}

func (a Attempt) decided() bool { return a.Solved || a.Failed() }

func (a Attempt) trimmed() Attempt {
	if a.Over() {
		a.Moves = ""
	}
	return a
}

func compareAttempts(a, b Attempt) int {
	if a.Begun != b.Begun {
		return cmp.Compare(a.Begun, b.Begun)
	}
	return a.Task.compare(b.Task)
}

// merge keeps the copy that ended first, as nothing done later can change how it went.
// Otherwise it keeps the later moves, and every miss and hint that either copy knows of.
func (a Attempt) merge(other Attempt) Attempt {
	switch {
	case a.endedBefore(other):
		return a.trimmed()
	case other.endedBefore(a):
		return other.trimmed()
	}
	if cmp.Or(cmp.Compare(a.Changed, other.Changed), cmp.Compare(a.Moves, other.Moves)) < 0 {
		a.Changed, a.Moves = other.Changed, other.Moves
	}
	a.Date = merge.Greater(a.Date, other.Date, stats.Date.Compare)
	a.Rating, a.Level = max(a.Rating, other.Rating), max(a.Level, other.Level)
	a.Misses, a.Hints = max(a.Misses, other.Misses), max(a.Hints, other.Hints)
	a.Solved, a.GivenUp = a.Solved || other.Solved, a.GivenUp || other.GivenUp
	return a.trimmed()
}

func (a Attempt) endedBefore(other Attempt) bool {
	return a.Over() && (!other.Over() || a.Changed < other.Changed)
}

// LastAttempt returns the attempt at a task that was begun last, or the zero Attempt.
func (l Log) LastAttempt(t Task) Attempt {
	for _, a := range slices.Backward(l.Attempts) {
		if a.Task == t {
			return a
		}
	}
	return Attempt{}
}
