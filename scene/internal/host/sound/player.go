// Package sound plays the game's effects, which it synthesises.
//
// Nothing here blocks the caller or fails: without a working device the game is
// silent. The device is suspended soon after the last effect, so a still board
// costs no CPU.
package sound

import (
	"sync"
	"time"
)

const (
	// restAfter outlasts the longest effect and the usual pause between moves.
	restAfter = 4 * time.Second
	// tooLate is the delay after which a sound no longer belongs to its cause.
	tooLate = 300 * time.Millisecond
	// tooSoon is the gap under which a repeat would only make an effect louder.
	tooSoon = 35 * time.Millisecond
)

// device is a platform's sound output.
type device interface {
	// play wakes the device if need be, and starts the effect over any others.
	play(Effect)
	// rest stops the device's work until the next play.
	rest()
}

type request struct {
	effect Effect
	at     time.Time
}

// Player plays effects. A program may have only one, as it owns the device.
type Player struct {
	open     func() (device, error)
	start    sync.Once
	requests chan request
}

// New returns a player that has not yet touched the device.
func New() *Player { return &Player{open: openDevice, requests: make(chan request, 16)} }

// Start opens the device in the background. Call it at the user's first
// gesture, before which browsers refuse sound. Later calls do nothing.
func (p *Player) Start() { p.start.Do(func() { go p.run() }) }

// Play sounds an effect now, or not at all.
func (p *Player) Play(effect Effect) {
	select {
	case p.requests <- request{effect, time.Now()}:
	default:
	}
}

func (p *Player) run() {
	output, err := p.open()
	if err != nil {
		return
	}
	var played [effectCount]time.Time
	idle := time.NewTimer(restAfter)
	for {
		select {
		case <-idle.C:
			output.rest()
		case r, open := <-p.requests:
			if !open {
				return
			}
			if time.Since(r.at) < tooLate && r.at.Sub(played[r.effect]) >= tooSoon {
				played[r.effect] = r.at
				output.play(r.effect)
				idle.Reset(restAfter)
			}
		}
	}
}
