package session

import (
	"testing"
	"time"

	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/refusal"
	"milligan/internal/record/store"
	"milligan/rules"
)

// settled returns a device where Ann has a win, a left game, and a game on the table.
func settled(t *testing.T) (d *device, table string) {
	elsewhere := newDevice(t).openAs("Ann")
	elsewhere.win()
	w := newDevice(t).open()
	w.importFile(elsewhere.export())
	w.ChangeSettings(func(s *library.Settings) { s.Muted = true })
	w.begin(5)
	return w.device, w.begin(6)
}

func TestAFullDiskIsTriedAgainWhileIdleAndOnClosing(t *testing.T) {
	for name, catchUp := range map[string]func(*window){
		"idle":    func(w *window) { w.wait(w.Alarm()); w.wantEvents(SavingAgain{}) },
		"closing": func(w *window) { w.SetPaused(true); w.Close() },
	} {
		t.Run(name, func(t *testing.T) {
			w := newDevice(t).open()
			w.disk.full = true
			w.win()
			w.wantEvent(NotSaving{refusal.ErrFull})
			w.wait(time.Minute)
			w.wantEvents()
			if w.Alarm() > retryInterval || newDevice(t).open().importFile(w.export()).Wins != 1 {
				t.Errorf("the alarm is in %v, or the export lacks the win", w.Alarm())
			}
			w.disk.full = false
			catchUp(w)
			w.open().wantResults(1, 1)
		})
	}
}

func TestAnUnreadableSaveIsToldAndTakenInOnceItCanBeRead(t *testing.T) {
	d, table := settled(t)
	d.disk.locked = true
	w := d.open()
	w.wantEvents(Unreadable{}, NotSaving{refusal.ErrReadOnly})
	guests := w.begin(7)

	d.disk.locked = false
	w.wait(time.Minute)
	w.wantResults(2, 1)
	w.wantTable(table, 1)
	w.LogOut()
	w.wantTable(guests, 1)
}

// nonsense is a record of any shape.
type nonsense map[string]any

func (n nonsense) Merge(nonsense) nonsense { return n }

func (d *device) spoil(key string, value nonsense) {
	var b store.Batch
	store.Merge(&b, key, value)
	d.disk.Write(b)
}

func TestARecordThatMakesNoSenseIsToldOfAndCostsNoOther(t *testing.T) {
	d, table := settled(t)
	ann := d.open().Current().ID
	d.spoil("players/"+ann+"/games/00000000000000aa", nonsense{"id": table, "ms": -1})
	d.spoil("roster/players/"+ann, nonsense{"name": 7})
	w := d.open()
	w.wantEvents(Damaged{})
	w.wantResults(2, 1)
	w.wantTable(table, 1)
	w.takeName("Ann")
	d.open().wantPlayers("Ann")
}

// stopAtEveryWrite does something to copies of a device, each of which stops for good
// after one more transaction than the last, and checks what each then opens as.
func stopAtEveryWrite(d *device, do func(*device), check func(*window)) {
	for writes, stopped := 0, true; stopped && !d.t.Failed(); writes++ {
		victim := d.copy()
		victim.disk.writesLeft = writes
		do(victim)
		stopped = victim.disk.writesLeft == 0
		w := victim.copy().open()
		check(w)
		w.wantNoTrouble()
	}
}

func TestAChangeToWholePlayersIsMadeWholeOrNotAtAll(t *testing.T) {
	d := newDevice(t).load("save-v2-two-players")
	d.now = figuresDay
	bea, file := d.open().Current().ID, readSample(t, "export-v2-training.json")
	before := d.copy().open().figures()
	for name, do := range map[string]func(*window) error{
		"import": func(w *window) error { _, err := w.Import(w.read(file), bea); return err },
		"join":   func(w *window) error { return w.Join(bea, samplePlayer) },
		"delete": func(w *window) error { return w.Delete(samplePlayer) },
	} {
		done := d.copy().open()
		done.must(do(done))
		after, failures := done.figures(), 0
		var want string
		stopAtEveryWrite(d, func(d *device) {
			w := d.open()
			want = after
			if err := do(w); err != nil {
				w.wantError(err, refusal.ErrFull)
				want, failures = before, failures+1
			}
			if w.figures() != want {
				t.Errorf("%s: the window does not show what it has said", name)
			}
		}, func(w *window) {
			w.must(w.LogIn(bea))
			if w.figures() != want {
				t.Errorf("%s: the save is not as the window said", name)
			}
		})
		if failures == 0 || after == before {
			t.Errorf("%s: nothing was put at risk", name)
		}
	}
}

func TestAWindowGivesBackWhatItHasToADatabaseThatHasLostIt(t *testing.T) {
	for _, afresh := range []bool{false, true} {
		d, table := settled(t)
		w := d.open()
		clear(d.disk.Memory)
		d.disk.loss, d.disk.afresh = &store.Loss{}, afresh
		w.play(rules.Deal())
		w.wantEvent(Lost{})
		w = d.open()
		w.wantPlayers("Ann")
		w.wantResults(2, 1)
		w.wantTable(table, 2)
	}
}

func TestATableThatCannotBePlayedGivesWayToADealThatStays(t *testing.T) {
	d := newDevice(t)
	var b store.Batch
	store.Merge(&b, "players/guest/now/table", library.Table{Opened: game.StampAt(d.now.UnixMilli()), Game: game.Record{ID: game.NewID()}})
	d.disk.Write(b)
	dealt := d.open().Game()
	if dealt.Deal().IsZero() {
		t.Fatal("nothing is dealt")
	}
	d.open().wantTable(dealt.ID(), 0)
}
