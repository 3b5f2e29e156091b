package page

import "milligan/scene/internal/host/input"

// queue holds events until the game takes them, and lets the loop sleep meanwhile.
type queue struct {
	events []input.Event
	woken  chan struct{}
	// flush has the game take the events at once, if it can.
	flush    func()
	flushing bool
}

// Events returns the events since it was last called.
func (q *queue) Events() []input.Event {
	events := q.events
	q.events = nil
	return events
}

func (q *queue) waiting() bool { return len(q.events) > 0 }

func (q *queue) post(event input.Event) {
	q.events = append(q.events, event)
	q.Wake()
}

// postNow handles an event inside the listener that heard it: the browser may
// allow what it asks for only then, or draw no more frames.
func (q *queue) postNow(event input.Event) {
	q.events = append(q.events, event)
	if !q.flushing {
		q.flushing = true
		q.flush()
		q.flushing = false
	}
	q.Wake()
}

// Wake ends a sleep.
func (q *queue) Wake() {
	if q.flushing {
		return // a listener fired by the flush would run a frame in the middle of it
	}
	select {
	case q.woken <- struct{}{}:
	default:
	}
}

// Pace reports whether Wake has been called. With sleep, it waits until it is. Ebitengine
// asks the browser for the next frame only when this one ends, so the page then rests.
func (q *queue) Pace(sleep bool) bool {
	if !sleep && len(q.woken) == 0 {
		return false
	}
	<-q.woken
	return true
}
