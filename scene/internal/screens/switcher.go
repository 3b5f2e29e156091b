package screens

import (
	"milligan/internal/session"
	"milligan/scene/internal/dialogs"
)

// Switcher is a Navigator.
type Switcher = Navigator

// NewSwitcher is NewNavigator, for a Stage and an Env that have been made already.
func NewSwitcher(stage *Stage, s *session.Session, env *dialogs.Env) *Navigator {
	n, open := &Navigator{Stage: stage, Env: env, session: s}, s.Training.Log().Open.Task
	env.Stack, env.Screens, stage.screens = &n.dialogs, n, n
	n.game = newGameScreen(stage, s.Table, s.Advisor, s.Training, env)
	n.reopen = func() { n.resume(open) }
	return n
}
