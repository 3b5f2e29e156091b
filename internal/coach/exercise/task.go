package exercise

import (
	"cmp"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/lessons"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/rules"
)

// A Task is what an exercise asks of the player.
type Task struct {
	Kind training.Kind
	kind
	// From is the game whose position the exercise starts at.
	From rules.Game
	// About is the game that the exercise is help with.
	About  rules.Game
	Puzzle advice.Puzzle  // what the solver judges the moves by
	Lesson lessons.Lesson // only in a lesson
	Series training.Series
}

// A kind is all that sets one kind of exercise apart, but for what an attempt at it
// counts for, which is package training's to say.
type kind struct {
	Screen string // as view() names it
	title  func(words.Language, Task) string
	asks   func(words.Language, Task) string
	link   func(number int) string // nil if it cannot be shared
	goal   advice.Goal
	solved words.Message // what reaching the goal means
	giveUp words.Message // the button that ends the attempt and shows the solution, if there is one
	trials bool          // a waive may be tried
	rated  bool          // it is a test of sight: what to do is told only by giving it up
	InGame bool          // it is a part of its game's review, and shows the move that was played
}

var kinds = map[training.Kind]kind{
	training.Lesson: {
		Screen: "lesson", title: lessonTitle, asks: lessonTask,
		goal: advice.MakePlain, trials: true,
	},
	training.Puzzle: {
		Screen: "puzzle", title: numbered(words.PuzzleNumber), asks: puzzleGoal, link: advice.PuzzleLink,
		goal: advice.MakePlain, solved: words.RestIsPlain, giveUp: words.SeeSolution, rated: true,
	},
	training.Ending: {
		Screen: "ending", title: numbered(words.EndingNumber), asks: saying(words.EndingGoal), link: advice.EndingLink,
		goal: advice.MakePlain, solved: words.RestIsPlain, giveUp: words.GiveUp, trials: true,
	},
	training.OwnMistake: {
		Screen: "puzzle", title: mistakeTitle, asks: saying(words.OwnPuzzleTask),
		goal: advice.PassTrap, solved: words.DangerPast, giveUp: words.GiveUp, trials: true,
	},
	training.Decision: {
		Screen: "review", title: saying(words.FindBetterMove), asks: saying(words.FindBetterMove),
		goal: advice.FindBetter, solved: words.FoundBetter, InGame: true,
	},
	training.Try: {
		Screen: "puzzle", title: saying(words.PlayFromHere), asks: saying(words.TryTask),
		goal: advice.MakePlain, solved: words.RestIsPlain, trials: true,
	},
}

func newTask(k training.Kind, from rules.Game, puzzle advice.Puzzle) Task {
	puzzle.Start, _ = from.Position() // A game on a screen is legal.
	puzzle.Goal, puzzle.Trials = kinds[k].goal, kinds[k].trials
	return Task{Kind: k, kind: kinds[k], From: from, About: from, Puzzle: puzzle}
}

// OfLesson returns the task of following a lesson.
func OfLesson(lesson lessons.Lesson) Task {
	task := newTask(training.Lesson, rules.Game{Start: lesson.Start}, advice.Puzzle{Trap: lesson.Trap, Solution: lesson.Solution})
	task.Lesson = lesson
	return task
}

// OfPuzzle returns the task of solving a numbered puzzle.
func OfPuzzle(puzzle advice.Puzzle) Task {
	return newTask(training.Puzzle, rules.Game{Start: puzzle.Start}, puzzle)
}

// OfEnding returns the task of winning a numbered ending.
func OfEnding(number int, start rules.Position) Task {
	return newTask(training.Ending, rules.Game{Start: start}, advice.Puzzle{Number: number, Level: advice.EndingLevel(number)})
}

// OfMistake returns the task of doing better where the player once lost a game. It
// is help with that game, even if its moves, which may be none, lead elsewhere by now.
func OfMistake(m training.Mistake, played rules.Game) (Task, error) {
	from, err := rules.ParseGame(m.Position)
	if err != nil {
		return Task{}, err
	}
	if moves := slices.IndexFunc(played.Positions(), from.Start.Equal); moves >= 0 {
		from = played.UpTo(moves)
	}
	task := newTask(training.OwnMistake, from, advice.Puzzle{Trap: m.Move})
	task.About = played
	if !slices.Contains(task.Puzzle.Start.Legal(), m.Move) { // Format 2 did not keep it, so there is no trap to pass.
		task.Puzzle.Goal = advice.MakePlain
	}
	return task, nil
}

// OfGame returns the task of playing on from where a game stands.
func OfGame(from rules.Game) Task { return newTask(training.Try, from, advice.Puzzle{}) }

// OfDecision returns the task of finding a better move where a game stands.
func OfDecision(from rules.Game, puzzle advice.Puzzle) Task {
	return newTask(training.Decision, from, puzzle)
}

// Saved returns what the task is called in the save: by its number or name, or else by its position.
func (t Task) Saved() training.Task {
	if t.Puzzle.Number == 0 && t.Lesson.ID == "" {
		return training.TaskAt(t.Kind, t.Puzzle.Start.String())
	}
	return training.Task{Kind: t.Kind, Number: t.Puzzle.Number, Name: string(t.Lesson.ID)}
}

// Title returns what the exercise is called.
func (t Task) Title(l words.Language) string { return t.title(l, t) }

// Link returns the end of a web address that opens the exercise, or "" if there is none.
func (t Task) Link() string {
	if t.link != nil {
		return t.link(t.Puzzle.Number)
	}
	return ""
}

// Technique returns the one that is being practised, or else the one that avoids a puzzle's trap, if any.
func (t Task) Technique() advice.Technique {
	if theme := advice.Technique(t.Series.Theme); slices.Contains(advice.Techniques(), theme) {
		return theme
	}
	return cmp.Or(t.Puzzle.Techniques...)
}
