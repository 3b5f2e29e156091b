package dialogs

import (
	"math/rand/v2"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/advisor"
	"milligan/internal/coach/exercise"
	"milligan/internal/coach/lessons"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/ui"
	"milligan/sprites"
)

// Course opens exercises, and leads from each to the next. What comes next follows from the
// exercise's series and the player's plan alone, so it is the same after a reload.
type Course struct{ *Env }

// A kind is how the course shows, opens and scores one kind of exercise.
type kind struct {
	name words.Message
	icon sprites.Icon
	// open calls start once it has the task. It chooses a puzzle or an ending that has no number.
	open func(e *Env, plan training.Plan, step training.Step, start func(exercise.Task))
	// result says what an attempt that is over has done to the player's record. It is nil if that is nothing.
	result func(*Env, training.Attempt) string
}

var kinds = map[training.Kind]kind{
	training.Lesson:     {words.ALesson, sprites.IconLesson, openLesson, nil},
	training.Puzzle:     {words.APuzzle, sprites.IconPuzzle, openPuzzle, ratingChange},
	training.Ending:     {words.AnEnding, sprites.IconFlag, openEnding, func(e *Env, _ training.Attempt) string { return endingsScore(e) }},
	training.OwnMistake: {words.AMistake, sprites.IconRewind, openMistake, mistakeResult},
}

// The names of the series, which are saved.
const (
	ofToday    = "today"
	ofUnit     = "unit"    // of the series' Theme
	ofPuzzles  = "puzzles" // on its Theme, if it has one
	ofMissed   = "missed"
	ofEndings  = "endings"
	ofMistakes = "mistakes"
)

// steps returns the steps of a series as the plan now has them, and the dialog at which it ends.
func (c Course) steps(plan training.Plan, s training.Series) (steps training.Steps, end Dialog) {
	theme := advice.Technique(s.Theme)
	switch s.Name {
	case ofToday:
		return plan.Today, today
	case ofUnit:
		return plan.Unit(theme).Steps, path
	case ofEndings:
		return training.Steps{{Task: training.Task{Kind: training.Ending}}}, today
	case ofMissed:
		if len(plan.Missed) > 0 {
			steps = training.Steps{{Task: training.Task{Kind: training.Puzzle, Number: plan.Missed[0]}}}
		}
		return steps, puzzleMenu
	case ofMistakes:
		if plan.Due > 0 {
			steps = training.Steps{{Task: plan.NextMistake}}
		}
		return steps, today
	}
	return training.Steps{{Task: training.Task{Kind: training.Puzzle}, Technique: theme}}, puzzleMenu
}

// goOn returns the action of opening the next step of a series or, when none is left, its dialog.
func (c Course) goOn(s training.Series) func() {
	return func() {
		c.withPlan(func(plan training.Plan) {
			if steps, end := c.steps(plan, s); steps.AllDone() {
				c.Screens.Play()
				c.Stack.Close()
				c.Open(end)
			} else {
				c.openStep(s.Name, steps, steps.Next())
			}
		})
	}
}

func (c Course) openStep(series string, steps training.Steps, index int) {
	s := training.Series{Name: series, Theme: string(steps[index].Technique)}
	if len(steps) > 1 {
		s.Step, s.Steps = index+1, len(steps)
	}
	c.open(steps[index].Task, s)
}

// open opens a task as part of a series.
func (c Course) open(task training.Task, s training.Series) {
	c.withPlan(func(plan training.Plan) {
		if s.Name == ofToday { // After a reload it may be another day.
			s.Step, s.Steps = min(plan.Today.Done()+1, len(plan.Today)), len(plan.Today)
		}
		kinds[task.Kind].open(c.Env, plan, training.Step{Task: task, Technique: advice.Technique(s.Theme)}, func(x exercise.Task) {
			x.Series = s
			c.Screens.Exercise(x, ui.Action{Label: c.Say(words.NextExercise), Do: c.goOn(s)})
		})
	})
}

// Reopen opens an exercise in its series, in place of any dialogs.
func (c Course) Reopen(task training.Task, s training.Series) {
	if _, known := kinds[task.Kind]; !known {
		return
	}
	c.Stack.Close()
	lesson := slices.IndexFunc(lessons.OnRules(), func(l lessons.Lesson) bool { return string(l.ID) == task.Name })
	if lesson >= 0 {
		c.OpenLesson(lesson)
	} else {
		c.open(task, s)
	}
}

// Result says what an attempt that is over has done to the player's rating, score or mistake.
func (c Course) Result(a training.Attempt) string {
	if result := kinds[a.Kind].result; result != nil {
		return result(c.Env, a)
	}
	return ""
}

func openLesson(_ *Env, _ training.Plan, step training.Step, start func(exercise.Task)) {
	if lesson, ok := lessons.For(advice.Technique(step.Name)); ok {
		start(exercise.OfLesson(lesson))
	}
}

func openPuzzle(e *Env, plan training.Plan, step training.Step, start func(exercise.Task)) {
	number := step.Number
	if number == 0 {
		number = e.Training.Log().NextPuzzle(plan.Catalog, training.Wish{Technique: step.Technique, Effort: e.Profile.Settings().PuzzleEffort}, e.Today())
	}
	d := ui.Dialog{Name: "puzzle-link", Title: e.Say(words.PuzzleNumber, number), Focus: "close"}
	if number < 1 || number > len(plan.Catalog) {
		d.Problem = e.Say(words.NoSuchPuzzle, len(plan.Catalog))
		d.Body = ui.Problem(d.Problem)
		e.Open(func(*Env) ui.Dialog { return d })
		return
	}
	fetch(e, d, func() *advisor.Job[advice.Puzzle] { return e.Advisor.Puzzle(number) }, func(p advice.Puzzle) { start(exercise.OfPuzzle(p)) })
}

func openEnding(e *Env, _ training.Plan, step training.Step, start func(exercise.Task)) {
	number := step.Number
	if number == 0 {
		number = e.Training.Log().NextEnding(e.Today(), rand.Uint64())
	}
	d := ui.Dialog{Name: "ending-link", Title: e.Say(words.EndingNumber, number), Focus: "close"}
	fetch(e, d, func() *advisor.Job[rules.Position] { return e.Advisor.Ending(number) }, func(p rules.Position) { start(exercise.OfEnding(number, p)) })
}

func openMistake(e *Env, plan training.Plan, step training.Step, start func(exercise.Task)) {
	m := plan.Mistake(step.Task).Mistake
	loaded, _ := e.Games.Catalog().Load(m.Game) // Its position is enough, should its game be gone.
	if task, err := exercise.OfMistake(m, loaded.Played()); err != nil {
		e.Report(err)
	} else {
		start(task)
	}
}

func mistakeResult(e *Env, a training.Attempt) string {
	switch m := e.Training.Plan().Answer.Mistake(a.Task); {
	case m.Learned():
		return e.Say(words.MistakeLearned)
	case m.Tried:
		return e.Say(words.MistakeComesBack, m.Due.Time())
	}
	return ""
}
