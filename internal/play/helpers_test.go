package play

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"milligan/internal/offloop"
	"milligan/internal/store"
	"milligan/rules"
	"milligan/solve"
)

// A computer is a save, a clock and a solver, on which tests open windows.
type computer struct {
	t      testing.TB
	medium store.Medium
	solver offloop.Solver
	now    time.Time
}

func newComputer(t testing.TB) *computer {
	return &computer{t: t, medium: store.Memory{}, solver: offloop.New(), now: time.Date(2026, 3, 10, 12, 0, 0, 0, time.UTC)}
}

func (c *computer) wait(d time.Duration) { c.now = c.now.Add(d) }

// A window is a Session with a frame loop's means to wait for it.
type window struct {
	*Session
	t     testing.TB
	woken chan struct{}
}

// open starts the program afresh. Leaving a window unclosed stands for a crash.
func (c *computer) open() *window { return c.openOn(store.New(c.medium)) }

func (c *computer) openOn(st *store.Store) *window {
	w := &window{t: c.t, woken: make(chan struct{}, 1)}
	w.Session = Open(Config{Store: st, Solver: c.solver, Now: func() time.Time { return c.now }, Wake: func() {
		select {
		case w.woken <- struct{}{}:
		default:
		}
	}})
	w.Warm()
	return w
}

// settle runs frames, only when woken, until the solver has nothing left to do.
func (w *window) settle() {
	for w.search != nil || w.Busy() {
		<-w.woken
		w.Update()
	}
}

func (w *window) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *window) play(moves ...rules.Move) {
	w.t.Helper()
	for _, move := range moves {
		if !w.Game().Won() {
			w.must(w.Play(move))
		}
	}
}

func (w *window) change(edit func(*Settings)) {
	settings := w.Settings()
	edit(&settings)
	w.SetSettings(settings)
}

func (w *window) getHint() Hint {
	w.AskHint()
	w.settle()
	return w.Hint()
}

// openEasy opens a deal, and returns the moves that win it.
func (w *window) openEasy() []rules.Move {
	w.must(w.OpenGame(rules.NewGame(easyWin().Deal)))
	return easyWin().Moves
}

// win plays the game on the table to its end, unaided as far as the Session knows.
func (w *window) win() {
	w.t.Helper()
	w.play(solve.Solve(context.Background(), w.Game().Position(), solve.Options{}).Moves...)
	if !w.Game().Won() {
		w.t.Fatalf("no win in\n%v", w.Game().Record())
	}
}

func (w *window) winOne() { w.play(w.openEasy()...) }

func (w *window) loseOne() {
	w.openEasy()
	w.play(rules.Deal())
	id := w.Game().ID()
	w.NewDeal()
	w.GiveUp(id)
}

func (w *window) wantResults(played, won int) {
	w.t.Helper()
	if got := w.Statistics().Overall; got.Played != played || got.Won != won {
		w.t.Errorf("won %d of %d, want %d of %d", got.Won, got.Played, won, played)
	}
}

// wantNotice checks that there is exactly one notice, and returns its text.
func (w *window) wantNotice(kind NoticeKind, words string) string {
	w.t.Helper()
	got := w.Notices()
	if len(got) != 1 || got[0].Kind != kind || !strings.Contains(got[0].Text, words) {
		w.t.Fatalf("notices %v, want one of kind %d with %q", got, kind, words)
	}
	return got[0].Text
}

func (w *window) wantNoNotice() {
	w.t.Helper()
	if got := w.Notices(); len(got) > 0 {
		w.t.Errorf("unexpected notices: %v", got)
	}
}

func wantSameGame(t testing.TB, got, want *Game) {
	t.Helper()
	if got.ID() != want.ID() || !got.Position().Equal(want.Position()) || got.line.String() != want.line.String() ||
		got.at != want.at || got.undoStop() != want.undoStop() || got.Aided() != want.Aided() ||
		got.Level() != want.Level() || got.daily != want.daily {
		t.Fatalf("got game %s at move %d of\n%v\nwant %s at move %d of\n%v", got.id, got.at, got.line, want.id, want.at, want.line)
	}
}

var easyWin = sync.OnceValue(func() rules.Game {
	game := rules.NewGame(solve.Deals(solve.Easy)[0])
	game.Moves = solve.Solve(context.Background(), game.Start, solve.Options{}).Moves
	return game
})

// ending returns a game of the cards in text, with every other card home.
func ending(t testing.TB, foundations, text string) rules.Game {
	t.Helper()
	game, err := rules.ParseGame("foundations: " + foundations + "\n" + text)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func moves(t testing.TB, text string) []rules.Move {
	t.Helper()
	var list []rules.Move
	for word := range strings.FieldsSeq(text) {
		move, err := rules.ParseMove(word)
		if err != nil {
			t.Fatal(err)
		}
		list = append(list, move)
	}
	return list
}

func randomMove(r *rand.Rand, p rules.Position) (rules.Move, bool) {
	legal := p.Legal()
	if len(legal) == 0 {
		return rules.Move{}, false
	}
	return legal[r.IntN(len(legal))], true
}

func allDeals() []rules.Move { return slices.Repeat([]rules.Move{rules.Deal()}, rules.DealCount) }

// scripted is a Solver whose searches a test answers.
type scripted struct {
	offloop.Solver
	search func(context.Context, offloop.Query, func(int)) (offloop.Answer, error)
}

func (s scripted) Search(ctx context.Context, q offloop.Query, progress func(int)) (offloop.Answer, error) {
	return s.search(ctx, q, progress)
}

func answering(answer func(offloop.Query) offloop.Answer) offloop.Solver {
	return scripted{offloop.New(), func(_ context.Context, q offloop.Query, _ func(int)) (offloop.Answer, error) {
		return answer(q), nil
	}}
}
