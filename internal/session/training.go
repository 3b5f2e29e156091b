package session

import (
	"cmp"

	"milligan/internal/coach/exercise"
	"milligan/internal/record/game"
	"milligan/internal/record/stats"
	"milligan/internal/record/training"
	"milligan/rules"
)

// Training is what the player does to get better: their exercises, and what
// is learnt from their games. Nothing here moves a card of the game on the table.
type Training struct {
	session *Session
	worked  worked
	attempt training.Attempt // at the exercise that this window has open
	latest  training.Attempt // at its task, when this window last looked
	open    training.Open    // as this window last saved or found it
	study   study
}

// Log returns the player's training. It is not to be changed.
func (t *Training) Log() training.Log { return t.session.account.Training() }

// load turns to the player who is now playing.
func (t *Training) load() {
	t.study.job.Stop()
	*t = Training{session: t.session}
	t.open = t.Opened()
}

// forget drops what has been worked out, as the account may have changed.
func (t *Training) forget() { t.worked = worked{} }

func (t *Training) add(more training.Log) {
	t.session.account.AddTraining(more)
	t.forget()
}

// Begin opens an exercise where it was left, if it was, and otherwise at its start.
// It saves nothing, as looking is not trying.
func (t *Training) Begin(task exercise.Task) exercise.Exercise {
	t.latest = t.Log().LastAttempt(task.Saved())
	t.attempt = t.latest
	if !t.latest.GoesOn(t.session.Today()) {
		t.attempt = training.Attempt{Task: task.Saved(), Rating: task.Puzzle.Rating, Level: task.Puzzle.Level}
	}
	return exercise.Resume(task, t.attempt)
}

// Keep saves the exercise that Begin opened, until its attempt is over.
func (t *Training) Keep(x exercise.Exercise) {
	a := x.Noted(t.attempt)
	if a == t.attempt || t.attempt.Over() || a.Kind == "" {
		return
	}
	now := t.session.moment()
	a.Begun, a.Changed, a.Date = cmp.Or(a.Begun, now.Stamp), now.Stamp, now.Date
	t.add(training.Log{Attempts: []training.Attempt{a}})
	t.attempt, t.latest = a, t.Log().LastAttempt(a.Task)
}

// Follow returns that exercise as another window has left it, if one has played on in it.
func (t *Training) Follow(x exercise.Exercise) (now exercise.Exercise, changed bool) {
	latest := t.Log().LastAttempt(t.attempt.Task)
	if latest == t.latest || t.attempt.Over() {
		return x, false
	}
	t.attempt, t.latest = latest, latest
	return exercise.Resume(x.Task, latest), x.Noted(latest) != latest
}

// Attempt returns the attempt at the exercise that Begin opened.
func (t *Training) Attempt() training.Attempt { return t.attempt }

// Opened returns what was last noted as open beside the game.
func (t *Training) Opened() training.Open { return t.session.account.Open() }

// SetOpen notes what is open beside the game. The zero Task is nothing.
func (t *Training) SetOpen(task training.Task, series training.Series) {
	if t.open.Task != task || t.open.Series != series {
		t.open = training.Open{Task: task, Series: series, At: t.session.library.NewStamp()}
		t.add(training.Log{Open: t.open})
	}
}

// KeepMistake keeps the position before a move, counted from 1, that lost one of the player's games.
func (t *Training) KeepMistake(gameID string, played rules.Game, move int) {
	record, _ := t.session.Games.Catalog().Record(gameID)
	t.add(training.Log{Mistakes: []training.Mistake{newMistake(record, played, move, t.session.Today())}})
}

func newMistake(r game.Record, played rules.Game, move int, found stats.Date) training.Mistake {
	before, _ := played.UpTo(move - 1).Position() // The game has been replayed.
	return training.Mistake{Position: before.String(), Game: r.ID, At: r.Changed, Found: found, Move: played.Moves[move-1], Number: move}
}
