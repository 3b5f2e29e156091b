package offloop

import (
	"context"
	"errors"
	"reflect"
	"testing"
	"time"

	"milligan/rules"
	"milligan/solve"
)

// pipe delivers messages in order and later, as postMessage does.
func pipe(t *testing.T, receive func(string)) (send func(string)) {
	messages := make(chan string, 1000)
	go func() {
		for {
			select {
			case m := <-messages:
				receive(m)
			case <-t.Context().Done():
				return
			}
		}
	}()
	return func(m string) { messages <- m }
}

// remoteOf returns a remote whose worker is a server with that solver.
func remoteOf(t *testing.T, solver Solver) *remote {
	return &remote{pause: func() {}, dial: func(receive func(string), _ func(error)) (func(string), error) {
		s := &server{solver: solver, send: pipe(t, receive), pause: func() {}}
		return pipe(t, s.receive), nil
	}}
}

func easyQuery() Query {
	return Query{Position: solve.Deals(solve.Easy)[0].Position(), Budget: solve.DefaultPositions}
}

func ignore(int) {}

func TestWorkerAnswersAsTheDesktopDoes(t *testing.T) {
	start := easyQuery().Position
	r := remoteOf(t, &local{})
	for _, test := range []struct {
		query Query
		want  solve.Verdict
	}{
		{easyQuery(), solve.Winnable},
		{Query{start, 100, false}, solve.Unknown},
		{Query{start, 10_000, true}, solve.Unknown},
	} {
		got, err := r.Search(t.Context(), test.query, ignore)
		want, _ := new(local).Search(t.Context(), test.query, nil)
		if err != nil || !reflect.DeepEqual(got, want) || got.Verdict != test.want || len(got.Moves) == 0 {
			t.Errorf("got %v, %v; want %v, with verdict %v", got, err, want, test.want)
		}
	}
}

// endless is a Solver that, on a budget of 1, searches until it is cancelled.
type endless struct {
	local
	stopped chan struct{}
}

func (e *endless) Search(ctx context.Context, q Query, progress func(int)) (Answer, error) {
	if q.Budget != 1 {
		return e.local.Search(ctx, q, progress)
	}
	for ctx.Err() == nil {
		progress(7)
		time.Sleep(time.Millisecond)
	}
	e.stopped <- struct{}{}
	return Answer{Verdict: solve.Lost}, nil
}

func TestCancellingReachesTheWorkerAndItsLateAnswerIsDropped(t *testing.T) {
	worker := &endless{stopped: make(chan struct{})}
	r := remoteOf(t, worker)
	ctx, cancel := context.WithCancel(t.Context())
	_, err := r.Search(ctx, Query{Position: easyQuery().Position, Budget: 1}, func(positions int) {
		if positions == 7 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("a cancelled search gave %v", err)
	}
	<-worker.stopped
	if answer, err := r.Search(t.Context(), easyQuery(), ignore); answer.Verdict != solve.Winnable {
		t.Errorf("the next search gave %v, %v", answer, err)
	}
}

func TestStuckNeedsNoWorkerAndLetsThePageBreathe(t *testing.T) {
	game, err := rules.ParseGame("foundations: KC KC KD KD KH 8H KS KS\nreserve: QH\n1: 9H TH JH KH")
	if err != nil {
		t.Fatal(err)
	}
	pauses := 0
	r := &remote{pause: func() { pauses++ }}
	if !r.Stuck(t.Context(), game.Start) || r.Stuck(t.Context(), easyQuery().Position) || pauses < 2 {
		t.Errorf("wrong answers, or only %d pauses", pauses)
	}
}
