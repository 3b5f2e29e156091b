package play

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"milligan/internal/store"
	"milligan/rules"
)

func (w *window) export() []byte {
	_, data, err := w.Export()
	w.must(err)
	return data
}

func (w *window) importFile(data []byte, wantSummary string) {
	w.t.Helper()
	if summary, err := w.Import(data); err != nil || !strings.Contains(summary, wantSummary) {
		w.t.Fatalf("Import = %q, %v; want %q", summary, err, wantSummary)
	}
}

func TestMovingBetweenDevicesCountsNothingTwice(t *testing.T) {
	home, away := newComputer(t), newComputer(t)
	a, b := home.open(), away.open()
	a.must(a.CreatePlayer("Player/One: 一", false))
	a.winOne()
	a.loseOne()
	line := a.openEasy()
	a.play(line[:20]...)
	a.change(func(s *Settings) { s.FourColour = true })
	name, file, _ := a.Export()
	if name != "milligan-Player-One-一-2026-03-10.json" || !IsExport(file) || IsExport([]byte("deal: 617")) {
		t.Errorf("exported as %q, or not told from a game file", name)
	}

	b.importFile(file, "2 new results and 1 game")
	b.importFile(file, "Nothing new")
	b = away.open()
	wantSameGame(t, b.Game(), a.Game())
	if b.Player() != a.Player() || b.Settings() != a.Settings() || !reflect.DeepEqual(b.Statistics(), a.Statistics()) {
		t.Errorf("arrived as %v with %+v and %+v", b.Player(), b.Settings(), b.Statistics())
	}

	// The game in progress is won on one device and given up on the other.
	shared := a.Game().ID()
	b.play(line[20:]...)
	a.NewDeal()
	a.GiveUp(shared)
	a.importFile(b.export(), "1 new result")
	b.importFile(a.export(), "Nothing new")
	a.importFile(file, "Nothing new")
	home.open().wantResults(3, 2)
	away.open().wantResults(3, 2)
}

func TestImportCostsNoGame(t *testing.T) {
	home, away := newComputer(t), newComputer(t)
	away.wait(time.Hour)
	a, b := home.open(), away.open()
	for range ShelfSize + 1 {
		for _, w := range []*window{a, b} {
			w.NewDeal()
			w.play(rules.Deal())
		}
	}
	game := a.Game()
	a.importFile(b.export(), "6 games")
	a = home.open()
	wantSameGame(t, a.Game(), game)
	a.wantResults(0, 0)
	if got := len(a.Shelved()); got != 2*ShelfSize+1 {
		t.Errorf("%d games are shelved", got)
	}
}

func TestImportedNamesakeIsAnotherPlayer(t *testing.T) {
	a, b := newComputer(t).open(), newComputer(t).open()
	name := strings.Repeat("語", maxNameLength)
	a.must(a.CreatePlayer(name, false))
	b.must(b.CreatePlayer(name, false))
	b.importFile(a.export(), strings.Repeat("語", maxNameLength-2)+" 2")
	if len(b.Players()) != 2 {
		t.Errorf("players: %v", b.Players())
	}
}

func sampleExport(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/export-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestVersion1ExportOpensEvenAfterAnEditor(t *testing.T) {
	var edited bytes.Buffer
	json.Indent(&edited, sampleExport(t), "", "\t")
	windows := "\ufeff" + strings.ReplaceAll(edited.String(), "\n", "\r\n")
	wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(windows)))
	for _, file := range [][]byte{sampleExport(t), []byte(windows), wide} {
		w := newComputer(t).open()
		if !IsExport(file) {
			t.Error("not taken for an export")
		}
		w.importFile(file, "Player One")
		wantSamplePlayer(t, w)
	}
}

func TestBadImportIsRefusedWhole(t *testing.T) {
	sample := string(sampleExport(t))
	edit := func(old, new string) string { return strings.Replace(sample, old, new, 1) }
	c := newComputer(t)
	w := c.open()
	before := maps.Clone(c.medium.(store.Memory))
	for _, test := range []struct{ file, cause string }{
		{"", "not an exported player"},
		{"deal: 617", "not an exported player"},
		{`{"version":1}`, "not an exported player"},
		{sample[:len(sample)/2], "cut short"},
		{sample + strings.Repeat(" ", MaxImportBytes), "over 16 MB"},
		{edit(`"games":[`, `"games":[`+strings.Repeat("0,", maxImportedGames)), "200 games"},
		{edit(`"dealt":[`, `"dealt":[`+strings.Repeat("0,", maxImportedDeals)), "50000 deals"},
		{edit(`"results":[`, `"results":[`+strings.Repeat("0,", maxImportedResults)), "250000 results"},
		{edit(`"version":1`, `"version":2`), "newer version"},
		{edit(`"player":{"id":"`, `"player":{"id":"../`), "proper id"},
		{edit(`"games":[{"id":"`, `"games":[{"id":"../`), "proper id"},
		{edit(`"games":[`, `"games":[null,`), "cannot be replayed"},
		{edit(`"Player One"`, `"\n"`), "proper name"},
		{edit(`moves: `, `moves: 1-r `), "move 1"},
		{edit(`"undone":`, `"undone":99`), "history"},
		{edit(`"ended":`, `"ended":-`), "result 1"},
		{edit(`"won":true`, `"won":"yes"`), "won"},
		{edit(`"daily":"2026-03`, `"daily":"2026-13`), "not a date"},
		{edit(`"level":"`, `"level":"very `), "not a level"},
	} {
		if _, err := w.Import([]byte(test.file)); err == nil || !strings.Contains(err.Error(), test.cause) {
			t.Errorf("got %v, want %q", err, test.cause)
		}
	}
	if !maps.EqualFunc(c.medium.(store.Memory), before, bytes.Equal) {
		t.Error("the save changed")
	}
}

// exercise does what a player might with whatever was loaded, and checks that
// the save is sound afterwards.
func exercise(c *computer, w *window) {
	w.Calendar()
	w.Undo()
	w.Redo()
	w.UndoDeal()
	w.NewDeal()
	for _, game := range w.Shelved() {
		w.Resume(game.ID())
		w.Redo()
	}
	w.Close()
	reopened := c.open()
	reopened.Close()
	reopened.wantNoNotice()
	wantSameGame(c.t, reopened.Game(), w.Game())
}

func FuzzImport(f *testing.F) {
	f.Add(sampleExport(f))
	f.Add([]byte(`{"format":"milligan-player","version":1,"player":{"id":"guest","name":"Guest"},"settings":null,"dealt":[""]}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		c := newComputer(t)
		w := c.open()
		if _, err := w.Import(file); err != nil {
			return
		}
		w.importFile(file, "Nothing new")
		w.importFile(w.export(), "Nothing new")
		exercise(c, w)
	})
}

// FuzzSavedGame gets past the checksum, which the store's own fuzzing covers.
func FuzzSavedGame(f *testing.F) {
	const id = "0123456789abcdef"
	f.Add(`{"id":"` + id + `","text":"deal: 617\nmoves: d d d","undone":2,"finish":1,"level":"easy","daily":"2026-01-01","ms":5,"played":true,"touched":7}`)
	f.Add(`{"id":"` + id + `","text":"617","touched":9223372036854775807}`)
	f.Fuzz(func(t *testing.T, record string) {
		if !json.Valid([]byte(record)) {
			return
		}
		c := newComputer(t)
		st := store.New(c.medium)
		st.Put(openFolder(st, guestID).gameKey(id), json.RawMessage(record))
		exercise(c, c.open())
	})
}

func TestImportKeepsTheCopyThatIsFurtherOn(t *testing.T) {
	home, away := newComputer(t), newComputer(t)
	a, b := home.open(), away.open()
	line := a.openEasy()
	a.play(line[:20]...)
	early := a.export()
	a.play(line[20:50]...)

	// The copy that is behind is the last to be saved.
	away.wait(time.Hour)
	b.importFile(early, "1 game")
	b.Resume(a.Game().ID())
	a.importFile(b.export(), "Nothing new")
	b.importFile(a.export(), "1 game")
	b.importFile(a.export(), "Nothing new")
	if a.Game().at != 50 {
		t.Fatalf("the import went back to move %d", a.Game().at)
	}
	wantSameGame(t, b.Game(), a.Game())

	// Where the two have gone different ways, the later stands.
	away.wait(time.Hour)
	b.Restart()
	b.play(allDeals()...)
	a.importFile(b.export(), "1 game")
	wantSameGame(t, a.Game(), b.Game())
}

func TestImportRestoresAPlayerDeletedInAnotherWindow(t *testing.T) {
	c := newComputer(t)
	w := c.open()
	w.must(w.CreatePlayer("Player One", false))
	w.winOne()
	backup := w.export()
	w.must(c.open().DeletePlayer(w.Player().ID))
	w.importFile(backup, "1 new result")
	c.open().wantResults(1, 1)
}

func TestTimesAtTheLimitDoNotSpoilTheSaveOrTheNextExport(t *testing.T) {
	c := newComputer(t)
	w := c.open()
	w.importFile([]byte(`{"format":"milligan-player","version":1,"player":{"id":"0123456789abcdef","name":"Player One"},
		"games":[{"id":"1123456789abcdef","text":"deal: 617\nmoves: d","played":true,"ms":8000000000000,"touched":8000000000000}],
		"results":[{"game":"2123456789abcdef","ended":8000000000000}]}`), "1 new result")
	c.wait(time.Minute)
	w.play(rules.Deal())
	c.open().wantNoNotice()
	w.loseOne()
	newComputer(t).open().importFile(w.export(), "2 new results")
}
