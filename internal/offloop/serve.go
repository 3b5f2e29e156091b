package offloop

import (
	"context"
	"encoding/json"
	"time"

	"milligan/rules"
)

// How long a search may keep a thread to itself.
const (
	pageSlice   = 4 * time.Millisecond
	workerSlice = 15 * time.Millisecond
)

// every returns a progress function that calls f at most once in each interval.
func every(interval time.Duration, f func(positions int)) func(int) {
	last := time.Now()
	return func(positions int) {
		if time.Since(last) >= interval {
			f(positions)
			last = time.Now()
		}
	}
}

// A server is the worker's side of a remote.
type server struct {
	solver Solver
	send   func(string)
	pause  func() // lets the next question arrive, which is how a search is cancelled
	cancel context.CancelFunc
}

func (s *server) receive(message string) {
	if s.cancel != nil {
		s.cancel()
	}
	var q question
	if json.Unmarshal([]byte(message), &q) != nil || q.Position == "" {
		return
	}
	var ctx context.Context
	ctx, s.cancel = context.WithCancel(context.Background())
	go func() {
		last := reply{ID: q.ID, Done: true}
		var err error
		if last.Answer, err = s.search(ctx, q); err != nil {
			last.Error = err.Error()
		}
		s.send(encode(last))
	}()
}

func (s *server) search(ctx context.Context, q question) (Answer, error) {
	game, err := rules.ParseGame(q.Position)
	if err != nil {
		return Answer{}, err
	}
	return s.solver.Search(ctx, Query{game.Start, q.Budget, q.Fair}, every(workerSlice, func(positions int) {
		s.send(encode(reply{ID: q.ID, Positions: positions}))
		s.pause()
	}))
}
