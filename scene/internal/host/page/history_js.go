package page

import (
	"syscall/js"

	"milligan/scene/internal/host/input"
)

// history keeps an entry in the browser's history for each thing that Back
// should close; an entry's state is its depth. One entry put back after each
// press would not do, as Chromium skips those that no tap or key has added.
type history struct {
	depth     int  // of the entry that the browser is on
	wanted    int  // as the game last said
	returning bool // the page itself has asked to go back
}

func (p *Page) listenToHistory() {
	h := &p.history
	h.depth = depthOf(p.window.Get("history").Get("state")) // entries outlast a reload
	on(p.window, "popstate", func(e js.Value) {
		presses := h.depth - depthOf(e.Get("state"))
		if h.returning {
			presses = 0
		}
		h.depth, h.returning = depthOf(e.Get("state")), false
		for range presses {
			p.post(input.Back{})
		}
		p.Wake()
	})
}

func depthOf(state js.Value) int {
	if state.Type() != js.TypeNumber {
		return 0
	}
	return state.Int()
}

// CatchBack has that many presses of Back come as events.
func (p *Page) CatchBack(open int) { p.history.wanted = open }

// matchHistory adds or leaves entries, once the game has heard of every press.
func (p *Page) matchHistory() {
	h := &p.history
	if h.returning || len(p.queue) > 0 {
		return
	}
	for h.depth < h.wanted {
		h.depth++
		p.window.Get("history").Call("pushState", h.depth, "")
	}
	if h.depth > h.wanted {
		h.returning = true
		p.window.Get("history").Call("go", h.wanted-h.depth)
	}
}
