package offloop

import (
	"bytes"
	"context"
	"errors"
	"reflect"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/solve"
)

// pipe delivers messages in order and later, as postMessage does.
func pipe(t *testing.T, receive func(string)) (send func(string)) {
	messages := make(chan string, 10_000)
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

func nothing() {}

// serving starts a worker that is a server.
func serving(t *testing.T, solver Solver) func(*worker) {
	return func(w *worker) {
		s := &server{solver: solver, send: pipe(t, w.receive), pause: nothing}
		w.send = pipe(t, s.receive)
	}
}

func remoteOf(start func(*worker)) *remote { return &remote{start: start, pause: nothing} }

func easyQuery() Query { return Query{Game: rules.NewGame(solve.Deals(solve.Easy)[0])} }

func parse(t *testing.T, text string) rules.Game {
	t.Helper()
	game, err := rules.ParseGame(text)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// The Queen needed the reserve, to uncover the 9.
const spoiledGame = "foundations: KC KC KD KD KH 8H KS KS\n1: 9H QH\n2: JH TH\n3: KH\nmoves: 2-r"

func TestWorkerAnswersAsTheDesktopDoes(t *testing.T) {
	ctx := t.Context()
	easy, spoiled := rules.NewGame(solve.Deals(solve.Easy)[0]), parse(t, spoiledGame)
	// Each question returns all that its caller is told, and whether that is what it should be.
	for name, ask := range map[string]func(Solver) (any, bool, error){
		"search": func(s Solver) (any, bool, error) {
			answer, err := ask(ctx, Search, s, easyQuery(), nil, nil)
			return answer, answer.Verdict == solve.Winnable, err
		},
		"hint": func(s Solver) (any, bool, error) {
			hint, err := ask(ctx, Hint, s, Query{Game: easy}, nil, nil)
			return hint, hint.Verdict == solve.Winnable && len(hint.Plan) > 0, err
		},
		"fair hint": func(s Solver) (any, bool, error) {
			hint, err := ask(ctx, Hint, s, Query{Game: easy, Budget: 10_000, Fair: true}, nil, nil)
			return hint, hint.Fair && len(hint.Plan) > 0, err
		},
		"analyse": func(s Solver) (any, bool, error) {
			var told []solve.Analysis
			earlier, _ := ask(ctx, Analyse, s, Query{Game: easy}, nil, func(a solve.Analysis) { told = append(told, a) })
			again, err := ask(ctx, Analyse, s, Query{Game: easy, Earlier: earlier}, nil, nil)
			return append(told, earlier, again), len(told) > 0 && again.Positions == 0 && again.Verdicts[0] == solve.Winnable, err
		},
		"review": func(s Solver) (any, bool, error) {
			var told []advice.Review
			review, err := ask(ctx, Review, s, Query{Game: spoiled}, nil, func(r advice.Review) { told = append(told, r) })
			return append(told, review), len(told) > 0 && review.Done && review.Moments[0].Loss.Cause == advice.LockedReserve, err
		},
		"explain": func(s Solver) (any, bool, error) {
			loss, err := ask(ctx, Explain, s, spoiled.Positions()[1], nil, nil)
			return loss, loss.Cause == advice.LockedReserve, err
		},
		"defeats": func(s Solver) (any, bool, error) {
			defeats, err := ask(ctx, Defeats, s, []rules.Game{easy, spoiled}, nil, nil)
			return defeats, len(defeats) == 2 && defeats[1].Move == 1, err
		},
		"catalog": func(s Solver) (any, bool, error) {
			all, err := ask(ctx, Catalog, s, struct{}{}, nil, nil)
			return all, len(all) >= 300, err
		},
		"puzzle": func(s Solver) (any, bool, error) {
			puzzle, err := ask(ctx, Puzzle, s, 7, nil, nil)
			return puzzle, puzzle.Number == 7 && len(puzzle.Solution) > 0, err
		},
		"judge": func(s Solver) (any, bool, error) {
			judgement, err := ask(ctx, Judge, s, JudgeQuery{advice.Puzzle{Start: spoiled.Start, Trap: spoiled.Moves[0]}, spoiled.Moves}, nil, nil)
			return judgement, judgement.Outcome == advice.Loses, err
		},
	} {
		got, right, err := ask(remoteOf(serving(t, newLocal())))
		want, _, _ := ask(newLocal())
		if err != nil || !right || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v; the desktop gave %+v", name, got, err, want)
		}
	}
}

func TestWorkerNamesWhatIsWrongWithAGame(t *testing.T) {
	game := rules.NewGame(rules.NewDealNumber(617))
	game.Moves = []rules.Move{{From: rules.Reserve, To: rules.Foundation}}
	_, want := game.Position()
	if _, err := ask(t.Context(), Hint, remoteOf(serving(t, newLocal())), Query{Game: game}, nil, nil); err == nil || err.Error() != want.Error() {
		t.Errorf("got %v, want %v", err, want)
	}
}

// endless is a Solver that, on a budget of 1, searches until it is cancelled.
type endless struct {
	Solver
	stopped chan struct{}
}

func (e endless) Answer(ctx context.Context, _ string, query []byte, report func(Report)) ([]byte, error) {
	if !bytes.Equal(query, encode(Query{Budget: 1})) {
		return encode(Win{Verdict: solve.Winnable}), nil
	}
	for ctx.Err() == nil {
		report(Report{Positions: 7})
		time.Sleep(time.Second)
	}
	close(e.stopped)
	return nil, ctx.Err()
}

func TestLongSearchGoesOnUntilItIsCancelledAndOthersWaitTheirTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		worker := endless{stopped: make(chan struct{})}
		r := remoteOf(serving(t, worker))
		ctx, cancel := context.WithTimeout(t.Context(), 3*longestSilence)
		defer cancel()
		others := make(chan Win, 1)
		askAnother := sync.OnceFunc(func() {
			go func() {
				other, _ := ask(t.Context(), Search, r, Query{}, nil, nil)
				others <- other
			}()
		})
		_, err := ask(ctx, Search, r, Query{Budget: 1}, func(positions int) {
			if positions == 7 {
				askAnother()
			}
		}, nil)
		other := <-others
		if !errors.Is(err, context.DeadlineExceeded) || other.Verdict != solve.Winnable {
			t.Fatalf("the long search gave %v, and the other %v", err, other)
		}
		<-worker.stopped
		if answer, err := ask(t.Context(), Search, r, Query{}, nil, nil); answer.Verdict != solve.Winnable {
			t.Errorf("the next search gave %v, %v", answer, err)
		}
	})
}

func TestSilentWorkerIsEndedAndTheNextQuestionStartsAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := remoteOf(func(*worker) {})
		r.Warm()
		silent := r.worker
		time.Sleep(time.Hour)
		asked := time.Now()
		var waiting sync.WaitGroup
		for range 3 {
			waiting.Go(func() {
				_, err := ask(t.Context(), Search, r, Query{}, nil, nil)
				if !reflect.DeepEqual(err, &advice.Failure{Kind: advice.TimedOut}) || time.Since(asked) != longestSilence {
					t.Errorf("got %v after %v", err, time.Since(asked))
				}
			})
		}
		if waiting.Wait(); silent.life.Err() == nil {
			t.Error("the worker lives on")
		}
		r.start = serving(t, endless{})
		if answer, err := ask(t.Context(), Search, r, Query{}, nil, nil); answer.Verdict != solve.Winnable {
			t.Errorf("the next search gave %v, %v", answer, err)
		}
	})
}

func TestQuestionThatWaitsForItsTurnCanBeCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		desktop, page := newLocal(), remoteOf(serving(t, endless{}))
		<-desktop.idle
		page.connect().turn <- struct{}{}
		for _, busy := range []Solver{desktop, page} {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			if _, err := ask(ctx, Search, busy, easyQuery(), nil, nil); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("%T gave %v", busy, err)
			}
		}
	})
}

func TestStuckNeedsNoWorkerAndLetsThePageDraw(t *testing.T) {
	game := parse(t, "foundations: KC KC KD KD KH 8H KS KS\nreserve: QH\n1: 9H TH JH KH")
	pauses := 0
	r := remote{pause: func() { pauses++ }}
	if !r.Stuck(t.Context(), game.Start) || r.Stuck(t.Context(), easyQuery().Game.Start) || pauses < 2 {
		t.Errorf("wrong answers, or only %d pauses", pauses)
	}
}
