package training

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/count"
	"milligan/internal/record/stats"
)

// A Plan is how far a player has come, and what they are to do next.
type Plan struct {
	Units           []Unit // the path, in order
	Today, Tomorrow Steps

	Catalog advice.Catalog
	Marks   map[int]Mark // of the puzzles, by number
	Missed  []int        // the puzzles to try again, in order

	// Of the mistakes, so many are still to be learned, and so many of those are due.
	Unlearned, Due int
	NextMistake    Task // the newest that is due, or else the newest to be learned
	mistakes       []Repetition
}

// Plan works out the plan for a date. Losing is the technique for want of which
// the player has lately lost the most games, if there is one.
func (l Log) Plan(today stats.Date, catalog advice.Catalog, losing advice.Technique) Plan {
	p := Plan{Catalog: catalog, Marks: l.marks(), Missed: l.missedPuzzles(catalog), mistakes: l.Repetitions()}
	for _, r := range p.mistakes {
		if r.Learned() {
			continue
		}
		if p.Unlearned == 0 || p.Due == 0 && r.DueBy(today) {
			p.NextMistake = r.Task()
		}
		p.Unlearned++
		if r.DueBy(today) {
			p.Due++
		}
	}
	solved := map[advice.Technique]int{}
	for number, mark := range p.Marks {
		if mark >= SolvedSlowly {
			solved[listing(catalog, number).Technique]++
		}
	}
	for _, technique := range advice.Techniques() {
		p.Units = append(p.Units, l.unit(technique, solved[technique]))
	}
	weakest := l.weakest(catalog, losing)
	p.Today, p.Tomorrow = p.day(l.doneOn(today, catalog), today, weakest), p.day(nil, today.AddDays(1), weakest)
	return p
}

// A Step is an exercise of a unit, or of a day.
type Step struct {
	Task                       // with no Number, if the puzzle or ending is still to be chosen
	Technique advice.Technique // that it practises, if any
	Done      bool
}

// Steps are exercises in the order in which to take them.
type Steps []Step

// Next returns the index of the first step that is not done, or -1.
func (s Steps) Next() int { return slices.IndexFunc(s, func(step Step) bool { return !step.Done }) }

// AllDone reports whether no step is left.
func (s Steps) AllDone() bool { return s.Next() < 0 }

// Done returns how many are done.
func (s Steps) Done() int { return count.Where(s, func(step Step) bool { return step.Done }) }

// Of returns those of a kind.
func (s Steps) Of(kind Kind) Steps { return s.only(func(step Step) bool { return step.Kind == kind }) }

func (s Steps) only(keep func(Step) bool) Steps {
	return slices.DeleteFunc(slices.Clone(s), func(step Step) bool { return !keep(step) })
}

func (s Steps) has(t Task) bool {
	return slices.ContainsFunc(s, func(step Step) bool { return step.Task == t })
}

const puzzlesAUnit = 5

// A Unit teaches a technique: by its lesson, puzzles whose trap it is, and an ending in which it
// matters. Each is done once it is solved, with whatever help and wherever it was opened.
type Unit struct {
	Technique advice.Technique
	Steps
}

func (l Log) unit(technique advice.Technique, puzzlesSolved int) Unit {
	lesson, ending := Task{Kind: Lesson, Name: string(technique)}, Task{Kind: Ending, Number: technique.Ending()}
	steps := Steps{{lesson, technique, l.HasSolved(lesson)}}
	for i := range puzzlesAUnit {
		steps = append(steps, Step{Task{Kind: Puzzle}, technique, i < puzzlesSolved})
	}
	return Unit{technique, append(steps, Step{ending, technique, l.HasSolved(ending)})}
}

// Unit returns a technique's unit, which has no steps in a plan that lacks it.
func (p Plan) Unit(technique advice.Technique) Unit {
	if i := slices.IndexFunc(p.Units, func(u Unit) bool { return u.Technique == technique }); i >= 0 {
		return p.Units[i]
	}
	return Unit{}
}

// Mistake returns the mistake that a task is, or the zero Repetition.
func (p Plan) Mistake(t Task) Repetition {
	if i := slices.IndexFunc(p.mistakes, func(r Repetition) bool { return r.Task() == t }); i >= 0 {
		return p.mistakes[i]
	}
	return Repetition{}
}
