package offloop

import (
	"cmp"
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

// A worker is the page's end of a Web Worker. It has one question at a time.
type worker struct {
	life    context.Context // whose cause is the worker's Failure
	fail    context.CancelCauseFunc
	send    func(message string)
	turn    chan struct{} // full while it has a question
	replies chan reply
}

func (w *worker) receive(message string) {
	var r reply
	if json.Unmarshal([]byte(message), &r) != nil {
		w.fail(&advice.Failure{Kind: advice.Garbled})
		return
	}
	select {
	case w.replies <- r:
	case <-w.life.Done():
	}
}

// remote is a Solver whose searches run in a worker, which it starts when one is needed.
type remote struct {
	start func(*worker) // gives it its send, and a thread for as long as it lives
	pause func()        // lets the page draw and take input

	mu     sync.Mutex
	worker *worker
}

// Warm leaves any failure to the first question, which tries again and reports it.
func (r *remote) Warm() { r.connect() }

func (r *remote) connect() *worker {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.worker == nil || r.worker.life.Err() != nil {
		life, fail := context.WithCancelCause(context.Background())
		r.worker = &worker{life: life, fail: fail, send: func(string) {}, turn: make(chan struct{}, 1), replies: make(chan reply)}
		r.start(r.worker)
	}
	return r.worker
}

// Answer keeps the turn until the worker's last reply, even to a question that is
// cancelled. So every reply is to the question that has the turn.
func (r *remote) Answer(ctx context.Context, topic string, query []byte, report func(Report)) ([]byte, error) {
	w, cancelled := r.connect(), ctx.Done()
	select {
	case w.turn <- struct{}{}:
		defer func() { <-w.turn }()
	case <-cancelled:
		return nil, ctx.Err()
	}
	w.send(string(encode(request{topic, query})))
	for {
		select {
		case <-cancelled:
			w.send(string(encode(request{})))
			cancelled = nil
		case <-time.After(longestSilence):
			w.fail(&advice.Failure{Kind: advice.TimedOut})
		case <-w.life.Done():
			return nil, context.Cause(w.life)
		case reply := <-w.replies:
			switch {
			case reply.Error != "":
				return nil, cmp.Or(ctx.Err(), errors.New(reply.Error))
			case reply.Done:
				return reply.Answer, nil
			}
			report(reply.Report)
		}
	}
}

// Stuck stays in the page, in slices shorter than a frame. The test is small,
// and this way it works without a worker and never queues behind a search.
func (r *remote) Stuck(ctx context.Context, p rules.Position) bool {
	r.pause()
	return solve.Stuck(ctx, p, solve.Options{Progress: every(pageSlice, func(int) { r.pause() })})
}
