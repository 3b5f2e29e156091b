// Package dialogs is the menu and everything that opens from it. A [Dialog] is
// asked to describe itself afresh for each frame, so none can show stale state. What
// it remembers of its own, such as a chosen tab, lives in a closure.
package dialogs

import (
	"strconv"

	"milligan/internal/session"
	"milligan/internal/words"
	"milligan/scene/internal/host/platform"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/feedback"
	"milligan/sprites"
)

// A Dialog describes itself as things stand.
type Dialog func(*Env) ui.Dialog

// Env is what dialogs show and act on.
type Env struct {
	*feedback.Voice
	Host  platform.Host
	Stack *ui.Stack

	Table       *session.Table
	Games       *session.Games
	Players     *session.Players
	Profile     *session.Profile
	Training    *session.Training
	Device      Device
	Coach       Coach
	Screens     Screens
	Translation Translation

	ReducedMotion bool
	exporting     bool // the file on its way to the player is their record
}

// NewEnv returns the Env of a session, whose dialogs open on a stack and lead to some screens.
func NewEnv(s *session.Session, voice *feedback.Voice, host platform.Host, translation Translation, stack *ui.Stack, screens Screens) *Env {
	return &Env{
		Voice: voice, Host: host, Stack: stack, Screens: screens, Translation: translation,
		Table: s.Table, Games: s.Games, Players: s.Players, Profile: s.Profile, Training: s.Training, Device: s, Coach: s.Advisor,
	}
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

// tabs is a row of options that choose what a dialog's body shows.
func (e *Env) tabs(id string, chosen *int, labels ...string) ui.Widget {
	var options []ui.Option
	for i, label := range labels {
		options = append(options, ui.Option{ID: numbered(id, i), Label: label, Chosen: i == *chosen, Choose: func() {
			*chosen = i
			e.Stack.Controls().ScrollToTop()
		}})
	}
	return ui.Choice(options...)
}

// numbered names one of several like controls.
func numbered(id string, index int) string { return id + ":" + strconv.Itoa(index) }
