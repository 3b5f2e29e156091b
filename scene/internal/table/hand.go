package table

import (
	"time"

	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui/geom"
)

// activity is what the hand is doing. It does one thing at a time.
type activity uint8

const (
	nothing    activity = iota
	pressing            // the pointer is down, and may yet tap, hold or drag
	inspecting          // the press has lasted: it shows something, and letting go moves nothing
	dragging            // the pointer carries cards
	holding             // the keyboard has picked cards up
)

// hand is what the player is doing at the table. The zero hand does nothing.
type hand struct {
	doing activity
	spot  layout.Spot // what it is on, or the lowest of the cards that it has
	press press       // while the pointer is down
}

// press is where the pointer went down, and where it has got to.
type press struct {
	on        layout.Spot
	slips     []layout.Spot // what else a finger may have been aiming for
	inSpread  bool
	dismisses bool // it has put an answer away, and so is no tap
	time      time.Duration
	grip      geom.Pt // from the card's corner to the pointer
	at        geom.Pt // in a drag
}

func (h hand) isDown() bool {
	return h.doing == pressing || h.doing == inspecting || h.doing == dragging
}

func (h hand) hasCards() bool { return h.doing == dragging || h.doing == holding }

// has reports whether the card at a spot is in the hand.
func (h hand) has(s layout.Spot) bool { return h.hasCards() && s.Within(h.spot) }
