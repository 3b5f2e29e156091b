package app

import (
	"time"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/gesture"
)

// deafSpot is where presses are ignored for a moment after a dialog has come or
// gone, so that a double click does not press what has appeared under it.
type deafSpot struct {
	area  geom.Rect
	until time.Duration
}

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
	a.pointer(g)
	if g.Kind == gesture.Tap && a.dialogs.Depth() != depth && a.deaf.until <= g.Time {
		a.deaf = deafSpot{geom.Around(g.At, geom.XY(16, 16)), g.Time + gesture.DoubleClickTime}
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

func (a *App) handlerAt(g gesture.Gesture) func(gesture.Gesture) {
	switch {
	case g.Time < a.deaf.until && a.deaf.area.Has(g.At), a.stopShowMe():
		return func(gesture.Gesture) {}
	case a.dialogs.Open():
		return a.dialogGesture
	case a.ending.stage != dancing && a.toolbar.Has(g.At):
		return func(g gesture.Gesture) { a.press(a.toolbar.Gesture(g)) }
	case a.celebrating():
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
