package training

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/record/stats"
)

// A day's steps take about ten minutes. A puzzle is commonly 6 moves long, a mistake 24 and
// an ending 70, so an ending takes the room of several steps.
const (
	stepsADay    = 5
	mistakesADay = 2 // of those steps, at most
	endingSize   = 3
)

// size returns how much of a day some steps take up.
func (s Steps) size() int { return len(s) + (endingSize-1)*len(s.Of(Ending)) }

// day fills up the steps that are done on a date: from the path, or after it with practice,
// and then with the mistakes that are due.
func (p Plan) day(done Steps, date stats.Date, weakest advice.Technique) Steps {
	mistakes := withDueMistakes(last(mistakesADay, done.Of(OwnMistake)), p.mistakes, date)
	room := stepsADay - len(mistakes)
	steps := done.only(func(s Step) bool { return s.Kind != OwnMistake })
	for _, unit := range p.Units {
		// An ending that has just been lost waits for another day.
		steps = append(steps, unit.only(func(s Step) bool { return !s.Done && !done.has(s.Task) })...)
	}
	for steps.size() < room {
		steps = append(steps, practice(steps, room, weakest))
	}
	for steps.size() > room {
		steps = steps[:len(steps)-1]
	}
	steps = slices.Concat(steps, mistakes)
	return slices.Concat(steps.only(func(s Step) bool { return s.Done }), steps.only(func(s Step) bool { return !s.Done }))
}

// practice returns the step after some others, on a day when the path has run out: puzzles
// on the weakest technique, with one of another for a change, and last an ending if there is room.
func practice(earlier Steps, room int, weakest advice.Technique) Step {
	const change = 2
	switch {
	case len(earlier) > 0 && earlier.size()+endingSize == room:
		return Step{Task: Task{Kind: Ending}}
	case len(earlier) == change:
		return Step{Task: Task{Kind: Puzzle}}
	}
	return Step{Task: Task{Kind: Puzzle}, Technique: weakest}
}

// withDueMistakes fills up a day's mistakes. Those that were last got right go before new ones, or
// a player who loses often would never learn any. Those that were missed take turns at one place.
func withDueMistakes(steps Steps, all []Repetition, date stats.Date) Steps {
	var right, missed, fresh []*Repetition
	for i := range all {
		switch r := &all[i]; {
		case !r.DueBy(date):
		case r.Right > 0:
			right = append(right, r)
		case r.Tried:
			missed = append(missed, r)
		default:
			fresh = append(fresh, r)
		}
	}
	slices.SortStableFunc(missed, func(a, b *Repetition) int { return a.Due.Compare(b.Due) })
	first := 0
	if len(steps) == 0 {
		first = min(len(missed), 1)
	}
	for _, r := range slices.Concat(missed[:first], right, fresh, missed[first:]) {
		if len(steps) == mistakesADay {
			break
		}
		steps = append(steps, Step{Task: r.Task()})
	}
	return steps
}

// doneOn returns the steps that were done on a date. One is done once it is over, however
// it went and wherever it was opened, so that a day can always be finished.
func (l Log) doneOn(date stats.Date, catalog advice.Catalog) (done Steps) {
	for _, a := range l.Attempts {
		if a.Date != date || !a.isPractice() || done.has(a.Task) {
			continue
		}
		// A lesson on the rules is no step of the path.
		if technique := techniqueOf(a.Task, catalog); technique != "" || a.Kind != Lesson {
			done = append(done, Step{a.Task, technique, true})
		}
	}
	return done
}

func techniqueOf(t Task, catalog advice.Catalog) advice.Technique {
	if t.Kind == Puzzle {
		return listing(catalog, t.Number).Technique
	}
	for _, technique := range advice.Techniques() {
		if t == (Task{Kind: Lesson, Name: string(technique)}) || t == (Task{Kind: Ending, Number: technique.Ending()}) {
			return technique
		}
	}
	return ""
}

// isPractice reports whether the attempt is over, and is not part of a review.
func (a Attempt) isPractice() bool { return a.Over() && a.Kind != Decision && a.Kind != Try }

// A Streak is days running on which the player has practised.
type Streak struct {
	Days  int
	Waits bool // for today's practice, and ends without it
}

// Streak returns the streak as it stands on a date.
func (l Log) Streak(today stats.Date) Streak {
	practised := map[stats.Date]bool{}
	for _, a := range l.Attempts {
		if a.isPractice() {
			practised[a.Date] = true
		}
	}
	days := stats.DaysRunning(today, func(date stats.Date) bool { return practised[date] })
	return Streak{days, days > 0 && !practised[today]}
}
