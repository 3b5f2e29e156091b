package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"milligan/internal/offloop"
	"milligan/rules"
	"milligan/solve"
)

// listedDeals returns deals spread evenly over the levels and over each list.
func listedDeals(n int) []rules.DealNumber {
	levels := [][]rules.DealNumber{solve.Deals(solve.Easy), solve.Deals(solve.Medium), solve.Deals(solve.Hard)}
	deals := make([]rules.DealNumber, n)
	for i := range deals {
		level := levels[i%len(levels)]
		deals[i] = level[i*len(level)/n]
	}
	return deals
}

// followHints plays hints until there is none, and fails if they go in a circle.
func (w *window) followHints(check func(Hint)) {
	w.t.Helper()
	seen := map[positionKey]bool{}
	for hint := w.getHint(); hint.HasMove; hint = w.getHint() {
		key := keyOf(w.Game().Position())
		if seen[key] {
			w.t.Fatalf("hints went in a circle:\n%v", w.Game().Record())
		}
		seen[key] = true
		check(hint)
		w.play(hint.Move)
	}
}

func (w *window) winByHints() {
	w.t.Helper()
	w.followHints(func(h Hint) {
		if !h.Proved || h.Text != "" {
			w.t.Fatalf("hint %+v in\n%v", h, w.Game().Record())
		}
	})
	if !w.Game().Won() {
		w.t.Fatalf("hints ran out in\n%v", w.Game().Record())
	}
}

func TestHintsAloneWin200ListedDeals(t *testing.T) {
	c, actual := newComputer(t), offloop.New()
	var searches atomic.Int32
	c.solver = scripted{actual, func(ctx context.Context, q offloop.Query, progress func(int)) (offloop.Answer, error) {
		searches.Add(1)
		return actual.Search(ctx, q, progress)
	}}
	w := c.open()
	for _, deal := range listedDeals(200) {
		w.must(w.OpenGame(rules.NewGame(deal)))
		w.winByHints()
	}
	w.wantResults(200, 200)
	if searches.Load() != 200 || w.Statistics().Overall.Unaided != 0 {
		t.Errorf("%d searches, %d unaided wins; want one search a game, and none", searches.Load(), w.Statistics().Overall.Unaided)
	}
}

func TestHintsWinWheneverTheBadgeSaysWinnable(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 11))
	w := newComputer(t).open()
	w.change(func(s *Settings) { s.Badge = true })
	strays := 0
	for _, deal := range listedDeals(12) {
		w.must(w.OpenGame(rules.NewGame(deal)))
		for !w.Game().Won() {
			w.settle()
			if verdict, pending := w.Outlook(); pending {
				t.Fatal("the badge is pending with no search")
			} else if verdict != solve.Winnable {
				w.Undo()
				continue
			}
			if w.AskHint(); !w.Hint().Proved {
				t.Fatalf("winnable, but the hint is %+v in\n%v", w.Hint(), w.Game().Record())
			}
			move := w.Hint().Move
			if r.IntN(25) == 0 {
				move, _ = randomMove(r, w.Game().Position())
				strays++
			}
			w.play(move)
		}
	}
	if strays < 30 {
		t.Errorf("only %d random moves were mixed in", strays)
	}
}

// The solver's second line runs backwards along its first, and hints must not.
func TestWhereLinesCrossHintsTakeTheShorter(t *testing.T) {
	game := ending(t, "KC KC KD KD KH KH KS JS", "1: KS\n2: QS")
	lines := [][]rules.Move{moves(t, "1-3 2-f 3-f"), moves(t, "4-3 3-1 2-f 1-f")}
	c := newComputer(t)
	c.solver = answering(func(offloop.Query) offloop.Answer {
		line := lines[0]
		lines = lines[1:]
		return offloop.Answer{Verdict: solve.Winnable, Moves: line}
	})
	w := c.open()
	w.change(func(s *Settings) { s.AutoComplete = false })
	w.must(w.OpenGame(game))
	w.getHint()
	w.play(moves(t, "1-4")...)
	w.winByHints()
	if got := w.Game().Moves(); !slices.Equal(got, moves(t, "1-4 4-3 2-f 3-f")) {
		t.Errorf("played %v", got)
	}
}

func TestUnprovedHintsEndWithoutCircles(t *testing.T) {
	c, actual := newComputer(t), offloop.New()
	c.solver = answering(func(q offloop.Query) offloop.Answer {
		q.Budget = 300
		answer, _ := actual.Search(context.Background(), q, nil)
		return answer
	})
	w := c.open()
	unproved := 0
	for _, deal := range listedDeals(6) {
		w.must(w.OpenGame(rules.Game{Deal: deal, Moves: allDeals()[:4]}))
		w.followHints(func(h Hint) {
			if !h.Proved && strings.Contains(h.Text, "best try") {
				unproved++
			} else if !h.Proved {
				t.Fatalf("hint %+v is not marked as unproved", h)
			}
		})
		if left := w.Game().Position().DealsLeft(); left > 0 {
			t.Errorf("hints ran out with %d deals left in\n%v", left, w.Game().Record())
		}
	}
	if unproved == 0 {
		t.Error("every hint was proved")
	}
}

func TestWordsSayNoMoreThanIsProved(t *testing.T) {
	unlisted, listed := rules.NewDealNumber(1), easyWin().Deal
	for _, test := range []struct {
		deal    rules.DealNumber
		dealt   int
		verdict solve.Verdict
		want    string
	}{
		{unlisted, 0, solve.Lost, "This deal cannot be won."},
		{unlisted, 3, solve.Lost, "This position cannot be won."},
		{listed, 3, solve.Lost, "This position cannot be won, but the deal can."},
		{unlisted, 0, solve.Unknown, "No win was found from this position, but there may be one."},
	} {
		c := newComputer(t)
		c.solver = answering(func(offloop.Query) offloop.Answer {
			return offloop.Answer{Verdict: test.verdict, Moves: allDeals()[:1]}
		})
		w := c.open()
		w.must(w.OpenGame(rules.Game{Deal: test.deal, Moves: allDeals()[:test.dealt]}))
		want := Hint{Ready: true, Move: rules.Deal(), HasMove: true, Text: test.want + " This move is only a best try."}
		if got := w.getHint(); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
		w.ShowMe()
		w.wantNotice(NoticeSolver, test.want)

		w.play(rules.Deal())
		if verdict, _ := w.Outlook(); verdict != test.verdict {
			t.Errorf("%v became %v after a move", test.verdict, verdict)
		}
	}
}

func TestAnIllegalLineIsNoProof(t *testing.T) {
	c := newComputer(t)
	c.solver = answering(func(offloop.Query) offloop.Answer {
		return offloop.Answer{Verdict: solve.Winnable, Moves: moves(t, "1-r")}
	})
	w := c.open()
	if hint := w.getHint(); hint.HasMove || hint.Proved || w.Game().Aided() {
		t.Errorf("hint %+v", hint)
	}
}

func TestNoPeekingHintsIgnoreTheStocksOrder(t *testing.T) {
	w := newComputer(t).open()
	hintsToTheDeal := func(p rules.Position) []rules.Move {
		w.must(w.OpenGame(rules.Game{Start: p}))
		w.change(func(s *Settings) { s.NoPeeking = false })
		w.getHint() // What this finds must not leak.
		w.change(func(s *Settings) { s.NoPeeking = true })
		for !w.Game().CanUndoDeal() {
			hint := w.getHint()
			if hint.Proved || !strings.Contains(hint.Text, "without peeking") {
				t.Fatalf("hint %+v", hint)
			}
			w.play(hint.Move)
		}
		return w.Game().Record().Moves
	}
	p, _ := rules.Game{Start: easyWin().Start, Moves: allDeals()[:3]}.Position()
	reversed := p
	reversed.Stock = slices.Clone(p.Stock)
	slices.Reverse(reversed.Stock)
	if a, b := hintsToTheDeal(p), hintsToTheDeal(reversed); !slices.Equal(a, b) {
		t.Errorf("%v became %v", a, b)
	}
	w.openEasy()
	if w.followHints(func(Hint) {}); w.Game().Position().DealsLeft() > 0 {
		t.Error("fair hints ran out before the stock")
	}
}

func TestLongSearchShowsProgressAndItsLateAnswerIsDropped(t *testing.T) {
	c, answered := newComputer(t), make(chan struct{})
	c.solver = scripted{offloop.New(), func(ctx context.Context, q offloop.Query, progress func(int)) (offloop.Answer, error) {
		progress(q.Budget / 4)
		<-ctx.Done()
		defer func() { answered <- struct{}{} }()
		return offloop.Answer{Verdict: solve.Lost, Moves: allDeals()[:1]}, nil
	}}
	w := c.open()
	for name, interrupt := range map[string]func(){
		"cancelling": w.CancelSearch, "a move": func() { w.play(rules.Deal()) }, "a new deal": w.NewDeal,
	} {
		w.AskHint()
		<-w.woken
		if progress, ok := w.Searching(); !ok || progress != 0.25 {
			t.Errorf("Searching = %v, %v", progress, ok)
		}
		interrupt()
		<-answered
		w.Update()
		verdict, _ := w.Outlook()
		if _, searching := w.Searching(); searching || w.Hint().Ready || verdict != solve.Unknown || w.Game().Aided() {
			t.Errorf("after %s: hint %+v, verdict %v", name, w.Hint(), verdict)
		}
	}
}

func TestWithoutASolverTheGameSaysWhyAndPlaysOn(t *testing.T) {
	c := newComputer(t)
	var tries atomic.Int32
	c.solver = scripted{offloop.New(), func(context.Context, offloop.Query, func(int)) (offloop.Answer, error) {
		tries.Add(1)
		return offloop.Answer{}, errors.New("no worker")
	}}
	w := c.open()
	w.change(func(s *Settings) { s.Badge = true })
	for _, move := range w.openEasy()[:5] {
		w.settle()
		w.play(move)
	}
	if _, pending := w.Outlook(); pending || tries.Load() > 2 {
		t.Errorf("the badge is still trying, after %d tries", tries.Load())
	}
	if hint := w.getHint(); hint != (Hint{Ready: true, Text: "The solver could not run: no worker."}) {
		t.Errorf("hint %+v", hint)
	}
	w.TakeMeBack()
	w.settle()
	w.wantNotice(NoticeSolver, "no worker")
}

func TestBadgeWaitsForTheFirstFrame(t *testing.T) {
	s := Open(Config{})
	defer s.Close()
	s.SetSettings(Settings{Badge: true})
	if _, pending := s.Outlook(); !pending || s.search != nil {
		t.Error("searched before Warm")
	}
	if s.Warm(); s.search == nil {
		t.Error("no search after Warm")
	}
}

func TestShowMe(t *testing.T) {
	w := newComputer(t).open()
	for name, stop := range map[string]func(){"StopShowMe": w.StopShowMe, "Undo": func() { w.Undo() }} {
		w.ShowMe()
		w.settle()
		if !w.StepShowMe() || !w.Showing() {
			t.Fatal("nothing is shown")
		}
		if stop(); w.Showing() || w.StepShowMe() {
			t.Errorf("%s does not stop it", name)
		}
	}
	w.ShowMe()
	for w.StepShowMe() {
	}
	if got := w.Statistics().Overall; got.Won != 1 || got.Unaided != 0 || w.Showing() {
		t.Errorf("ended with %+v", got)
	}
}
