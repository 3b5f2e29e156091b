// Package exercise is a position to play on from, apart from any game of the
// player's: a lesson, a puzzle, an ending, a mistake of their own, or a move to try in a review.
// The table kinds, in task.go, has all that tells these apart.
//
// An [Exercise] is a value. Each method that changes it returns a new one.
package exercise

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/lessons"
	"milligan/internal/record/game"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/rules"
)

// An Exercise is a Task, and how the player has got on with it.
type Exercise struct {
	Task
	Moves     []rules.Move
	Judgement advice.Judgement // of Moves, with no Outcome until it comes; once solved, it stays
	Misses    int              // moves that were judged to lose
	Hints     int
	GivenUp   bool // for its solution

	steps   int // of its lesson, that are done
	judged  int // how many of the moves have been
	undoing int // how many to take back once they have been
	dropped int // how many had been made after the one that is judged to lose
}

// Resume returns an exercise as an attempt left it.
func Resume(task Task, a training.Attempt) Exercise {
	x := Exercise{Task: task, Misses: a.Misses, Hints: a.Hints}
	moves, _ := a.Moves.Moves() // Moves that cannot be read are none.
	for x.steps < len(task.Lesson.Steps) && !slices.Equal(task.Lesson.Line(x.steps), moves) {
		x.steps++
	}
	line := task.Lesson.Line(x.steps)
	if _, err := (rules.Game{Start: task.Puzzle.Start, Moves: moves}).Position(); err != nil || len(moves) < len(line) || !slices.Equal(moves[:len(line)], line) {
		x.steps, moves = 0, nil
	}
	x.Moves = moves
	return x
}

// Noted returns an attempt with what has been done in the exercise.
func (x Exercise) Noted(a training.Attempt) training.Attempt {
	moves := x.Moves
	if x.Lost() { // Its miss is counted, and must not be counted again on resuming.
		moves = moves[:len(moves)-1]
	}
	a.Moves, a.Misses, a.Hints = game.Pack(game.Steps(moves, 0)), x.Misses, x.Hints
	a.Solved, a.GivenUp = x.Done(), x.GivenUp
	return a
}

// Game returns the exercise's own moves, from its start.
func (x Exercise) Game() rules.Game { return rules.Game{Start: x.Puzzle.Start, Moves: x.Moves} }

// Position returns where the cards are.
func (x Exercise) Position() rules.Position {
	p, _ := x.Game().Position() // Play has checked each move.
	return p
}

// Step returns what a lesson asks for next, until its steps are done.
func (x Exercise) Step() (lessons.Step, bool) {
	if x.steps == len(x.Lesson.Steps) {
		return lessons.Step{}, false
	}
	return x.Lesson.Steps[x.steps], true
}

// Play returns the exercise after a move, or why that cannot be made.
func (x Exercise) Play(move rules.Move) (Exercise, error) {
	step, following := x.Step()
	if following && move != step.Move {
		return x, words.Problem(words.NotTheLessonsWay)
	}
	after, err := x.Position().Apply(move)
	if err != nil {
		return x, err
	}
	if following {
		x.steps++
	}
	x.Moves, x.undoing = append(slices.Clip(x.Moves), move), 0
	switch lessonIsOver := x.steps == len(x.Lesson.Steps) && (x.Lesson.Alone.Message == "" || after.Won()); {
	case x.Done():
	case lessonIsOver && !x.bySolver():
		x.Judgement, x.judged = advice.Judgement{Outcome: advice.Solved}, len(x.Moves)
	default:
		x.Judgement.Outcome = ""
	}
	return x, nil
}

// Held returns the exercise once a card has been held, and whether a lesson was waiting for that.
func (x Exercise) Held(card rules.Card) (Exercise, bool) {
	step, _ := x.Step()
	if step.Hold != card {
		return x, false
	}
	x.steps++
	return x, true
}

// CanUndo reports whether the last move may be taken back. Once it is solved, only later ones may.
func (x Exercise) CanUndo() bool {
	if x.Done() {
		return len(x.Moves) > x.judged
	}
	return len(x.Moves) > x.undoing && !x.OutOfLives()
}

// Undo takes back the last move.
func (x Exercise) Undo() Exercise { return x.BackTo(len(x.Moves) - x.undoing - 1) }

// BackTo returns the exercise with only its first moves. Misses and hints stay. A move
// that the solver has still to judge stays too, until it has: haste must not save a life.
func (x Exercise) BackTo(moves int) Exercise {
	if step, _ := x.Step(); step.UndoWaive {
		x.steps++
		moves = len(x.Lesson.Line(x.steps))
	}
	for len(x.Lesson.Line(x.steps)) > moves {
		x.steps--
	}
	switch {
	case x.Done():
		x.Moves = x.Moves[:moves]
	case x.NeedsJudging() && x.atStake() > max(moves, x.judged):
		x.undoing = len(x.Moves) - moves
	default:
		x.Moves, x.Judgement, x.judged, x.undoing = x.Moves[:moves], advice.Judgement{}, min(x.judged, moves), 0
	}
	return x
}

// atStake returns how many of the moves could cost a life: all but those of a trial.
func (x Exercise) atStake() int {
	if beforeWaive, open := x.Game().Trial(); open && x.Puzzle.Trials {
		return beforeWaive
	}
	return len(x.Moves)
}

// OnTrial reports whether a waive is being tried.
func (x Exercise) OnTrial() bool { return x.atStake() < len(x.Moves) && !x.Done() }

// bySolver reports whether the solver judges the moves, as it does in all but a lesson's steps and a lesson on the rules.
func (x Exercise) bySolver() bool {
	_, following := x.Step()
	return x.Lesson.ID == "" || x.Lesson.Technique != "" && !following
}

// NeedsJudging reports whether the solver has still to say how the exercise stands.
func (x Exercise) NeedsJudging() bool { return x.bySolver() && x.Judgement.Outcome == "" }

// Judged returns the exercise with the solver's judgement of its moves. If one was
// wrong, any that the player has gone on with are dropped.
func (x Exercise) Judged(j advice.Judgement) Exercise {
	j.Progress = j.Progress && x.judged < len(x.Moves) // A move is praised when it is made, not when it is gone back to.
	x.Judgement, x.judged = j, len(x.Moves)
	switch {
	case x.Lost():
		if !x.GivenUp {
			x.Misses++
		}
		x.Moves, x.judged, x.dropped = x.Moves[:j.Index+1], j.Index, len(x.Moves)-j.Index-1
	case x.undoing > 0 && !x.Done():
		return x.BackTo(len(x.Moves) - x.undoing)
	}
	x.undoing = 0
	return x
}

// Afresh returns the exercise at its start, whatever is still to be judged. Misses and hints stay.
func (x Exercise) Afresh() Exercise { return Exercise{Task: x.Task, Misses: x.Misses, Hints: x.Hints} }

// WayToGiveUp returns the name of the button that shows the solution, or "" if that is not on offer.
// A rated puzzle always has it. Elsewhere it waits until the player has needed a hint.
func (x Exercise) WayToGiveUp() words.Message {
	if !x.Over() && (x.rated || x.Hints > 0 && !x.Lost()) {
		return x.giveUp
	}
	return ""
}

// Surrendered returns the exercise given up, and at its start, for its solution to be shown.
func (x Exercise) Surrendered() Exercise {
	x = x.Afresh()
	x.GivenUp = true
	return x
}

// Solved reports whether the goal is reached, which it never is with a full reserve.
func (x Exercise) Solved() bool { return x.Judgement.Outcome == advice.Solved }

// Done reports whether it is solved, or is a review's question that is answered.
func (x Exercise) Done() bool { return x.Solved() || x.Judgement.Outcome == advice.Answered }

// Lost reports whether the last move is wrong, and must be taken back.
func (x Exercise) Lost() bool {
	return x.Judgement.Outcome == advice.Loses || x.Judgement.Outcome == advice.NoBetter
}

// Lives returns how many more losing moves would end the exercise, or nil if it has no lives.
func (x Exercise) Lives() *int {
	if !x.Kind.HasLives() {
		return nil
	}
	return new(max(training.Lives-x.Misses, 0))
}

// OutOfLives reports whether the last life is lost.
func (x Exercise) OutOfLives() bool { return x.Kind.HasLives() && x.Misses >= training.Lives }

// Over reports whether the attempt has ended, though cards may still be moved.
func (x Exercise) Over() bool { return x.Done() || x.GivenUp || x.OutOfLives() }
