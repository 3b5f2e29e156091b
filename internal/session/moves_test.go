package session

import (
	"maps"
	"testing"
	"time"

	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/rules"
)

func TestEventsSayWhatHappenedOnTheTable(t *testing.T) {
	w := newDevice(t).open()
	w.must(w.OpenGame(oneFromOrder()))
	w.wantEvents(Replaced{Why: Practice})
	start := w.Game().Position()
	inOrder, _ := start.Apply(move("3-r"))
	w.play(move("3-r"))
	w.wantEvents(Moved{game.Turn{Before: start, Move: move("3-r"), Automatic: inOrder.Finish(), Finish: 8}}, Won{})
	w.Undo()
	w.Redo()
	w.wantEvents(Undone{9}, Redone{9}, Won{})

	before := maps.Clone(w.disk.Memory)
	if w.Play(rules.Deal()) == nil {
		t.Error("a won game has dealt")
	}
	w.Redo()
	w.UndoDeal()
	w.SendHome()
	w.GoTo(99)
	w.wantEvents()
	w.wantSave(before)
}

func TestGoingBackIsSavedAndCanBeRedone(t *testing.T) {
	w := newDevice(t).open()
	w.must(w.OpenGame(upTo(0)))
	w.play(winning().Moves[:12]...) // The stock deals at moves 4, 8 and 9.
	id := w.Game().ID()
	for _, step := range []struct {
		do    func(*Table)
		moves int
	}{
		{(*Table).UndoDeal, 8}, {(*Table).Undo, 7}, {func(s *Table) { s.GoTo(5) }, 5}, {(*Table).Restart, 0}, {(*Table).Redo, 1},
	} {
		step.do(w.Table)
		w = w.open()
		w.wantTable(id, step.moves)
	}
}

func TestSafeCardsGoHomeOnceOrAfterEveryMove(t *testing.T) {
	w := newDevice(t).open()
	w.must(w.OpenGame(upTo(0)))
	w.play(winning().Moves[:4]...) // The deal brings two Aces, and a Two that is not safe.
	id := w.Game().ID()
	for range 2 {
		w.SendHome()
		w.wantTable(id, 6)
	}
	w.Undo()
	w.wantTable(id, 4)

	w.Undo()
	w.ChangeSettings(func(s *library.Settings) { s.SendHome = true })
	w.play(rules.Deal())
	w.wantTable(id, 6)
	w = w.open()
	w.Undo()
	w.wantTable(id, 3)
	if w.summary(id).Helped {
		t.Error("sending cards home counts as help")
	}
}

func TestSwitchingAutoCompleteOnFinishesAPositionInOrder(t *testing.T) {
	w := newDevice(t).open()
	for _, on := range []bool{false, true, false} {
		w.ChangeSettings(func(s *library.Settings) { s.AutoComplete = on })
	}
	w.wantTable(w.Game().ID(), 0)
	w.must(w.OpenGame(oneFromOrder()))
	w.play(move("3-r"))
	w.ChangeSettings(func(s *library.Settings) { s.AutoComplete = true })
	w.wantEvent(Won{})
	w.Undo()
	w.wantTable(w.Game().ID(), 1)
}

func TestStuckIsKeptUntilThePositionChanges(t *testing.T) {
	w := newDevice(t).open()
	id := w.begin(5)
	w.keep(w.Game().MarkStuck())
	w.NewDeal()
	w = w.open()
	if !w.summary(id).Stuck() {
		t.Error("the game is not listed as stuck")
	}
	w.must(w.Resume(id))
	w.Undo()
	if w.open().summary(id).Stuck() {
		t.Error("the game is still listed as stuck")
	}
}

func TestTheClockRunsOnlyWhileTheGameIsPlayed(t *testing.T) {
	w := newDevice(t).open()
	wantClock := func(when string, want time.Duration) {
		t.Helper()
		if got := w.Game().Elapsed(); got != want {
			t.Errorf("%s the clock has %v, want %v", when, got, want)
		}
	}
	w.must(w.OpenGame(upTo(0)))
	w.wait(time.Hour)
	w.play(winning().Moves[0])
	wantClock("at the first move", 0)
	w.wait(10 * time.Minute)
	wantClock("after a long think", 10*time.Minute)

	w.SetPaused(true)
	w.wait(30 * time.Second)
	w.SetPaused(false)
	wantClock("after a pause", 10*time.Minute)
	for _, jump := range []time.Duration{8 * time.Hour, -time.Hour} {
		w.now = w.now.Add(jump)
		w.Update()
		wantClock("after a sleep, or a change of time,", 10*time.Minute)
	}

	w.wait(time.Minute)
	id := w.Game().ID()
	w.begin(5)
	w.wait(time.Minute)
	w.must(w.Resume(id))
	w.wait(time.Minute)
	wantClock("after a look", 11*time.Minute)
	w.Undo()
	w.wait(time.Minute)
	w.Close()
	w = w.open()
	wantClock("after leaving and reopening", 12*time.Minute)
	w.playOn()
	win, _ := w.Game().Win()
	w.wait(time.Minute)
	wantClock("after the win", win.Time())
}

func TestSafeCardsGoHomeAsSoonAsTheSettingIsOn(t *testing.T) {
	w := newDevice(t).open()
	w.begin(617)
	w.play(rules.Deal(), rules.Deal())
	w.ChangeSettings(func(s *library.Settings) { s.SendHome = true })
	if home := w.open().Game().Position().CardsHome(); home == 0 {
		t.Error("the Aces have stayed")
	}
	if w.Undo(); w.Game().MoveCount() != 2 {
		t.Errorf("Undo leaves %d moves", w.Game().MoveCount())
	}

	w.must(w.OpenGame(parse("100282")))
	opened := w.open().Game()
	if w.Undo(); opened.Position().CardsHome() == 0 || opened.Begun() || opened.CanUndo() || !w.Game().SamePlace(opened) || len(w.Catalog().List(library.AllGames)) != 1 {
		t.Errorf("the deal opens as %+v", opened.Record())
	}
	w.play(rules.Deal())
	if w.Restart(); !w.Game().Position().Equal(opened.Position()) {
		t.Errorf("it restarts at\n%v", w.Game().Position())
	}
}
