package play

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"milligan/rules"
)

func TestReloadAfterEveryStepKeepsPositionAndHistory(t *testing.T) {
	c, r := newComputer(t), rand.New(rand.NewPCG(5, 5))
	w := c.open()
	line := w.openEasy()
	reload := func() {
		before := w.Game()
		w = c.open()
		wantSameGame(t, w.Game(), before)
		w.wantNoNotice()
	}
	for _, move := range line {
		w.play(move)
		reload()
		if r.IntN(4) == 0 {
			w.Undo()
			reload()
			w.Redo()
			reload()
		}
	}
	for w.Undo() {
		reload()
	}
	if !w.Game().Position().Equal(easyWin().Start) {
		t.Error("undoing everything does not reach the deal")
	}
	w.wantResults(1, 1)
}

func TestUndoAndRedoAgreeWithAPlainStack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	w := newComputer(t).open()
	for deal := range uint64(10) {
		w.must(w.OpenGame(rules.NewGame(rules.NewDealNumber(deal + 1))))
		stack, at := []rules.Position{w.Game().Position()}, 0
		for range 300 {
			revision, was := w.Revision(), at
			switch move, ok := randomMove(r, stack[at]); {
			case r.IntN(5) == 0:
				w.Undo()
				at = max(0, at-1)
			case r.IntN(5) == 0:
				w.Redo()
				at = min(len(stack)-1, at+1)
			case r.IntN(40) == 0:
				if w.Game().CanUndoDeal() != w.UndoDeal() {
					t.Fatal("CanUndoDeal disagrees with UndoDeal")
				}
				for i := at; i >= 0 && at == was; i-- {
					if len(stack[i].Stock) > len(stack[was].Stock) {
						at = i
					}
				}
			case ok:
				w.play(move)
				next, _ := stack[at].Apply(move)
				stack, at = append(stack[:at+1], next), at+1
			}
			g := w.Game()
			if !g.Position().Equal(stack[at]) || len(g.Moves()) != at || g.CanUndo() != (at > 0) ||
				g.CanRedo() != (at < len(stack)-1) || (w.Revision() != revision) != (at != was) {
				t.Fatalf("out of step at move %d of\n%v", at, g.line)
			}
		}
	}
}

func TestRestartGivesTheSameDealAndCanBeRedone(t *testing.T) {
	w := newComputer(t).open()
	id, deal := w.Game().ID(), w.Game().Deal()
	w.play(allDeals()...)
	end := w.Game().Position()
	w.Restart()
	if w.Game().ID() != id || !w.Game().Position().Equal(deal.Position()) {
		t.Error("Restart changed the game or its cards")
	}
	for w.Redo() {
	}
	if !w.Game().Position().Equal(end) {
		t.Error("Redo does not lead back")
	}
	w.wantResults(0, 0)
}

func TestRefusalsChangeNothing(t *testing.T) {
	c := newComputer(t)
	w := c.open()
	w.play(rules.Deal())
	revision := w.Revision()
	waive := moves(t, "1-r")
	if err := w.Play(waive[0]); err == nil {
		t.Error("waived with cards in the stock")
	}
	if err := w.OpenGame(rules.Game{Deal: rules.NewDealNumber(1), Moves: waive}); err == nil || !strings.Contains(err.Error(), "move 1") {
		t.Errorf("a bad move gave %v", err)
	}
	if err := w.OpenGame(rules.Game{}); err == nil {
		t.Error("opened a game without cards")
	}
	if w.Revision() != revision || len(w.Shelved()) > 0 {
		t.Error("the table changed")
	}
	wantSameGame(t, c.open().Game(), w.Game())
}

// oneFromOrder is in order after 3-r, though its piles are all of one colour.
func oneFromOrder(t testing.TB) rules.Game {
	return ending(t, "KC KC KD KD KH KH 9S 9S", "1: KS QS JS\n2: KS QS TS\n3: TS JS")
}

func TestAutoComplete(t *testing.T) {
	w := newComputer(t).open()
	start := oneFromOrder(t)
	w.must(w.OpenGame(start))
	w.play(moves(t, "3-r")...)
	if g := w.Game(); !g.Won() || len(g.Moves()) != 9 || g.autoCompleted() != 8 {
		t.Fatalf("after the move: %v", g.Record())
	}
	if w.Undo(); !w.Game().Position().Equal(start.Start) {
		t.Error("one Undo does not take back both")
	}
	if w.Redo(); !w.Game().Won() {
		t.Error("one Redo does not play both")
	}

	w.Undo()
	w.change(func(s *Settings) { s.AutoComplete = false })
	w.play(moves(t, "3-r 3-f")...)
	w.change(func(s *Settings) { s.AutoComplete = true })
	w.Undo()
	w.must(w.OpenGame(w.Game().Record()))
	if g := w.Game(); !g.Position().InOrder() || len(g.Moves()) != 1 {
		t.Fatalf("it started without a forward move: %v", g.Record())
	}
	if w.play(moves(t, "2-f")...); !w.Game().Won() {
		t.Error("it did not start on the next move")
	}
}

func TestAWinCountsExactlyOnce(t *testing.T) {
	c := newComputer(t)
	w := c.open()
	w.winOne()
	w = c.open() // closed while the cards were still flying home
	w.wantResults(1, 1)

	w.Undo()
	w.Redo()
	w.Restart()
	w.play(easyWin().Moves...)
	w.Undo()
	won := w.Game().ID()
	w.NewDeal()
	if !w.GiveUp(won) {
		t.Fatal("the game was not shelved")
	}
	w.wantResults(1, 1)
	c.open().wantResults(1, 1)
}

func TestALinkIsNoShortCutToRecords(t *testing.T) {
	w := newComputer(t).open()
	game := easyWin()
	w.must(w.OpenGame(game))
	w.Undo()
	w.Redo()
	w.NewDeal()
	w.wantResults(0, 0)

	game.Moves = slices.Clone(game.Moves[:len(game.Moves)-1])
	w.must(w.OpenGame(game))
	w.win()
	if got := w.Statistics().Overall; got.Won != 1 || got.Unaided != 0 || got.FewestMoves != 0 {
		t.Errorf("a head start gave %+v", got)
	}
}

func TestClock(t *testing.T) {
	c := newComputer(t)
	w := c.open()
	line := w.openEasy()
	after := func(wait, want time.Duration) {
		t.Helper()
		if c.wait(wait); w.Elapsed() != want {
			t.Fatalf("the clock shows %v, want %v", w.Elapsed(), want)
		}
	}
	after(time.Hour, 0)
	w.play(line[0])
	after(time.Minute, time.Minute)
	w.SetPaused(true)
	after(time.Hour, time.Minute)
	w.SetPaused(false)
	after(time.Minute, 2*time.Minute)

	id := w.Game().ID()
	w.NewDeal()
	after(time.Hour, 0)
	w.Resume(id)
	after(time.Minute, 3*time.Minute)
	w.Close()
	c.wait(time.Hour)
	w = c.open()
	after(-time.Hour, 3*time.Minute) // the device's clock is put back
	w.play(line[1])
	after(time.Second, 181*time.Second)
	w.play(line[2:]...)
	after(time.Hour, 181*time.Second)
	if got := w.Statistics().ByLevel[w.Game().Level()]; got.BestTime != 181*time.Second || got.FewestMoves != len(w.Game().Moves()) {
		t.Errorf("the win is recorded as %+v", got)
	}
}
