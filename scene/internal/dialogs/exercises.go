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

// A fetch is something that a dialog needs from the solver, and can ask for again.
type fetch[T any] struct {
	ask func() *advisor.Job[T]
	job *advisor.Job[T]
}

func newFetch[T any](ask func() *advisor.Job[T]) *fetch[T] { return &fetch[T]{ask, ask()} }

// answer returns what has come. Until it has, it makes the dialog say that it is on its way, or why not.
func (f *fetch[T]) answer(e *Env, d *ui.Dialog, waiting words.Message) (T, bool) {
	state := f.job.State()
	switch {
	case state.Err != nil:
		d.Problem = e.Language.Reason(state.Err)
		d.Body = solverProblem(e, d.Problem, func() { f.job = f.ask() })
	case !state.Answered:
		d.Body, d.Waiting = ui.Caption(e.Say(waiting)), true
	}
	return state.Answer, state.Answered
}

func solverProblem(e *Env, problem string, retry func()) ui.Widget {
	return ui.Column(ui.Gap, ui.Problem(problem), ui.Action{ID: "retry", Label: e.Say(words.TryAgain), Icon: sprites.IconRestart, Do: retry}.Button())
}

// startInstead makes a dialog that has only been waiting give way to an exercise.
func (e *Env) startInstead(d *ui.Dialog, task exercise.Task, next ui.Action) {
	d.Body, d.Waiting = ui.Space(0), true
	d.Then = func() {
		e.Stack.Pop()
		e.Screens.Exercise(task, next)
	}
}

func (e *Env) onward(label words.Message, do func()) ui.Action {
	return ui.Action{Label: e.Say(label), Icon: sprites.IconNext, Do: do}
}

// openPuzzle opens the puzzle that choose picks, as soon as the puzzles have come.
func (e *Env) openPuzzle(title string, choose func([]advice.Puzzle) int, next ui.Action) {
	list := newFetch(e.Coach.Puzzles)
	e.Open(func(e *Env) ui.Dialog {
		d := ui.Dialog{Name: "puzzle-link", Title: title, Focus: "close"}
		all, ok := list.answer(e, &d, words.PuzzlesLoading)
		if !ok {
			return d
		}
		number := choose(all)
		if i := slices.IndexFunc(all, func(p advice.Puzzle) bool { return p.Number == number }); i >= 0 {
			e.startInstead(&d, exercise.OfPuzzle(all[i]), next)
		} else {
			d.Problem = e.Say(words.NoSuchPuzzle, len(all))
			d.Body = ui.Problem(d.Problem)
		}
		return d
	})
}

// OpenPuzzle opens a numbered puzzle, which leads on to rated ones.
func (e *Env) OpenPuzzle(number int) {
	e.Stack.Close()
	e.openNumbered(number, e.nextPuzzle(""))
}

func (e *Env) openNumbered(number int, next ui.Action) {
	e.openPuzzle(e.Say(words.PuzzleNumber, number), func([]advice.Puzzle) int { return number }, next)
}

// openRated opens the puzzle that best suits the player: of one technique, unless that is none.
func (e *Env) openRated(technique advice.Technique, next ui.Action) {
	e.openPuzzle(e.Say(words.Puzzles), func(all []advice.Puzzle) int { return e.bestPuzzle(all, technique) }, next)
}

func (e *Env) bestPuzzle(all []advice.Puzzle, technique advice.Technique) int {
	var offers []training.Offer
	for _, p := range all {
		if practises(p, technique) {
			offers = append(offers, training.Offer{Number: p.Number, Rating: p.Rating, Technique: string(p.Techniques[0])})
		}
	}
	return e.Training.Log().NextPuzzle(offers)
}

// nextPuzzle opens one rated puzzle after another.
func (e *Env) nextPuzzle(technique advice.Technique) ui.Action {
	return e.onward(words.PuzzleNext, func() { e.openRated(technique, e.nextPuzzle(technique)) })
}

func (e *Env) openEnding(number int, next ui.Action) {
	made := newFetch(func() *advisor.Job[rules.Position] { return e.Coach.Ending(number) })
	e.Open(func(e *Env) ui.Dialog {
		d := ui.Dialog{Name: "ending-link", Title: e.Say(words.EndingNumber, number), Focus: "close"}
		if start, ok := made.answer(e, &d, words.EndingMaking); ok {
			e.startInstead(&d, exercise.OfEnding(number, start), next)
		}
		return d
	})
}

// OpenEnding opens a numbered ending, which leads on to others at the player's level.
func (e *Env) OpenEnding(number int) {
	e.Stack.Close()
	e.openEnding(number, e.nextEnding())
}

// endingToPlay returns the ending that was left half done, or else a new one at the player's level.
func (e *Env) endingToPlay() int {
	log := e.Training.Log()
	if task, ok := log.LatestUnfinished(training.Ending); ok {
		return task.Number
	}
	return advice.EndingAt(log.EndingLevel(), rand.Uint64())
}

func (e *Env) nextEnding() ui.Action {
	return e.onward(words.EndingNext, func() { e.openEnding(e.endingToPlay(), e.nextEnding()) })
}

// openMistake starts from the mistake's game, if that still leads to it. It is help
// with that game's cards, so it asks first if they are on the table.
func (e *Env) openMistake(m training.Mistake, next ui.Action) {
	loaded, _ := e.Games.Catalog().Load(m.Game) // Its position is enough.
	task, err := exercise.OfMistake(m, loaded.Played())
	if err != nil {
		e.Report(err)
		return
	}
	play := ui.Action{Label: e.Say(words.PlayDeal), Icon: sprites.IconPlay, Primary: true, Do: func() { e.Screens.Exercise(task, next) }}
	from, _ := e.Games.Catalog().Record(m.Game)
	if onTable := e.Table.Game().Record(); !from.Deal.IsZero() && onTable.Deal == from.Deal && onTable.Win.IsZero() && !onTable.Helped {
		e.Open(confirm(e.Say(words.AMistake), e.Say(words.MistakeIsHelp), play))
		return
	}
	play.Do()
}

// Reopen opens again the exercise that the player had open, unless they had finished it.
// Where it was opened from is not saved, so it leads on through the day's list if it is next there.
func (e *Env) Reopen(task training.Task) {
	log := e.Training.Log()
	next := func(usual ui.Action) ui.Action {
		if e.isNextChore(task) {
			return e.onToNextChore()
		}
		return usual
	}
	switch task.Kind {
	case training.Puzzle:
		e.Stack.Close()
		e.openNumbered(task.Number, next(e.nextPuzzle("")))
	case training.Ending:
		e.Stack.Close()
		e.openEnding(task.Number, next(e.nextEnding()))
	case training.OwnMistake:
		if i := slices.IndexFunc(log.Mistakes, func(m training.Mistake) bool { return m.Task() == task }); i >= 0 {
			e.openMistake(log.Mistakes[i], next(ui.Action{}))
		}
	case training.Lesson:
		if i := slices.IndexFunc(lessons.All(), func(l lessons.Lesson) bool { return string(l.ID) == task.Name }); i >= 0 {
			e.OpenLesson(i)
		}
	}
}
