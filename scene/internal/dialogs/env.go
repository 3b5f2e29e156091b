// Package dialogs is the menu and everything that opens from it. A [Dialog] is
// asked to describe itself afresh for each frame, so none can show stale state. What
// it remembers of its own, such as the month of a calendar, lives in a closure.
package dialogs

import (
	"errors"
	"strconv"

	"milligan/internal/coach/exercise"
	"milligan/internal/record/game"
	"milligan/internal/session"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/host/platform"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/feedback"
	"milligan/sprites"
)

// A Dialog describes itself as things stand.
type Dialog func(*Env) ui.Dialog

// Env is what dialogs show and act on.
type Env struct {
	*session.Session
	*feedback.Voice
	Host        platform.Host
	Stack       *ui.Stack
	Screens     Screens
	Translation Translation

	ReducedMotion bool
	exporting     bool // the file on its way to the player is their record
}

// Screens puts the table to other uses than play. Dialogs that are open make
// way for them, and come back afterwards.
type Screens interface {
	// Review reviews a game of the player's, and ReviewShared someone else's.
	Review(own game.Game)
	ReviewShared(line rules.Game)
	// Play goes back to the player's game.
	Play()
	// Exercise takes the way to the task after this one, if there is any.
	Exercise(task exercise.Task, next ui.Action)
}

// Translation is the fetching of the language that the settings ask for.
type Translation interface {
	Failed() bool
	Retry()
}

// Open opens a dialog over any others.
func (e *Env) Open(d Dialog) { e.Stack.Push(func() ui.Dialog { return d(e) }) }

// opens returns the action of opening one.
func (e *Env) opens(id string, label words.Message, icon sprites.Icon, d Dialog) ui.Action {
	return ui.Action{ID: id, Label: e.Say(label), Icon: icon, Do: func() { e.Open(d) }}
}

// then returns an action that closes the dialogs and does something at the table.
func (e *Env) then(do func()) func() {
	return func() {
		e.Stack.Close()
		do()
	}
}

func (e *Env) onPage() bool { return e.Host.Address() != "" }

// numbered names one of several like controls.
func numbered(id string, index int) string { return id + ":" + strconv.Itoa(index) }

// WarnOf says what has failed and why, if anything has.
func (e *Env) WarnOf(err error, failure string) {
	if err != nil && !errors.Is(err, platform.ErrCancelled) {
		e.Feedback.Warn(words.Sentences(failure, e.Language.Reason(err)))
	}
}
