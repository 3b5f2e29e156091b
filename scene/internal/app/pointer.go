package app

import (
	"time"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/screens"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/gesture"
)

// pointer is the mouse or the finger.
type pointer struct {
	gestures gesture.Recogniser
	owner    func(gesture.Gesture) // has the gesture in progress

	stepping     stepping
	tapped       *tap // in this step
	ignored      geom.Rect
	ignoredUntil time.Duration
}

// ignore drops presses in an area for a moment, so that the second half of a
// double click does not press what has just appeared there.
func (p *pointer) ignore(area geom.Rect, until time.Duration) {
	p.ignored, p.ignoredUntil = area, until
}

func (p *pointer) ignoring(now time.Duration) bool { return now < p.ignoredUntil }

func (p *pointer) ignores(g gesture.Gesture) bool { return p.ignoring(g.Time) && p.ignored.Has(g.At) }

func (a *App) interrupt() {
	for _, g := range a.pointer.gestures.Interrupt() {
		a.gesture(g)
	}
}

// ignorePress drops the press that is under way, and any that is about to begin.
func (a *App) ignorePress() {
	a.interrupt()
	a.pointer.ignore(a.stage.Frame.Safe, a.stage.Now+gesture.DoubleClickTime)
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
		a.pointer.stepping.press(g, a.mode().panel().Under(g.At).ID)
	}
	if g.Away {
		a.pointer.stepping.held = ""
	}
	a.pointer.owner(g)
}

// target is what a press at some point would reach.
type target struct {
	screen                     screens.Screen
	dialog, controlID, control string
}

func (a *App) targetAt(at geom.Pt) target {
	control := a.mode().panel().Under(at)
	return target{a.screens.Current(), a.dialogs.Stack.Top().Name, control.ID, control.Label}
}

// tap is a tap, and what was under it before it took effect.
type tap struct {
	gesture.Gesture
	on target
}

// point follows the pointer.
func (a *App) point(event input.Pointer) {
	for _, g := range a.pointer.gestures.Pointer(event) {
		if g.Kind == gesture.Tap && !a.pointer.ignores(g) {
			a.pointer.tapped = &tap{g, a.targetAt(g.At)}
		}
		a.gesture(g)
	}
}

// noticeTime is how long it takes to see that one button has turned into another.
const noticeTime = 800 * time.Millisecond

// guardAgainstSecondTap keeps a second tap, made out of habit, from pressing
// something else that the first has put in its place.
func (a *App) guardAgainstSecondTap() {
	t := a.pointer.tapped
	a.pointer.tapped = nil
	if t == nil || a.pointer.ignores(t.Gesture) {
		return
	}
	switch now, near := a.targetAt(t.At), geom.Around(t.At, geom.XY(24, 24)); {
	case now.controlID != t.on.controlID && now.controlID != "" && t.on.controlID != "":
		a.pointer.ignore(near, t.Time+noticeTime)
	case now != t.on:
		a.pointer.ignore(near, t.Time+gesture.DoubleClickTime)
	}
}

func (a *App) hover(g gesture.Gesture) {
	stack := a.dialogs.Stack
	stack.Gesture(g)
	if stack.Modal() || stack.Box().Has(g.At) {
		g.At = geom.XY(-1, -1) // nothing under a dialog is pointed at
	}
	a.controls.panel.Gesture(g)
	a.stage.Table.Gesture(g, a.stage.Now)
}
