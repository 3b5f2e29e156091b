package app

import (
	"time"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/gesture"
)

func (a *App) interrupt() {
	for _, g := range a.gestures.Interrupt() {
		a.gesture(g)
	}
}

// gesture gives a whole gesture to whoever its first step was on.
func (a *App) gesture(g gesture.Gesture) {
	switch g.Kind {
	case gesture.Tap, gesture.Drop:
		a.noteUser(false)
	case gesture.Press:
		if !g.Touch { // a browser counts a touch as the user's gesture only when it ends
			a.noteUser(false)
		}
		a.toolbar.Focus("", false)
		a.pointer = a.handlerAt(g)
	case gesture.Hover:
		a.hover(g)
		return
	}
	depth := a.dialogs.Depth()
	if a.pointer(g); g.Kind == gesture.Tap && a.dialogs.Depth() != depth {
		a.lastTap = g
	}
}

func (a *App) hover(g gesture.Gesture) {
	if a.dialogs.Open() {
		a.dialogs.Gesture(g)
		g.At = geom.XY(-1, -1) // nothing under a dialog is pointed at
	}
	a.toolbar.Gesture(g)
	a.table.Gesture(g, a.now)
}

// justTapped reports whether a press could still be the second half of a
// double click that has put something else under the pointer.
func (a *App) justTapped(now time.Duration) bool {
	return a.lastTap.Kind == gesture.Tap && now < a.lastTap.Time+gesture.DoubleClickTime
}

func (a *App) handlerAt(g gesture.Gesture) func(gesture.Gesture) {
	switch {
	case a.stopShowMe(), a.justTapped(g.Time) && g.At.Sub(a.lastTap.At).Len() < 8:
		return func(gesture.Gesture) {}
	case a.dialogs.Open():
		return a.dialogGesture
	case a.ending.stage != celebrating && a.toolbar.Has(g.At):
		return func(g gesture.Gesture) { a.press(a.toolbar.Gesture(g)) }
	case a.ending.active():
		return func(g gesture.Gesture) {
			if g.Kind == gesture.Tap || g.Kind == gesture.Drop {
				a.skipCelebration()
			}
		}
	}
	return a.tableGesture
}

func (a *App) dialogGesture(g gesture.Gesture) {
	if a.dialogs.Open() {
		a.press(a.dialogs.Gesture(g))
	}
}

func (a *App) tableGesture(g gesture.Gesture) { a.intend(a.table.Gesture(g, a.now)) }
