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

// open opens a task as part of a series. It chooses a puzzle or an ending that has no number.
func (c Course) open(task training.Task, s training.Series) {
	c.withPlan(func(plan training.Plan) {
		if s.Name == ofToday { // After a reload it may be another day.
			s.Step, s.Steps = min(plan.Today.Done()+1, len(plan.Today)), len(plan.Today)
		}
		start := func(x exercise.Task) {
			x.Series = s
			c.Screens.Exercise(x, ui.Action{Label: c.Say(words.NextExercise), Icon: sprites.IconNext, Do: c.goOn(s)})
		}
		switch task.Kind {
		case training.Lesson:
			if lesson, ok := lessons.For(advice.Technique(task.Name)); ok {
				start(exercise.OfLesson(lesson))
			}
		case training.Puzzle:
			c.openPuzzle(plan.Catalog, task.Number, advice.Technique(s.Theme), start)
		case training.Ending:
			c.openEnding(task.Number, start)
		case training.OwnMistake:
			c.openMistake(plan.Mistake(task).Mistake, start)
		}
	})
}

func (c Course) openPuzzle(catalog advice.Catalog, number int, theme advice.Technique, start func(exercise.Task)) {
	if number == 0 {
		number = c.Training.Log().NextPuzzle(catalog, training.Wish{Technique: theme, Effort: c.Profile.Settings().PuzzleEffort}, c.Today())
	}
	d := ui.Dialog{Name: "puzzle-link", Title: c.Say(words.PuzzleNumber, number), Focus: "close"}
	if number < 1 || number > len(catalog) {
		d.Problem = c.Say(words.NoSuchPuzzle, len(catalog))
		d.Body = ui.Problem(d.Problem)
		c.Open(func(*Env) ui.Dialog { return d })
		return
	}
	fetch(c.Env, d, func() *advisor.Job[advice.Puzzle] { return c.Advisor.Puzzle(number) }, func(p advice.Puzzle) { start(exercise.OfPuzzle(p)) })
}

func (c Course) openEnding(number int, start func(exercise.Task)) {
	if number == 0 {
		number = c.Training.Log().NextEnding(c.Today(), rand.Uint64())
	}
	d := ui.Dialog{Name: "ending-link", Title: c.Say(words.EndingNumber, number), Focus: "close"}
	fetch(c.Env, d, func() *advisor.Job[rules.Position] { return c.Advisor.Ending(number) }, func(p rules.Position) { start(exercise.OfEnding(number, p)) })
}

func (c Course) openMistake(m training.Mistake, start func(exercise.Task)) {
	loaded, _ := c.Games.Catalog().Load(m.Game) // Its position is enough, should its game be gone.
	if task, err := exercise.OfMistake(m, loaded.Played()); err != nil {
		c.Report(err)
	} else {
		start(task)
	}
}

// Reopen opens an exercise in its series, in place of any dialogs.
func (c Course) Reopen(task training.Task, s training.Series) {
	if task.Kind == "" {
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
	switch a.Kind {
	case training.Puzzle:
		return ratingChange(c.Env, a)
	case training.Ending:
		return endingsScore(c.Env)
	case training.OwnMistake:
		if r := c.Training.Plan().Answer.Mistake(a.Task); r.Learned() {
			return c.Say(words.MistakeLearned)
		} else if r.Tried {
			return c.Say(words.MistakeComesBack, r.Due.Time())
		}
	}
	return ""
}
