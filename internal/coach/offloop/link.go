package offloop

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"milligan/internal/coach/advice"
)

// longestSilence is how long a worker may say nothing while a question waits. One
// at work speaks many times a second, so this is the time allowed for its download.
const longestSilence = 30 * time.Second

// A worker is the page's end of a Web Worker.
type worker struct {
	send func(message string)
	stop func()
}

// A dialler starts a worker. Afterwards, never during the call or a send, the
// worker's messages go to receive, and its end to fail.
type dialler func(receive func(message string), fail func(*advice.Failure)) (*worker, error)

// A link carries questions to a worker, which it starts when one is needed, and
// sorts the replies.
type link struct {
	dial dialler

	mu     sync.Mutex
	worker *worker // nil while there is none
	heard  time.Time
	lastID int
	calls  map[int]*call
}

// A call is a question that is waiting for its answer.
type call struct {
	id      int
	replies []reply
	failure *advice.Failure
	changed chan struct{}
}

func (c *call) wake() {
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

func (l *link) warm() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.connect()
}

func (l *link) connect() (err error) {
	if l.worker == nil {
		l.calls = map[int]*call{}
		l.worker, err = l.dial(l.receive, l.fail)
	}
	return err
}

// begin sends a question.
func (l *link) begin(ctx context.Context, q request) (*call, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if err := l.connect(); err != nil {
		return nil, err
	}
	if len(l.calls) == 0 {
		l.heard = time.Now() // An idle worker had nothing to say.
	}
	l.lastID++
	q.ID = l.lastID
	l.calls[q.ID] = &call{id: q.ID, changed: make(chan struct{}, 1)}
	l.worker.send(string(encode(q)))
	return l.calls[q.ID], nil
}

// next waits for a call's next reply.
func (l *link) next(ctx context.Context, c *call) (reply, error) {
	for ctx.Err() == nil {
		m, patience, failure := l.take(c)
		if m != nil {
			return *m, nil
		}
		if failure != nil {
			return reply{}, failure
		}
		timer := time.NewTimer(patience)
		select {
		case <-c.changed:
		case <-timer.C:
		case <-ctx.Done():
		}
		timer.Stop()
	}
	return reply{}, ctx.Err()
}

// take returns a call's first unread reply, or its failure, or else how much
// longer to wait. It gives up on a worker that has been silent for too long.
func (l *link) take(c *call) (m *reply, patience time.Duration, failure *advice.Failure) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(c.replies) > 0 {
		m, c.replies = &c.replies[0], c.replies[1:]
		return m, 0, nil
	}
	patience = longestSilence - time.Since(l.heard)
	if c.failure == nil && patience <= 0 {
		l.hangUp(&advice.Failure{Kind: advice.TimedOut})
	}
	return nil, patience, c.failure
}

// abandon cancels a call, unless it is over.
func (l *link) abandon(c *call) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.calls[c.id] != nil {
		delete(l.calls, c.id)
		l.worker.send(string(encode(request{ID: c.id})))
	}
}

func (l *link) receive(message string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	var m reply
	if json.Unmarshal([]byte(message), &m) != nil {
		l.hangUp(&advice.Failure{Kind: advice.Garbled})
		return
	}
	l.heard = time.Now()
	if c := l.calls[m.ID]; c != nil {
		c.replies = append(c.replies, m)
		c.wake()
	}
	if m.Done {
		delete(l.calls, m.ID)
	}
}

func (l *link) fail(failure *advice.Failure) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.hangUp(failure)
}

// hangUp fails every call and ends the worker, so that the next question starts another.
func (l *link) hangUp(failure *advice.Failure) {
	for _, c := range l.calls {
		c.failure = failure
		c.wake()
	}
	if l.worker != nil {
		l.worker.stop()
	}
	l.worker, l.calls = nil, nil
}
