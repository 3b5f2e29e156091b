package training

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"

	"milligan/internal/record/game"
	"milligan/internal/record/merge"
	"milligan/internal/record/stats"
	"milligan/rules"
)

// A Mistake is a position in which the player made a losing move. One from format 2
// has only its Position, Game and At.
type Mistake struct {
	Position string     `json:"position"` // its text form
	Game     string     `json:"game"`     // the id of the game that it is from
	At       game.Stamp `json:"at"`       // when that game was played
	Found    stats.Date `json:"found,omitzero"`
	Move     rules.Move `json:"move,omitzero"`   // the one that lost
	Number   int        `json:"number,omitzero"` // of that move in the game, from 1
}

// Task returns the task of finding a better move.
func (m Mistake) Task() Task { return TaskAt(OwnMistake, m.Position) }

// TaskAt names a task that has no number by the text of its position.
func TaskAt(kind Kind, position string) Task {
	hash := fnv.New64a()
	hash.Write([]byte(position))
	return Task{Kind: kind, Name: fmt.Sprintf("%016x", hash.Sum64())}
}

func compareMistakes(a, b Mistake) int {
	return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.Position, b.Position), cmp.Compare(a.Game, b.Game))
}

// merge keeps the copy that was found first.
func (m Mistake) merge(other Mistake) Mistake {
	return merge.Greater(m, other, func(a, b Mistake) int {
		return cmp.Or(b.Found.Compare(a.Found), cmp.Compare(a.Number, b.Number), cmp.Compare(a.Move.String(), b.Move.String()))
	})
}

// intervals are the days until a mistake comes back, by how many times running it has been got right.
// After the last of them it is learned.
var intervals = [...]int{1, 3, 7}

// A Repetition is a mistake, and how far the player is with learning from it.
type Repetition struct {
	Mistake
	Tried bool
	Right int        // times running
	Due   stats.Date // zero once it is learned
}

// Learned reports whether the mistake has stopped coming back.
func (r Repetition) Learned() bool { return r.Right == len(intervals) }

// DueBy reports whether the mistake is to be played on that date.
func (r Repetition) DueBy(date stats.Date) bool { return !r.Learned() && !date.Before(r.Due) }

// after returns r once an attempt is taken into account. Getting it right before it is
// due shows nothing about remembering it, but a miss always starts it again.
func (r Repetition) after(a Attempt) Repetition {
	date := a.Date
	if date.IsZero() { // Format 2 kept no date, so it is taken to have been on time.
		date = r.Due
	}
	switch {
	case a.Failed():
		r.Right = 0
	case a.Solved && r.DueBy(date):
		r.Right++
	default:
		return r
	}
	r.Tried, r.Due = true, stats.Date{}
	if !r.Learned() {
		r.Due = date.AddDays(intervals[r.Right])
	}
	return r
}

// Repetitions returns each of the player's mistakes once, newest first.
func (l Log) Repetitions() []Repetition {
	all, index := make([]Repetition, 0, len(l.Mistakes)), make(map[Task]int, len(l.Mistakes))
	for _, m := range l.Mistakes {
		task := m.Task()
		if _, known := index[task]; !known {
			index[task] = len(all)
			found := cmp.Or(m.Found, stats.DateOf(m.At.Time().UTC()))
			all = append(all, Repetition{Mistake: m, Due: found.AddDays(intervals[0])})
		}
	}
	for _, a := range l.Attempts {
		if i, known := index[a.Task]; known {
			all[i] = all[i].after(a)
		}
	}
	slices.Reverse(all)
	return all
}
