//go:build !js

package desktop

import (
	"math"
	"time"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/geom"
)

// MouseFrame is the mouse as a window reports it, once a frame.
type MouseFrame struct {
	At          geom.Pt
	Left, Right Button
	Control     bool    // the key is down
	Wheel       float64 // upwards, in the system's own units
}

// Button is what a mouse button did in a frame, and where it ended.
type Button struct{ Pressed, Released, Down bool }

// Mouse turns frames into events.
type Mouse struct {
	OS string // as runtime.GOOS names it

	at          geom.Pt
	left, right press
	trackpad    bool // is making the scroll in progress
	scrollEnds  time.Duration
}

type press struct{ down, secondary bool }

// Events appends what happened in a frame.
func (m *Mouse) Events(events []input.Event, frame MouseFrame, now time.Duration) []input.Event {
	pointer := input.Pointer{At: frame.At, Time: now}
	if frame.At != m.at {
		m.at = frame.At
		events = append(events, pointer)
	}
	pointer.Secondary = m.OS == "darwin" && frame.Control // a Mac's other way to right-click
	events = m.left.follow(events, frame.Left, pointer)
	pointer.Secondary = true
	events = m.right.follow(events, frame.Right, pointer)
	if frame.Wheel != 0 {
		events = append(events, input.Wheel{Distance: -frame.Wheel * m.wheelStep(frame.Wheel, now)})
	}
	return events
}

// wheelStep returns the pixels to one unit of a turn. The unit is a notch, but
// for a Mac's trackpad, whose unit is ten pixels of travel. Nothing says which of
// the two a Mac has: a trackpad's scroll starts gently, and a wheel's with a whole notch.
func (m *Mouse) wheelStep(turn float64, now time.Duration) float64 {
	const pause = 250 * time.Millisecond // between one scroll and the next
	if now >= m.scrollEnds {
		m.trackpad = m.OS == "darwin" && math.Abs(turn) < 1
	}
	m.scrollEnds = now + pause
	if m.trackpad {
		return 10
	}
	return 48
}

// follow appends a button's events. One frame can hold a press and a release,
// in either order: Windows sends both at once as a touch-and-hold ends.
func (p *press) follow(events []input.Event, b Button, pointer input.Pointer) []input.Event {
	send := func(phase input.Phase) {
		p.down = phase == input.Down
		event := pointer
		event.Phase, event.Secondary = phase, p.secondary
		events = append(events, event)
	}
	if p.down && b.Released {
		send(input.Up)
		b.Released = false
	}
	if b.Pressed {
		p.secondary = pointer.Secondary
		send(input.Down)
	}
	// A release that followed the press shows now or, if it shared the frame
	// with an earlier one, as a button that is simply no longer down.
	if p.down && (b.Released || !b.Down) {
		send(input.Up)
	}
	return events
}
