// Package exercise is a position to play on from, apart from any game of the
// player's: a lesson, a puzzle, an ending, or a move to try in a review.
//
// An [Exercise] is a value. Each method that changes it returns a new one.
package exercise

import (
	"errors"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/lessons"
	"milligan/internal/record/training"
	"milligan/rules"
)

// A Task is what an exercise asks of the player.
type Task struct {
	Kind training.Kind
	// From is the game whose position the exercise starts at.
	From   rules.Game
	Puzzle advice.Puzzle  // what the solver judges the moves by, in all but a lesson
	Lesson lessons.Lesson // only in a lesson, which judges them itself
	Series training.Series
}

// OfLesson returns the task of following a lesson.
func OfLesson(lesson lessons.Lesson) Task {
	return Task{Kind: training.Lesson, From: rules.Game{Start: lesson.Start}, Lesson: lesson}
}

// OfPuzzle returns the task of solving a puzzle, which is the player's own mistake if it has no number.
func OfPuzzle(puzzle advice.Puzzle) Task {
	task := Task{Kind: training.Puzzle, From: rules.Game{Start: puzzle.Start}, Puzzle: puzzle}
	if puzzle.Number == 0 {
		task.Kind = training.OwnMistake
	}
	return task
}

// OfEnding returns the task of winning a numbered ending.
func OfEnding(number int, start rules.Position) Task {
	return Task{Kind: training.Ending, From: rules.Game{Start: start}, Puzzle: advice.Puzzle{Number: number, Level: advice.EndingLevel(number), Start: start}}
}

// OfGame returns the task of playing on from where a game stands.
func OfGame(from rules.Game) Task {
	start, _ := from.Position() // A game on a screen is legal.
	return Task{Kind: training.Try, From: from, Puzzle: advice.Puzzle{Start: start, Goal: advice.Win}}
}

// OfDecision returns the task of finding a better move where a game stands.
func OfDecision(from rules.Game, puzzle advice.Puzzle) Task {
	return Task{Kind: training.Decision, From: from, Puzzle: puzzle}
}

// Saved returns what the task is called in the save.
func (t Task) Saved() training.Task {
	switch t.Kind {
	case training.Lesson:
		return training.Task{Kind: t.Kind, Name: string(t.Lesson.ID)}
	case training.Puzzle, training.Ending:
		return training.Task{Kind: t.Kind, Number: t.Puzzle.Number}
	}
	return training.TaskAt(t.Kind, t.Puzzle.Start.String())
}

// An Exercise is a Task, and how the player has got on with it.
type Exercise struct {
	Task
	Moves     []rules.Move
	Judgement advice.Judgement // of Moves; zero before the first, and until it comes
	Misses    int              // moves that were judged to lose
	Hints     int
}

// ErrNotTheLessonsMove refuses a move that a lesson has not asked for.
var ErrNotTheLessonsMove = errors.New("the lesson asks for another move")

// Game returns the game that the exercise is from, with the player's moves added.
func (x Exercise) Game() rules.Game {
	game := x.From
	game.Moves = slices.Concat(game.Moves, x.Moves)
	return game
}

// Position returns where the cards are.
func (x Exercise) Position() rules.Position {
	p, _ := x.Game().Position() // Play has checked each move.
	return p
}

// Wanted returns the step that a lesson is on, and the move that it asks for.
func (x Exercise) Wanted() (lessons.Step, rules.Move, bool) { return x.Lesson.Next(len(x.Moves)) }

// Play returns the exercise after a move, or why that cannot be made.
func (x Exercise) Play(move rules.Move) (Exercise, error) {
	if _, wanted, _ := x.Wanted(); x.Kind == training.Lesson && move != wanted {
		return x, ErrNotTheLessonsMove
	}
	if _, err := x.Position().Apply(move); err != nil {
		return x, err
	}
	x.Moves, x.Judgement = append(slices.Clip(x.Moves), move), advice.Judgement{}
	if _, _, more := x.Wanted(); x.Kind == training.Lesson && !more {
		x.Judgement.Outcome = advice.Solved
	}
	return x, nil
}

// BackTo returns the exercise with only its first moves. Misses and hints stay.
func (x Exercise) BackTo(moves int) Exercise {
	x.Moves, x.Judgement = x.Moves[:moves], advice.Judgement{}
	return x
}

// NeedsJudging reports whether the solver has still to say how the moves stand.
func (x Exercise) NeedsJudging() bool {
	return x.Kind != training.Lesson && len(x.Moves) > 0 && x.Judgement.Outcome == ""
}

// Judged returns the exercise with the solver's judgement of its moves. If one was
// wrong, any that the player has hurried on with are dropped.
func (x Exercise) Judged(j advice.Judgement) Exercise {
	x.Judgement = j
	if x.Lost() {
		x.Moves = x.Moves[:j.Index+1]
		x.Misses++
	}
	return x
}

// Solved reports whether the task is done.
func (x Exercise) Solved() bool { return x.Judgement.Outcome == advice.Solved }

// Lost reports whether the last move is wrong, and must be taken back.
func (x Exercise) Lost() bool {
	return x.Judgement.Outcome == advice.Loses || x.Judgement.Outcome == advice.NoBetter
}

// Lives returns how many more losing moves would lose an ending.
func (x Exercise) Lives() int { return max(training.Lives-x.Misses, 0) }

// Over reports whether there is nothing left to play: it is solved, or is an ending with no life left.
func (x Exercise) Over() bool { return x.Solved() || x.Kind == training.Ending && x.Lives() == 0 }

// Rest returns the plain moves that finish a solved exercise. A Decision has none, as its review goes on.
func (x Exercise) Rest() []rules.Move {
	if x.Kind == training.Decision {
		return nil
	}
	return x.Judgement.Rest
}
