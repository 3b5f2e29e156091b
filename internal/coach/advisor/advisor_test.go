package advisor

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/offloop"
	"milligan/rules"
	"milligan/solve"
)

// An ending that 2-r wins, after the move that leaves it stuck.
const lostByWaiving = "foundations: KC KC KD KD 8H 8H KS KS\n1: QH JH TH KH TH\n2: 9H KH QH 9H JH\nmoves: 1-r"

type rig struct {
	*Advisor
	t     *testing.T
	woken chan struct{}
}

func newRig(t *testing.T, solver offloop.Solver, game string) *rig {
	r := &rig{t: t, woken: make(chan struct{}, 1)}
	r.Advisor = New(solver, func() {
		select {
		case r.woken <- struct{}{}:
		default:
		}
	})
	t.Cleanup(r.Close)
	r.Warm()
	followed := parse(t, game)
	position, _ := followed.Position()
	r.Follow(followed, position)
	return r
}

func parse(t *testing.T, text string) rules.Game {
	game, err := rules.ParseGame(text)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// until updates the advisor until a condition holds, and returns the games that it has helped with.
func (r *rig) until(holds func() bool) (helped []rules.Game) {
	for {
		helped = append(helped, r.Update()...)
		if holds() {
			return helped
		}
		<-r.woken
	}
}

func await[T any](r *rig, job *Job[T]) (T, []rules.Game) {
	helped := r.until(func() bool { return !job.Running() })
	return job.State().Answer, helped
}

func (r *rig) hasVerdict() bool { return r.badge.concluded }

func easyDeal() string { return solve.Deals(solve.Easy)[0].String() }

// standIn answers one topic by itself, and passes the others on.
type standIn struct {
	offloop.Solver
	topic  string
	answer func(context.Context) error // with no error, this question is passed on too
}

func (s standIn) Answer(ctx context.Context, topic string, query []byte, report func(offloop.Report)) ([]byte, error) {
	if topic == s.topic {
		if err := s.answer(ctx); err != nil {
			return nil, err
		}
	}
	return s.Solver.Answer(ctx, topic, query, report)
}

func TestAnAnswerAboutAGameIsHelp(t *testing.T) {
	r := newRig(t, offloop.New(), "617")
	game := parse(t, lostByWaiving)
	type anyJob interface{ Running() bool }
	for _, row := range []struct {
		name string
		ask  func() anyJob
		help bool
	}{
		{"a hint", func() anyJob { return r.Hint(game, false) }, true},
		{"a win", func() anyJob { return r.Win(game) }, true},
		{"a review", func() anyJob { return r.Review(game) }, true},
		{"a judgement", func() anyJob { return r.Judge(game, advice.Puzzle{Start: game.Start}, game.Moves) }, true},
		{"why an ending is lost", func() anyJob { return r.Explain(game.Start) }, false},
		{"the puzzles", func() anyJob { return r.Catalog() }, false},
	} {
		job := row.ask()
		helped := r.until(func() bool { return !job.Running() })
		if got := len(helped) > 0 && helped[0].Start.Equal(game.Start); got != row.help {
			t.Errorf("%s has helped with %v", row.name, helped)
		}
	}
}

func TestAStoppedOrFailedQuestionIsNoHelp(t *testing.T) {
	offline := errors.New("offline")
	r := newRig(t, standIn{offloop.New(), "review", func(context.Context) error { return offline }}, easyDeal())
	hint := r.Hint(r.game, false)
	for state := hint.arrived.Load(); state == nil || !state.Done; state = hint.arrived.Load() {
		<-r.woken
	}
	hint.Stop()
	review := r.Review(r.game)
	if _, helped := await(r, review); len(helped) > 0 || hint.State().Answered || review.State().Err != offline {
		t.Errorf("it has helped with %v; the hint is %+v, and the review %+v", helped, hint.State(), review.State())
	}
}

func TestAStuckGameIsFoundUnaskedAndIsNoHelp(t *testing.T) {
	r := newRig(t, offloop.New(), lostByWaiving)
	helped := r.until(r.Stuck)
	if verdict, _ := r.Badge(); verdict != solve.Lost || len(helped) > 0 {
		t.Errorf("the verdict is %v, and it has helped with %v", verdict, helped)
	}
}

func TestTheBadgeTriesAgainAfterAFailure(t *testing.T) {
	var asked atomic.Int32
	r := newRig(t, standIn{offloop.New(), "analyse", func(context.Context) error {
		if asked.Add(1) == 1 {
			return errors.New("offline")
		}
		return nil
	}}, easyDeal())
	r.retryAfter = time.Millisecond
	r.ShowBadge(true)
	r.until(r.hasVerdict)
	if verdict, _ := r.Badge(); verdict != solve.Winnable {
		t.Errorf("the verdict is %v", verdict)
	}
}

// tireless gives its answers as the best so far, and never finishes.
type tireless struct {
	offloop.Solver
	cancelled chan struct{}
}

func (s tireless) Answer(ctx context.Context, topic string, query []byte, report func(offloop.Report)) ([]byte, error) {
	answer, _ := s.Solver.Answer(ctx, topic, query, func(offloop.Report) {})
	report(offloop.Report{Answer: answer})
	<-ctx.Done()
	close(s.cancelled)
	return nil, ctx.Err()
}

func TestTheBadgeStopsSearchingOnceThePositionHasAVerdict(t *testing.T) {
	solver := tireless{offloop.New(), make(chan struct{})}
	r := newRig(t, solver, easyDeal())
	r.ShowBadge(true)
	r.Update()
	<-r.woken
	r.Update()
	if verdict, pending := r.Badge(); verdict != solve.Winnable || pending {
		t.Fatalf("the verdict is %v, and pending is %t", verdict, pending)
	}
	<-solver.cancelled
}

func TestTheBadgeMakesWayForAHintAndThenGoesOn(t *testing.T) {
	started, cancelled := make(chan struct{}, 2), make(chan struct{}, 2)
	r := newRig(t, standIn{offloop.New(), "analyse", func(ctx context.Context) error {
		started <- struct{}{}
		<-ctx.Done()
		cancelled <- struct{}{}
		return ctx.Err()
	}}, easyDeal())
	r.ShowBadge(true)
	r.Update()
	<-started
	hint := r.Hint(r.game, false)
	<-cancelled
	await(r, hint)
	<-started
	if _, pending := r.Badge(); !pending {
		t.Error("the badge has given up")
	}
}

func TestTheBadgeIsHelpOnlyAfterAMove(t *testing.T) {
	for game, help := range map[string]bool{easyDeal(): false, lostByWaiving: true} {
		r := newRig(t, offloop.New(), game)
		r.ShowBadge(true)
		if helped := r.until(r.hasVerdict); (len(helped) > 0) != help {
			t.Errorf("the badge on %q has helped with %v", game, helped)
		}
	}
}
