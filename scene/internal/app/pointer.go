package app

import (
	"time"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/gesture"
)

// pointer is the mouse or the finger.
type pointer struct {
	gestures gesture.Recogniser
	owner    func(gesture.Gesture) // has the gesture in progress

	ignored      geom.Rect
	ignoredUntil time.Duration
}

// ignore drops presses in an area for a moment, so that the second half of a
// double click does not press what has just appeared there.
func (p *pointer) ignore(area geom.Rect, now time.Duration) {
	p.ignored, p.ignoredUntil = area, now+gesture.DoubleClickTime
}

func (p *pointer) ignoring(now time.Duration) bool { return now < p.ignoredUntil }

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
	case g.Kind == gesture.Press && a.pointer.ignoring(g.Time) && a.pointer.ignored.Has(g.At):
		a.pointer.owner = func(gesture.Gesture) {}
	case g.Kind == gesture.Press:
		a.pointer.owner = a.mode().pointerAt(g)
	}
	dialogs, screen := a.env.Stack.Depth(), a.screens.Current()
	a.pointer.owner(g)
	if changed := a.env.Stack.Depth() != dialogs || a.screens.Current() != screen; changed && g.Kind == gesture.Tap {
		a.pointer.ignore(geom.Around(g.At, geom.XY(16, 16)), g.Time)
	}
}

func (a *App) hover(g gesture.Gesture) {
	e := a.env
	e.Stack.Gesture(g)
	if e.Stack.Modal() || e.Stack.Box().Has(g.At) {
		g.At = geom.XY(-1, -1) // nothing under a dialog is pointed at
	}
	a.controls.panel.Gesture(g)
	e.Table.Gesture(g, e.Now)
}
