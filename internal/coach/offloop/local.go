package offloop

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"milligan/internal/coach"
	"milligan/rules"
	"milligan/solve"
)

// local searches on the calling goroutine. Searches take turns with one set of
// buffers, so memory stays within the solver's cap however fast the player moves.
type local struct {
	idle     chan *coach.Coach // holds the coach between searches
	handlers map[string]handler
}

// A handler answers the queries of one topic.
type handler func(w work, query []byte) (answer any, err error)

// work is one question's turn with the coach.
type work struct {
	*coach.Coach
	ctx    context.Context
	report func(Report)
}

func (w work) progress(positions int) { w.report(Report{Positions: positions}) }

// soFar returns the function that reports an answer which a later one will improve on.
func soFar[A any](w work) func(A) {
	return func(best A) { w.report(Report{Answer: encode(best)}) }
}

func newLocal() *local {
	l := &local{make(chan *coach.Coach, 1), map[string]handler{}}
	l.idle <- new(coach.Coach)
	l.answerAll()
	return l
}

// handle has a function answer a question.
func handle[Q, A any](l *local, q Question[Q, A], answer func(work, Q) (A, error)) {
	l.handlers[string(q)] = func(w work, data []byte) (any, error) {
		var query Q
		if err := json.Unmarshal(data, &query); err != nil {
			return nil, err
		}
		return answer(w, query)
	}
}

func (*local) Warm() {}

func (l *local) Answer(ctx context.Context, topic string, query []byte, report func(Report)) ([]byte, error) {
	handler, known := l.handlers[topic]
	if !known {
		return nil, fmt.Errorf("the solver cannot answer %q", topic)
	}
	select {
	case c := <-l.idle:
		defer func() { l.idle <- c }()
		answer, err := handler(work{c, ctx, report}, query)
		return encode(answer), cmp.Or(err, ctx.Err())
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (*local) Stuck(ctx context.Context, p rules.Position) bool {
	return solve.Stuck(ctx, p, solve.Options{})
}
