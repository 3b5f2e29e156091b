package session

import (
	"strings"
	"testing"
	"time"

	"milligan/internal/record/library"
	"milligan/internal/record/store"
	"milligan/rules"
)

// A slowDisk makes each write, and each read of a long list, wait until its gate is opened.
type slowDisk struct {
	store.Database
	read, write chan struct{}
}

func (d *slowDisk) Read(prefix string) ([]store.Record, error) {
	if strings.HasSuffix(prefix, "/games/") || strings.HasSuffix(prefix, "/training/") {
		<-d.read
	}
	return d.Database.Read(prefix)
}

func (d *slowDisk) Write(b store.Batch) error {
	<-d.write
	return d.Database.Write(b)
}

// openSlowly opens a window that has read only its table, and can write nothing yet.
func (d *device) openSlowly() (w *window, openGates func(), woken chan struct{}) {
	var b store.Batch
	store.Merge(&b, "roster/players/"+d.open().Current().ID, library.Profile{Long: true})
	d.disk.Write(b)
	slow, woken := &slowDisk{Database: d.disk, read: make(chan struct{}), write: make(chan struct{})}, make(chan struct{}, 100)
	wake := func() { woken <- struct{}{} }
	s := Open(Config{Store: store.InBackground(slow, wake), LoadLater: true, Wake: wake, Now: func() time.Time { return d.now }})
	s.Load()
	return d.windowOf(s), func() { close(slow.read); close(slow.write) }, woken
}

func TestPlayWaitsForNeitherTheRecordNorTheDisk(t *testing.T) {
	for name, finish := range map[string]func(*window, chan struct{}){
		"waiting": func(w *window, woken chan struct{}) {
			for w.Loading() {
				<-woken
				w.Update()
			}
		},
		"a look": func(w *window, _ chan struct{}) { w.Catalog() },
	} {
		d, table := settled(t)
		w, openGates, woken := d.openSlowly()
		w.wantTable(table, 1)
		w.play(rules.Deal(), rules.Deal())
		w.Undo()
		w.SetPaused(true)
		w.ChangeSettings(func(s *library.Settings) { s.LeftHanded = true })
		if !w.Loading() || !w.Settings().Muted || w.Current().Name != "Ann" {
			t.Errorf("%v has %+v", w.Current(), w.Settings())
		}
		openGates()
		finish(w, woken)
		w.wantResults(2, 1)
		w.Close()
		if w = d.open(); w.Game().MoveCount() != 2 || !w.Settings().LeftHanded {
			t.Errorf("after %s, the changes are lost", name)
		}
	}
}

func TestWhatIsDoneWhileLoadingReachesAGameThatHasYetToLoad(t *testing.T) {
	w := newDevice(t).open()
	earlier := w.begin(617)
	w.must(w.OpenGame(parse("5")))
	w, openGates, _ := w.openSlowly()
	w.play(rules.Deal())
	w.markHelped(parse("deal: 617\nmoves: d d"))
	openGates()
	w.Close()
	if got := w.open().summary(earlier); !got.Helped || leavingOf(got.Record) != leftUnfinished {
		t.Errorf("%+v", got)
	}
}

func TestOnlyARecordThatHasGrownLongIsLeftForLater(t *testing.T) {
	w := newDevice(t).open()
	for _, long := range []bool{false, true} {
		for range 60 {
			w.NewDeal()
			w.play(rules.Deal())
		}
		w = w.open()
		if s := Open(Config{Store: store.New(w.disk), LoadLater: true}); s.Loading() != long {
			t.Errorf("with %d games, loading is %v", len(w.listed(library.AllGames)), s.Loading())
		}
	}
}
