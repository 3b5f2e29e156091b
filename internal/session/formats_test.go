package session

import (
	"bytes"
	"compress/gzip"
	"embed"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"maps"
	"path"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"milligan/internal/record/export"
	"milligan/internal/record/legacy"
	"milligan/internal/record/library"
	"milligan/internal/record/refusal"
)

// The samples in testdata were written by releases, and are never changed. Nor are those in
// testdata/figures, which have what the last release of format 2 showed for each sample.

const (
	samplePlayer = "625a8781b4c3cf39"
	oldFolder    = "players/" + samplePlayer + "/"
)

//go:embed testdata
var testdata embed.FS // embedded, as a page has no files

var (
	sampleSaves   = []string{"save-v1", "save-v2", "save-v2-players", "save-v2-training", "save-v2-two-players", "save-v2-long"}
	sampleExports = []string{"export-v1", "export-v2", "export-v2-guest", "export-v2-training", "export-v2-two-players", "export-v2-long"}
)

// readSample returns a file of testdata, which may be there compressed.
func readSample(t testing.TB, name string) []byte {
	var file io.Reader
	file, err := testdata.Open("testdata/" + name)
	if err != nil {
		if file, err = testdata.Open("testdata/" + name + ".gz"); err == nil {
			file, err = gzip.NewReader(file)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	data, _ := io.ReadAll(file)
	return data
}

// load gives the device a sample as its old save, with both copies of each record.
// A sample is a folder, or one object that has the files by name.
func (d *device) load(sample string) *device {
	files, folder := map[string]string{}, "testdata/"+sample+"/"
	fs.WalkDir(testdata, path.Clean(folder), func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return json.Unmarshal(readSample(d.t, sample+".json"), &files)
		}
		if data, err := testdata.ReadFile(name); err == nil {
			files[strings.TrimPrefix(name, folder)] = string(data)
		}
		return nil
	})
	for name, text := range files {
		d.old.Put(name, text)
		d.old.Put(strings.TrimSuffix(name, ".json")+".spare", text)
	}
	return d
}

// figuresDay is when the figures were taken.
var figuresDay = time.Date(2026, time.May, 1, 12, 0, 0, 0, time.UTC)

// wantFigures wants each figure as it was, and the same players.
func (w *window) wantFigures(sample string) {
	w.t.Helper()
	w.now = figuresDay
	want, got := string(readSample(w.t, "figures/"+sample+".txt")), w.figures()
	for line := range strings.Lines(got) {
		if !strings.Contains(want, line) {
			figure, _, _ := strings.Cut(line, ": ")
			_, was, _ := strings.Cut(want, figure+": ")
			w.t.Errorf("%s: %swas %.100q", sample, line, was)
		}
	}
	if strings.Count(got, " name: ") != strings.Count(want, " name: ") {
		w.t.Errorf("%s has the players %v", sample, w.All())
	}
	w.wantNoTrouble()
}

func TestEverySampleSaveShowsTheFiguresThatItDid(t *testing.T) {
	for _, sample := range sampleSaves {
		d, open := newDevice(t), newPlatform(t)
		d.load(sample).openOn(open()).Close()
		d.old = legacy.Files{}
		w := d.openOn(open())
		w.wantFigures(sample)
		w.Close()
	}
}

func TestEverySampleExportShowsTheFiguresThatItDid(t *testing.T) {
	for _, sample := range sampleExports {
		d, open := newDevice(t), newPlatform(t)
		d.now = figuresDay
		w := d.openOn(open())
		w.importFile(readSample(t, sample+".json"))
		w.Close()
		w = d.openOn(open())
		// That release let some of this file's moves go as it imported them.
		w.wantFigures(strings.Replace(sample, "export-v2-long", "save-v2-long", 1))
		w.Close()
	}
}

func TestASaveOpensWholeWhereverTheMigrationStops(t *testing.T) {
	stopAtEveryWrite(newDevice(t).load("save-v2-two-players"), func(d *device) {
		if w := d.open(); w.SaveProblem() != nil && string(d.old["v2/device.json"]) == seal && !w.library.Migrated() {
			t.Error("the old save is sealed, though it has not been taken in")
		}
	}, func(w *window) { w.wantFigures("save-v2-two-players") })
}

func TestAnOldSaveOpensWholeOnAFullDisk(t *testing.T) {
	d := newDevice(t).load("save-v2-training")
	old := maps.Clone(d.old)
	d.disk.full = true
	w := d.open()
	w.wantEvents(NotSaving{refusal.ErrFull})
	w.wantError(w.Delete(w.Current().ID), refusal.ErrFull)
	w.wantFigures("save-v2-training")
	if !reflect.DeepEqual(d.old, old) {
		t.Error("the old save has changed")
	}
}

const seal = `{"version":3}`

func TestAnOldSaveIsMigratedOnceAndStaysUntilAPlayerIsDeleted(t *testing.T) {
	d := newDevice(t).load("save-v1")
	want := maps.Clone(d.old)
	want.Put("device.json", seal)
	want.Put("v2/device.json", seal)
	d.open().wantNothingNew(readSample(t, "export-v1.json"))
	if !reflect.DeepEqual(d.old, want) {
		t.Errorf("the old save is %s", d.old)
	}

	migrated := maps.Clone(d.disk.Memory)
	d.putOld(oldFolder+"settings", `{"muted":true}`)
	w := d.open()
	d.wantSave(migrated)

	w.must(w.Delete(samplePlayer))
	d.open().wantPlayers("")
	d.wantNoTraceOf(samplePlayer)
	if len(d.old) != 2 || string(d.old["v2/device.json"]) != seal {
		t.Errorf("the old save still has %s", d.old)
	}
}

func TestAnOldSaveComesBackIfTheDatabaseIsLost(t *testing.T) {
	d := newDevice(t).load("save-v2-training")
	d.open()
	clear(d.disk.Memory)
	d.open().wantFigures("save-v2-training")
}

func TestAnOldRecordNeedsOnlyOneSoundCopy(t *testing.T) {
	d := newDevice(t).load("save-v2-players")
	for name, data := range d.old {
		if strings.HasSuffix(name, ".json") {
			d.old[name] = bytes.Replace(data, []byte("17"), []byte("18"), 1)
		}
	}
	d.copy().open().wantFigures("save-v2-players")

	d.old["v2/players/guest/settings.spare"], d.old["v2/players/guest/settings.json"] = nil, nil
	w := d.open()
	w.wantEvents(Damaged{})
	w.wantPlayers("Ann", "Bob", "")
}

// putOld writes a record as the release of format 1 does.
func (d *device) putOld(key, payload string) {
	data := fmt.Appendf(nil, `{"version":1,"crc":%d,"data":%s}`, crc32.ChecksumIEEE([]byte(payload)), payload)
	d.old[key+".json"], d.old[key+".spare"] = data, data
}

func TestWhatFormat1GainedAfterFormat2TookItInIsKept(t *testing.T) {
	d := newDevice(t).load("save-v2-two-players")
	d.putOld(oldFolder+"results/00000000000000aa", `[{"game":"00000000000000a1","ended":1773150000000,"won":true,"ms":5000,"moves":190}]`)
	w := d.open()
	w.must(w.LogIn(samplePlayer))
	if !w.summary("00000000000000a1").Won() || len(w.All()) != 3 {
		t.Errorf("the win is lost, or the players are %v", w.All())
	}
}

func TestTrainingThatWasLeftBehindInAJoinIsFetched(t *testing.T) {
	d := newDevice(t)
	d.putOld("v2/device", `{"player":"00000000000000a1"}`)
	d.putOld("v2/players/00000000000000a1/profile", `{"name":"Ann","also":["00000000000000a2"]}`)
	d.putOld("v2/players/00000000000000a2/training/attempts-2026-03-09", `{"attempts":[{"kind":"puzzle","number":1,"begun":5}]}`)
	w := d.open()
	w.wantPlayers("Ann")
	if got := w.Training.Log().Attempts; len(got) != 1 {
		t.Errorf("the attempts are %+v", got)
	}
}

func TestTheFileOfAGuestWithNoAliasIsKnownByItsGames(t *testing.T) {
	w := newDevice(t).load("save-v2-players").open()
	w.must(w.LogIn(library.FirstPlayerID))
	w.takeName("Cy")
	w.wantNothingNew(readSample(t, "export-v2-guest.json"))
	w.wantPlayers("Ann", "Bob", "Cy")
}

func TestFormat1ExportOpensEvenAfterAnEditor(t *testing.T) {
	file := readSample(t, "export-v1.json")
	var laidOut bytes.Buffer
	json.Indent(&laidOut, file, "\r", "\t")
	inUTF16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(laidOut.Bytes())
	for _, data := range [][]byte{file, append([]byte("\ufeff"), laidOut.Bytes()...), inUTF16} {
		w := newDevice(t).open()
		if !export.Is(data) {
			t.Errorf("%.20q is not taken for an export", data)
		}
		w.now = figuresDay
		w.importFile(data)
		w.wantFigures("export-v1")
	}
}
