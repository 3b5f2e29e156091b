package app

import (
	"time"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/gesture"
	"milligan/scene/internal/input"
	"milligan/scene/internal/screens"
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

func (p *pointer) ignores(g gesture.Gesture) bool { return p.ignoring(g.Time) && p.ignored.Has(g.At) }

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
	case g.Kind == gesture.Press && a.pointer.ignores(g):
		a.pointer.owner = func(gesture.Gesture) {}
	case g.Kind == gesture.Press:
		a.pointer.owner = a.mode().pointerAt(g)
	}
	a.pointer.owner(g)
}

// target is what a press at some point would reach.
type target struct {
	screen             screens.Screen
	dialogs            int
	controlID, control string
}

func (a *App) targetAt(at geom.Pt) target {
	control := a.mode().panel().Under(at)
	return target{a.screens.Current(), a.env.Stack.Depth(), control.ID, control.Label}
}

// point follows the pointer. If a tap has put something else where it fell, a
// second one out of habit does not press that.
func (a *App) point(event input.Pointer) {
	before := a.targetAt(event.At)
	for _, g := range a.pointer.gestures.Pointer(event) {
		a.gesture(g)
		if g.Kind != gesture.Tap {
			continue
		}
		a.catchUp()
		if a.targetAt(event.At) != before && !a.pointer.ignores(g) {
			a.pointer.ignore(geom.Around(event.At, geom.XY(24, 24)), g.Time)
		}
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
