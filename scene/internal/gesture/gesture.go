// Package gesture reduces pointer events to taps, drags and holds.
//
// Every Press is followed by exactly one Tap, Drop or Cancel. Which one is
// decided by the events' own stamps, so a slow frame changes nothing.
package gesture

import (
	"time"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/input"
)

const (
	dragDistance = 8
	holdTime     = 400 * time.Millisecond
)

// DoubleClickTime is how soon after one tap another may be there only by habit.
const DoubleClickTime = 250 * time.Millisecond

// Kind is a step in a gesture.
type Kind uint8

// The kinds.
const (
	Hover  Kind = iota // the pointer moved with nothing pressed
	Press              // it went down
	Hold               // it stayed down and still, or is the right button
	Lift               // it went far enough to be a drag
	Drag               // it moved in a drag
	Drop               // it came up after a drag
	Tap                // it came up quickly, where it went down
	Cancel             // it ended without asking for anything
)

// Gesture is one step of what the pointer is doing.
type Gesture struct {
	Kind     Kind
	From, At geom.Pt // where it went down, and where it is
	Time     time.Duration
	Touch    bool
	Held     bool // on a Cancel: a hold ended with the pointer coming up
}

// Recogniser follows one pointer at a time. The zero value is ready.
type Recogniser struct {
	down              bool
	press             input.Pointer
	holding, dragging bool
}

// Pointer returns the steps that an event amounts to.
func (r *Recogniser) Pointer(e input.Pointer) []Gesture {
	switch {
	case e.Phase == input.Down:
		return r.begin(e)
	case !r.down && e.Phase == input.Move && !e.Touch:
		return []Gesture{{Kind: Hover, At: e.At, Time: e.Time}}
	case !r.down || e.ID != r.press.ID:
		return nil
	}
	var steps []Gesture
	if !r.dragging && !r.press.Secondary && e.At.Sub(r.press.At).Len() >= dragDistance {
		r.dragging = true
		steps = append(steps, r.step(Lift, e))
	}
	if r.dragging {
		steps = append(steps, r.step(Drag, e))
	}
	if e.Phase == input.Up {
		steps = append(steps, r.end(e))
	}
	return steps
}

func (r *Recogniser) begin(e input.Pointer) []Gesture {
	var steps []Gesture
	if r.down {
		secondFinger := e.ID != r.press.ID // otherwise the last release was lost
		if steps = r.Interrupt(); secondFinger {
			return steps
		}
	}
	*r = Recogniser{down: true, press: e, holding: e.Secondary}
	steps = append(steps, r.step(Press, e))
	if e.Secondary {
		steps = append(steps, r.step(Hold, e))
	}
	return steps
}

func (r *Recogniser) end(e input.Pointer) Gesture {
	r.down = false
	switch {
	case r.dragging:
		return r.step(Drop, e)
	case r.press.Secondary:
		return r.step(Cancel, e)
	case e.Time-r.press.Time < holdTime:
		return r.step(Tap, e)
	}
	step := r.step(Cancel, e)
	step.Held = true
	return step
}

// Tick returns the Hold of a press that has lasted long enough.
func (r *Recogniser) Tick(now time.Duration) []Gesture {
	if !r.down || r.holding || r.dragging || now-r.press.Time < holdTime {
		return nil
	}
	r.holding = true
	return []Gesture{r.step(Hold, r.press)}
}

// Interrupt cancels the gesture in progress, if there is one.
func (r *Recogniser) Interrupt() []Gesture {
	if !r.down {
		return nil
	}
	r.down = false
	return []Gesture{r.step(Cancel, r.press)}
}

// Down reports whether a gesture is in progress.
func (r *Recogniser) Down() bool { return r.down }

func (r *Recogniser) step(kind Kind, e input.Pointer) Gesture {
	return Gesture{Kind: kind, From: r.press.At, At: e.At, Time: e.Time, Touch: r.press.Touch}
}
