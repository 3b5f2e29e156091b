package offloop

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"milligan/rules"
	"milligan/solve"
)

// A question goes to the worker, as JSON. It cancels the one before, and one
// with no position does nothing else.
type question struct {
	ID       int
	Position string
	Budget   int
	Fair     bool
}

// A reply comes back: any number with progress, then one that is Done.
type reply struct {
	ID        int
	Positions int
	Done      bool
	Answer    Answer
	Error     string
}

func encode(message any) string {
	text, _ := json.Marshal(message) // Both kinds of message are plain data.
	return string(text)
}

// A dialler starts a worker and returns the way to send to it. Afterwards, never
// during the call or a send, the worker's messages go to receive, and its end to fail.
type dialler func(receive func(string), fail func(error)) (send func(string), err error)

// remote is a Solver whose searches run in a worker.
type remote struct {
	dial  dialler
	pause func() // lets the page draw and take input

	mu      sync.Mutex
	send    func(string) // nil while there is no worker
	lastID  int
	waiting *call
}

// A call is a search that is waiting for its answer.
type call struct {
	id       int
	progress func(int)
	done     chan reply
}

var errSuperseded = errors.New("a later search took its place")

// Warm leaves any failure to the first search, which tries again and reports it.
func (r *remote) Warm() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.connect()
}

func (r *remote) connect() (err error) {
	if r.send == nil {
		r.send, err = r.dial(r.receive, r.fail)
	}
	return err
}

func (r *remote) Search(ctx context.Context, q Query, progress func(int)) (Answer, error) {
	c, err := r.begin(ctx, q, progress)
	if err != nil {
		return Answer{}, err
	}
	select {
	case last := <-c.done:
		if last.Error != "" {
			return Answer{}, errors.New(last.Error)
		}
		return last.Answer, nil
	case <-ctx.Done():
		r.abandon(c)
		return Answer{}, ctx.Err()
	}
}

func (r *remote) begin(ctx context.Context, q Query, progress func(int)) (*call, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	// A search that was cancelled before its goroutine ran must not displace its successor.
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if err := r.connect(); err != nil {
		return nil, err
	}
	r.end(reply{Error: errSuperseded.Error()})
	r.lastID++
	r.waiting = &call{r.lastID, progress, make(chan reply, 1)}
	r.send(encode(question{r.lastID, q.Position.String(), q.Budget, q.Fair}))
	return r.waiting, nil
}

func (r *remote) abandon(c *call) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.waiting == c {
		r.waiting = nil
		r.send(encode(question{}))
	}
}

func (r *remote) receive(message string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	var m reply
	switch err := json.Unmarshal([]byte(message), &m); {
	case err != nil:
		r.end(reply{Error: "its answer could not be read"})
	case r.waiting == nil || r.waiting.id != m.ID: // to a search that was cancelled
	case m.Done:
		r.end(m)
	default:
		r.waiting.progress(m.Positions)
	}
}

// fail forgets the worker, so that the next search starts a new one.
func (r *remote) fail(reason error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.send = nil
	r.end(reply{Error: reason.Error()})
}

// end gives the waiting search, if there is one, its last reply.
func (r *remote) end(last reply) {
	if r.waiting != nil {
		r.waiting.done <- last
		r.waiting = nil
	}
}

// Stuck stays in the page, in slices shorter than a frame. The test is small,
// and this way it works without a worker and never queues behind a search.
func (r *remote) Stuck(ctx context.Context, p rules.Position) bool {
	r.pause()
	return solve.Stuck(ctx, p, solve.Options{Progress: every(pageSlice, func(int) { r.pause() })})
}
