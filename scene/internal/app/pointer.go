package app

import (
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/gesture"
)

func (a *App) interrupt() { a.follow(a.gestures.Interrupt()) }

func (a *App) follow(steps []gesture.Gesture) {
	for _, g := range steps {
		a.gesture(g)
	}
}

// gesture gives a whole gesture to whoever its first step was on.
func (a *App) gesture(g gesture.Gesture) {
	// A browser counts a touch as the user's gesture only when it ends.
	if g.Kind == gesture.Tap || g.Kind == gesture.Drop || g.Kind == gesture.Press && !g.Touch {
		a.noteUser(false)
	}
	switch {
	case g.Kind == gesture.Hover:
		a.hover(g)
		return
	case g.Kind == gesture.Press && a.carryOver.dropsPress(g.At, g.Time):
		a.owner = func(gesture.Gesture) {}
	case g.Kind == gesture.Press:
		a.carryOver.admit(cause{})
		a.owner = a.mode().pointerAt(g)
	case g.Kind == gesture.Tap:
		a.carryOver.cause.tap = new(g.At)
	}
	a.owner(g)
}

func (a *App) hover(g gesture.Gesture) {
	stack := a.dialogs.Stack
	stack.Gesture(g)
	if stack.Open() {
		g.At = geom.XY(-1, -1) // nothing under a dialog is pointed at
	}
	a.controls.around.Gesture(g)
}
