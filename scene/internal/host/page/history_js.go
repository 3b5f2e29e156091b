package page

import (
	"syscall/js"

	"milligan/scene/internal/host/input"
)

// history keeps an entry in the browser's history for each thing that Back
// should close; an entry's state is its depth. One entry put back after each
// press would not do, as Chromium skips those that no tap or key has added.
type history struct {
	queue     *queue
	depth     int  // of the entry that the browser is on
	wanted    int  // as the game last said
	returning bool // the page itself has asked to go back
}

func (h *history) listen() {
	h.depth = depthOf(window.Get("history").Get("state")) // entries outlast a reload
	on(window, "popstate", func(e js.Value) {
		presses := h.depth - depthOf(e.Get("state"))
		if h.returning {
			presses = 0
		}
		h.depth, h.returning = depthOf(e.Get("state")), false
		for range presses {
			h.queue.post(input.Back{})
		}
		h.queue.Wake()
	})
}

func depthOf(state js.Value) int {
	if state.Type() != js.TypeNumber {
		return 0
	}
	return state.Int()
}

// CatchBack has that many presses of Back come as events.
func (h *history) CatchBack(open int) { h.wanted = open }

// match adds or leaves entries, once the game has heard of every press.
func (h *history) match() {
	if h.returning || h.queue.waiting() {
		return
	}
	for h.depth < h.wanted {
		h.depth++
		window.Get("history").Call("pushState", h.depth, "")
	}
	if h.depth > h.wanted {
		h.returning = true
		window.Get("history").Call("go", h.wanted-h.depth)
	}
}
