package app

import (
	"time"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/layout"
)

// briefSearch is how long a search runs before it shows and Hint turns into
// Cancel, so that nothing flickers, nor a double click cancels its own hint.
const briefSearch = 350 * time.Millisecond

const searchMessage = "Looking for a way to win…"

// search is the player's wait for the solver.
type search struct {
	longAt time.Duration // zero with no search
	long   bool
}

func (a *App) syncSearch() {
	switch _, searching := a.session.Searching(); {
	case !searching:
		a.search = search{}
	case a.search.longAt == 0:
		a.search.longAt = a.now + briefSearch
	case a.now >= a.search.longAt && !a.search.long:
		a.search.long = true
		a.announce(searchMessage)
	}
}

// drawProgress draws a bar under the Cancel button.
func (a *App) drawProgress() {
	if !a.search.long {
		return
	}
	c, button := a.canvas, a.frame.Buttons[layout.HintButton]
	progress, _ := a.session.Searching()
	track := geom.XYWH(button.X+8, button.Bottom()-3, button.W-16, 3)
	c.Box(track, 1.5, c.Palette.Line)
	track.W *= max(progress, 0.05)
	c.Box(track, 1.5, c.Palette.Accent)
}
