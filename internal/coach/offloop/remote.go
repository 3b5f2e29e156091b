package offloop

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/solve"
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

// remote is a Solver whose searches run in a worker, which it starts when one is needed.
type remote struct {
	dial  dialler
	pause func() // lets the page draw and take input

	mu     sync.Mutex
	worker *worker // nil while there is none
	lastID int
	calls  map[int]*call
}

// A call is a question that is waiting for its answer.
type call struct {
	report   func(Report)
	patience *time.Timer // starts again whenever the worker speaks
	answer   []byte
	done     chan error // has room for the one value that it gets
}

// Warm leaves any failure to the first question, which tries again and reports it.
func (r *remote) Warm() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.connect()
}

func (r *remote) connect() (err error) {
	if r.worker == nil {
		r.calls = map[int]*call{}
		r.worker, err = r.dial(r.receive, r.fail)
	}
	return err
}

func (r *remote) Answer(ctx context.Context, topic string, query []byte, report func(Report)) ([]byte, error) {
	c := &call{report: report, patience: time.NewTimer(longestSilence), done: make(chan error, 1)}
	defer c.patience.Stop()
	id, err := r.begin(c, topic, query)
	if err != nil {
		return nil, err
	}
	for {
		select {
		case err := <-c.done:
			return c.answer, err
		case <-c.patience.C:
			r.fail(&advice.Failure{Kind: advice.TimedOut})
		case <-ctx.Done():
			r.abandon(id)
			return nil, ctx.Err()
		}
	}
}

// begin sends a call's question.
func (r *remote) begin(c *call, topic string, query []byte) (id int, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.connect(); err != nil {
		return 0, err
	}
	r.lastID++
	r.calls[r.lastID] = c
	r.worker.send(string(encode(request{r.lastID, topic, query})))
	return r.lastID, nil
}

// abandon cancels a call, unless it is over.
func (r *remote) abandon(id int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.calls[id] != nil {
		delete(r.calls, id)
		r.worker.send(string(encode(request{ID: id})))
	}
}

func (r *remote) receive(message string) {
	var m reply
	if json.Unmarshal([]byte(message), &m) != nil {
		r.fail(&advice.Failure{Kind: advice.Garbled})
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, c := range r.calls {
		c.patience.Reset(longestSilence)
	}
	switch c := r.calls[m.ID]; {
	case c == nil: // It was abandoned.
	case !m.Done:
		c.report(m.Report)
	case m.Error != "":
		c.done <- errors.New(m.Error)
	default:
		c.answer = m.Answer
		c.done <- nil
	}
	if m.Done {
		delete(r.calls, m.ID)
	}
}

// fail ends every call and the worker, so that the next question starts another.
func (r *remote) fail(failure *advice.Failure) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, c := range r.calls {
		c.done <- failure
	}
	if r.worker != nil {
		r.worker.stop()
	}
	r.worker, r.calls = nil, nil
}

// Stuck stays in the page, in slices shorter than a frame. The test is small,
// and this way it works without a worker and never queues behind a search.
func (r *remote) Stuck(ctx context.Context, p rules.Position) bool {
	r.pause()
	pauseIfDue := every(pageSlice, r.pause)
	return solve.Stuck(ctx, p, solve.Options{Progress: func(int) { pauseIfDue() }})
}
