package app

import (
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/gesture"
)

// pointer is the mouse or the finger.
type pointer struct {
	gestures gesture.Recogniser
	owner    func(gesture.Gesture) // has the gesture in progress
}

// point follows the pointer.
func (a *App) point(event input.Pointer) {
	for _, g := range a.pointer.gestures.Pointer(event) {
		a.gesture(g)
	}
}

func (a *App) interrupt() {
	for _, g := range a.pointer.gestures.Interrupt() {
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
		a.pointer.owner = func(gesture.Gesture) {}
	case g.Kind == gesture.Press:
		a.carryOver.admit(cause{})
		a.pointer.owner = a.mode().pointerAt(g)
	case g.Kind == gesture.Tap:
		a.carryOver.cause.tap = new(g.At)
	}
	a.pointer.owner(g)
}

func (a *App) hover(g gesture.Gesture) {
	stack := a.dialogs.Stack
	stack.Gesture(g)
	if stack.Open() {
		g.At = geom.XY(-1, -1) // nothing under a dialog is pointed at
	}
	a.controls.around.Gesture(g)
}
