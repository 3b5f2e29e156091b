package app

import (
	"strings"

	"milligan/scene/internal/ui"
)

func (a *App) announce(text string) {
	if text != "" {
		a.speech = append(a.speech[max(len(a.speech)-8, 0):], text) // a window has nobody to drain it
	}
}

// Speech returns what a screen reader should say, since it was last called.
func (a *App) Speech() string {
	text := strings.Join(a.speech, ". ")
	a.speech = nil
	return strings.ReplaceAll(text, ".. ", ". ")
}

// syncSpeech announces a dialog as it opens, its problem, and the focus as it moves.
func (a *App) syncSpeech() {
	panel, title, problem := &a.toolbar, "", ""
	if a.dialogs.Open() {
		dialog, top := a.dialogs.Top()
		panel, title, problem = top, dialogTitle(dialog), dialog.Problem
	}
	focus := ""
	if e, ok := panel.Focused(); ok {
		focus = spoken(e)
	}
	for _, news := range []struct {
		now  string
		last *string
	}{{title, &a.shown.dialog}, {problem, &a.shown.problem}, {focus, &a.shown.focus}} {
		if news.now != *news.last {
			*news.last = news.now
			a.announce(news.now)
		}
	}
}

// spoken returns what to say of a control when the focus reaches it.
func spoken(e ui.Element) string {
	switch {
	case e.Role == ui.RoleSwitch && e.On:
		return e.Label + ", on"
	case e.Role == ui.RoleSwitch:
		return e.Label + ", off"
	case e.On:
		return e.Label + ", chosen"
	}
	return e.Label
}
