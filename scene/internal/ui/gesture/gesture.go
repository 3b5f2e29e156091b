// Package gesture reduces pointer events to taps, drags and holds.
//
// Every Press is followed by exactly one Tap, Drop or Cancel. A press that ends
// where it began is a Tap however shaky or slow, even after a Drag or a Hold. One
// length of time tells a tap from a hold, and the events' own stamps decide, so a
// slow frame changes nothing.
package gesture

import (
	"time"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/geom"
)

const (
	dragDistance  = 8                      // cards follow the pointer from here on
	tapDistance   = 20                     // a tap ends no further than this from where it began
	strayDistance = 32                     // and was never further than this
	holdTime      = 500 * time.Millisecond // a phone's own long press
)

// DoubleClickTime is how soon after one tap another is surely there only by habit.
const DoubleClickTime = 250 * time.Millisecond

// Kind is a step in a gesture.
type Kind uint8

// The kinds.
const (
	Hover  Kind = iota // the pointer moved with nothing pressed
	Press              // it went down
	Hold               // it stayed down and near, or is the right button
	Drag               // it moved, having gone far enough to start a drag
	Drop               // it came up after going somewhere
	Tap                // it came up where it went down
	Cancel             // it ended without asking for anything
)

// Gesture is one step of what the pointer is doing.
type Gesture struct {
	Kind      Kind
	From, At  geom.Pt // where it went down, and where it is
	Time      time.Duration
	Touch     bool
	Secondary bool // the right button
	Away      bool // it is too far gone to be a Tap if it came up now
	Held      bool // on a Tap: it lasted long enough to be a Hold
}

// Recogniser follows one pointer at a time. The zero value is ready.
type Recogniser struct {
	down                       bool
	press, latest              input.Pointer
	holding, dragging, strayed bool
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
	r.latest = e
	r.strayed = r.strayed || r.distance() > strayDistance
	r.dragging = r.dragging || !r.press.Secondary && r.distance() >= dragDistance
	var steps []Gesture
	if r.dragging {
		steps = append(steps, r.step(Drag))
	}
	if e.Phase == input.Up {
		steps = append(steps, r.end()...)
	}
	return steps
}

func (r *Recogniser) begin(e input.Pointer) []Gesture {
	secondFinger := r.down && e.ID != r.press.ID // with the same ID, the last release was lost
	steps := r.Interrupt()
	if secondFinger {
		return steps
	}
	*r = Recogniser{down: true, press: e, latest: e, holding: e.Secondary}
	steps = append(steps, r.step(Press))
	if e.Secondary {
		steps = append(steps, r.step(Hold))
	}
	return steps
}

func (r *Recogniser) end() []Gesture {
	steps := r.Tick(r.latest.Time) // a hold that no frame saw
	last := r.step(Tap)
	switch {
	case r.press.Secondary:
		last.Kind = Cancel
	case r.away():
		last.Kind = Drop
	default:
		last.Held = r.latest.Time-r.press.Time >= holdTime
	}
	r.down = false
	return append(steps, last)
}

// Tick returns the Hold of a press that has lasted long enough.
func (r *Recogniser) Tick(now time.Duration) []Gesture {
	if !r.down || r.holding || r.away() || now-r.press.Time < holdTime {
		return nil
	}
	r.holding = true
	return []Gesture{r.step(Hold)}
}

// Interrupt cancels the gesture in progress, if there is one.
func (r *Recogniser) Interrupt() []Gesture {
	if !r.down {
		return nil
	}
	r.down = false
	return []Gesture{r.step(Cancel)}
}

// Down reports whether a gesture is in progress.
func (r *Recogniser) Down() bool { return r.down }

func (r *Recogniser) distance() float64 { return r.latest.At.Sub(r.press.At).Len() }

// away gives a hold more slack than a tap, as a finger rolls aside to see what it has shown.
func (r *Recogniser) away() bool { return r.strayed || !r.holding && r.distance() > tapDistance }

func (r *Recogniser) step(kind Kind) Gesture {
	return Gesture{
		Kind: kind, From: r.press.At, At: r.latest.At, Time: r.latest.Time,
		Touch: r.press.Touch, Secondary: r.press.Secondary, Away: r.away(),
	}
}
