package app

import (
	"time"

	"milligan/internal/play"
)

func (a *App) undo() { a.session.Undo() }

func (a *App) redo() { a.session.Redo() }

func (a *App) hint() {
	a.shown.hint = play.Hint{} // the same hint is shown again
	a.session.AskHint()
}

func (a *App) openMenu() {
	a.leaveTable()
	a.dialogs.Menu()
}

// leaveTable puts everything down, before a dialog covers the table.
func (a *App) leaveTable() {
	a.interrupt()
	a.table.Release(a.now)
	a.toast.dismiss(a.now)
}

// stepShowMe plays the next move of Show me when its time has come.
func (a *App) stepShowMe() {
	const pause, perPace = 160 * time.Millisecond, 300 * time.Millisecond
	if !a.session.Showing() || a.hidden || a.dialogs.Open() || a.now < a.nextStep {
		return
	}
	a.nextStep = a.now + pause + time.Duration(a.pace()*float64(perPace))
	a.session.StepShowMe()
}

// stopShowMe ends Show me or the search for it, and reports whether it was playing.
func (a *App) stopShowMe() bool {
	playing := a.session.Showing()
	a.session.StopShowMe()
	if playing {
		a.say("Your move")
	}
	return playing
}
