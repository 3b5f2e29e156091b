package play

import (
	"bytes"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"milligan/internal/store"
	"milligan/rules"
	"milligan/solve"
)

// wantSamplePlayer checks for the player in testdata. Those files stand for
// saves on players' devices, so they are never made again.
func wantSamplePlayer(t *testing.T, w *window) {
	t.Helper()
	want := defaultSettings()
	want.Level, want.LeftHanded, want.Theme, want.Speed = solve.Medium, true, "night", Fast
	if w.Player().Name != "Player One" || w.Settings() != want {
		t.Errorf("%v has %+v", w.Player(), w.Settings())
	}
	g := w.Game()
	if g.Record().String() != "deal: 617\nmoves: d d\n" || !g.CanRedo() || w.Elapsed() != 90*time.Second {
		t.Errorf("after %v the game is %v", w.Elapsed(), g.Record())
	}
	w.wantResults(3, 2)
	if cal := w.Calendar(); !cal.Won(cal.Today) || !cal.Begun(cal.Today.AddDays(-1)) || len(w.Shelved()) != 2 {
		t.Errorf("the calendar is %+v, with %d games shelved", cal, len(w.Shelved()))
	}
	w.wantNoNotice()
}

func TestVersion1SaveOpens(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/save-v1")); err != nil {
		t.Fatal(err)
	}
	wantSamplePlayer(t, newComputer(t).openOn(store.Open(dir)))
}

// sampleComputer has the sample player's save, in memory.
func sampleComputer(t *testing.T) (*computer, store.Memory) {
	c := newComputer(t)
	c.open().importFile(sampleExport(t), "Player One")
	c.open().wantNoNotice()
	return c, c.medium.(store.Memory)
}

func TestAnyOneDamagedFileCostsNothing(t *testing.T) {
	c, sound := sampleComputer(t)
	player := c.open().Player().ID
	for name, data := range sound {
		if strings.Contains(name, guestID) || strings.Contains(name, dealtKey) {
			continue // not read on starting
		}
		damaged := maps.Clone(sound)
		damaged[name] = data[:len(data)/2]
		c.medium = damaged
		w := c.open()
		w.wantNotice(NoticeDamage, "last good copy")
		wantSamplePlayer(t, w)
		if w = c.open(); w.Player().ID != player {
			t.Errorf("damage to %s changed the player", name)
		}
		w.wantNoNotice()
	}
}

func TestLossOfBothCopiesCostsOnlyThatRecord(t *testing.T) {
	c, save := sampleComputer(t)
	game := c.open().Game().ID()
	for name := range maps.Clone(save) {
		if strings.Contains(name, profileKey) || strings.Contains(name, game) {
			save[name] = nil
		}
	}
	w := c.open()
	w.wantNotice(NoticeDamage, "a player's name, a game")
	w.wantResults(3, 2)
	if w.Player().Name != "Recovered player" || !w.Game().CanRedo() {
		t.Errorf("%v has %v", w.Player(), w.Game().Record())
	}
	w.must(w.RenamePlayer(w.Player().ID, "Player One"))
}

func TestNewerSaveIsLeftAlone(t *testing.T) {
	c, save := sampleComputer(t)
	for name, data := range save {
		save[name] = bytes.Replace(data, []byte(`"version":2,"crc":`), []byte(`"version":3,"crc":1,"was":`), 1)
	}
	before := maps.Clone(save)
	w := c.open()
	w.wantNotice(NoticeNotSaving, "newer version")
	w.winOne()
	w.must(w.CreatePlayer("Player Two", true))
	w.wantResults(1, 1)
	w.Close()
	if !maps.EqualFunc(save, before, bytes.Equal) {
		t.Error("the save changed")
	}
}

// metered is a Medium that fails once it has made a number of changes.
type metered struct {
	store.Memory
	left int
}

func (m *metered) Write(name string, data []byte, flush bool) error {
	if m.left--; m.left < 0 {
		return store.ErrFull
	}
	return m.Memory.Write(name, data, flush)
}

func (m *metered) Remove(name string) error {
	if m.left--; m.left < 0 {
		return store.ErrFull
	}
	return m.Memory.Remove(name)
}

func TestFullDiskPlaysOnAndCatchesUp(t *testing.T) {
	c, disk := newComputer(t), &metered{Memory: store.Memory{}}
	c.medium = disk
	w := c.open()
	w.winOne()
	w.must(w.CreatePlayer("Player One", true))
	w.loseOne()
	one := w.Player()
	w.LogOut()
	w.must(w.LogIn(one.ID))
	w.wantResults(2, 1)
	if text := w.wantNotice(NoticeNotSaving, "no storage space"); text != w.SaveProblem() {
		t.Errorf("SaveProblem = %q", w.SaveProblem())
	}
	newComputer(t).open().importFile(w.export(), "2 new results")

	disk.left = 1000
	w.play(rules.Deal())
	w.wantNotice(NoticeSaving, "again")
	reopened := c.open()
	reopened.wantResults(2, 1)
	wantSameGame(t, reopened.Game(), w.Game())
}

// TestStoppingAtAnyWrite cuts short, at every write in turn, each change that
// takes several.
func TestStoppingAtAnyWrite(t *testing.T) {
	const wins = maxSmallBatches + 1
	c := newComputer(t)
	w := c.open()
	for range wins {
		w.must(w.OpenGame(oneFromOrder(t)))
		w.play(moves(t, "3-r")...)
	}
	w.play(w.openEasy()[:9]...)
	game, save := w.Game(), c.medium.(store.Memory)

	for name, act := range map[string]func(*window){
		"packing results": func(*window) {},
		"a new deal":      func(w *window) { w.NewDeal() },
		"adoption":        func(w *window) { w.must(w.CreatePlayer("Player One", true)) },
	} {
		for writes, finished := 0, false; !finished; writes++ {
			disk := &metered{maps.Clone(save), writes}
			c.medium = disk
			act(c.open())
			finished = disk.left >= 0

			c.medium = disk.Memory
			w := c.open()
			whole := func() bool {
				return w.Statistics().Overall.Won == wins && w.Statistics().Overall.Played == wins &&
					slices.ContainsFunc(append(w.Shelved(), w.Game()), func(g *Game) bool { return g.id == game.id && g.at == game.at })
			}
			for _, player := range w.Players() {
				if !whole() {
					w.must(w.LogIn(player.ID))
				}
			}
			if !whole() {
				t.Fatalf("stopping %s after %d writes lost something", name, writes)
			}
			w.wantNoNotice()
		}
		if batches := c.open().folder.ids(resultsKey); len(batches) != 1 {
			t.Errorf("after %s there are %d batches", name, len(batches))
		}
	}
}

func TestTwoWindowsLoseNoResults(t *testing.T) {
	c := newComputer(t)
	a, b := c.open(), c.open()
	line := a.openEasy()
	b.openEasy()
	for _, move := range line {
		a.play(move)
		b.play(move)
	}
	a.loseOne()
	b.loseOne()
	c.open().wantResults(4, 2)
	a.SetPaused(true)
	a.wantResults(4, 2)
}

func TestTwoWindowsOnOneGame(t *testing.T) {
	c := newComputer(t)
	a := c.open()
	line := a.openEasy()
	a.play(line[0])
	b, idle := c.open(), c.open()
	a.play(line[1:50]...)

	idle.Close()
	wantSameGame(t, c.open().Game(), a.Game())
	c.wait(time.Second)
	revision := b.Revision()
	if b.Update(); b.Revision() == revision {
		t.Error("the other window did not follow")
	}
	a.play(line[50:]...)
	b.play(line[50:]...)
	c.open().wantResults(1, 1)
}

func TestGameGivenUpInOneWindowCanBeWonInAnother(t *testing.T) {
	c := newComputer(t)
	a := c.open()
	line := a.openEasy()
	a.play(line[0])
	b := c.open()
	b.NewDeal()
	b.GiveUp(a.Game().ID())
	a.SetPaused(true)
	if len(c.open().Shelved()) > 0 {
		t.Error("saving the clock brought the game back")
	}
	a.play(line[1:]...)
	c.open().wantResults(1, 1)
}

func TestPlayerDeletedInAnotherWindow(t *testing.T) {
	c := newComputer(t)
	a := c.open()
	a.must(a.CreatePlayer("Player One", false))
	a.winOne()
	a.must(c.open().DeletePlayer(a.Player().ID))
	if a.SetPaused(true); !a.Player().Guest() || len(a.Players()) > 0 {
		t.Errorf("still %v among %v", a.Player(), a.Players())
	}
}

// counting is a Medium that adds up the work it is given.
type counting struct {
	store.Memory
	calls, bytes int
}

func (m *counting) Read(name string) ([]byte, error) {
	m.calls, m.bytes = m.calls+1, m.bytes+len(m.Memory[name])
	return m.Memory.Read(name)
}

func (m *counting) Write(name string, data []byte, flush bool) error {
	m.calls, m.bytes = m.calls+1, m.bytes+len(data)
	return m.Memory.Write(name, data, flush)
}

func (w *window) addPastGames(n int) {
	results := make([]Result, n)
	for i := range results {
		results[i] = Result{Game: newID(), Ended: 1.7e12 + int64(i), Won: i%2 == 0, Level: solve.Easy, Millis: 600_000, Moves: 200}
	}
	w.folder.addResults(results...)
}

func TestSavingAGameDoesNotGrowWithGamesPlayed(t *testing.T) {
	cost := func(games int) counting {
		c, meter := newComputer(t), &counting{Memory: store.Memory{}}
		c.medium = meter
		c.open().addPastGames(games)
		w := c.open()
		meter.calls, meter.bytes = 0, 0
		w.winOne()
		w.wantResults(games+1, games/2+1)
		return *meter
	}
	// Checksums differ in length by a digit or two.
	if few, many := cost(10), cost(10_000); many.calls != few.calls || many.bytes > few.bytes*101/100 {
		t.Errorf("%d calls and %d bytes grew to %d and %d", few.calls, few.bytes, many.calls, many.bytes)
	}
}

func TestTwoWindowsKeepEachOthersSettings(t *testing.T) {
	c := newComputer(t)
	a, b := c.open(), c.open()
	a.change(func(s *Settings) { s.LeftHanded = true })
	b.SetPaused(true)
	b.change(func(s *Settings) { s.Muted = true })
	if got := c.open().Settings(); !got.LeftHanded || !got.Muted {
		t.Errorf("settings: %+v", got)
	}
}
