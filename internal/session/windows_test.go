package session

import (
	"testing"
	"time"

	"milligan/internal/record/library"
	"milligan/internal/record/refusal"
	"milligan/rules"
)

func TestTwoWindowsKeepEachOthersSettings(t *testing.T) {
	for _, full := range []bool{false, true} { // On a full disk, neither can see the other's change.
		a := newDevice(t).open()
		b := a.open()
		a.disk.full = full
		a.ChangeSettings(func(s *library.Settings) { s.Theme, s.TipsSeen = "night", s.TipsSeen|1 })
		b.ChangeSettings(func(s *library.Settings) { s.TipsSeen |= 2 })
		a.disk.full = false
		b.wait(time.Minute)
		a.wait(time.Minute)
		b.Refresh()
		want := library.DefaultSettings()
		want.Theme, want.TipsSeen = "night", 3
		for _, w := range []*window{a, b, a.open()} {
			if w.Settings() != want {
				t.Errorf("full %v: %+v", full, w.Settings())
			}
		}
	}
}

func TestAWindowFollowsTheGameInAnother(t *testing.T) {
	a := newDevice(t).open()
	id := a.win()
	b := a.open()
	a.Undo()
	b.wait(time.Second)
	b.wantEvents(Followed{})
	b.wantTable(id, a.Game().MoveCount())

	a.Redo()
	a.NewDeal()
	b.Refresh()
	b.wantEvents(Replaced{Why: OtherWindow})
	b.wantTable(a.Game().ID(), 0)
	b.wantGames(library.Won, id)
	b.wantResults(1, 1)
}

func TestAMoveMeantForAnOldPositionIsRefused(t *testing.T) {
	a := newDevice(t).open()
	id := a.begin(5)
	b := a.open()
	a.play(rules.Deal())
	b.wantError(b.Play(rules.Deal()), refusal.ErrTableChanged)
	b.wantEvents(Followed{})
	b.play(rules.Deal())
	a.Undo()
	a.open().wantTable(id, 3)
}

func TestAWindowFollowsALoginInAnother(t *testing.T) {
	a := newDevice(t).open()
	a.must(a.OpenGame(upTo(0)))
	a.play(winning().Moves[:100]...)
	b := a.open()
	a.takeName("Ann")
	b.playOn()
	b.Refresh()
	b.wantEvent(PlayerChanged{library.Player{ID: library.FirstPlayerID}})
	a.Refresh()
	a.wantResults(1, 1)

	a.LogOut()
	b.wait(time.Second)
	b.wantEvent(Replaced{Why: OtherPlayer})
	b.wantResults(0, 0)
	b.wantGames(library.AllGames)
}

func TestAPlayerDeletedInAnotherWindowStaysDeleted(t *testing.T) {
	a := newDevice(t).openAs("Ann")
	a.must(a.OpenGame(oneFromOrder()))
	b := a.open()
	a.must(a.Delete(a.Current().ID))
	b.wantError(b.Play(move("3-r")), refusal.ErrTableChanged)
	b.Close()
	if w := a.open(); !b.Current().Guest() || len(w.All()) != 1 {
		t.Errorf("%v is playing, of %v", b.Current(), w.All())
	}
}

func TestWindowsThatPartWhileTheDiskIsFullKeepBothLines(t *testing.T) {
	a := newDevice(t).open()
	a.must(a.OpenGame(upTo(0)))
	a.play(winning().Moves[:4]...)
	id, b := a.Game().ID(), a.open()
	a.disk.full = true
	a.play(move("5-f"), move("7-f"))
	b.play(move("7-f"))
	a.disk.full = false
	b.Close()
	a.Close()

	w := a.open()
	w.wantTable(id, 5)
	w.must(w.ResumeLine(id, 1))
	w = w.open()
	w.wantTable(id, 6)
	if got := w.summary(id).OtherLines; got != 1 {
		t.Errorf("%d other lines", got)
	}
}

func TestWhatWaitsForADeletedPlayerIsNeverWritten(t *testing.T) {
	a := newDevice(t).openAs("Ann")
	ann, b := a.Current().ID, a.open()
	a.disk.full = true
	b.begin(5)
	a.disk.full = false
	a.must(a.Delete(ann))
	b.config.Store.Flush()
	b.Close()
	a.wantNoTraceOf(ann)
}
