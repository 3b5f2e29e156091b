package export

import (
	"bytes"
	"errors"
	"os"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"milligan/internal/record/library"
	"milligan/internal/record/refusal"
	"milligan/internal/record/store"
)

const (
	format1 = `{"format":"milligan-player","version":1,"player":{"id":"guest"},`
	format2 = `{"format":"milligan-player","version":2,"player":{"id":"guest"},`
	anID    = `"id":"0123456789abcdef"`
)

var badFiles = map[string]refusal.FileError{
	"":                               {Problem: refusal.FileEmpty},
	"\ufeff \r\n":                    {Problem: refusal.FileEmpty},
	"\x89PNG\r\n\x1a\n\x00\x00":      {Problem: refusal.FileNotText},
	"deal: 617":                      {Problem: refusal.FileNotExport},
	`{"format":"other","version":1}`: {Problem: refusal.FileNotExport},
	`{"format":"milligan-player","version":4,"player":7}`:   {Problem: refusal.FileNewer},
	`{"format":"milligan-player","vers`:                     {Problem: refusal.FileCutShort},
	"{\"format\":\"milligan-player\",\n \"é\":2,}\n":        {Problem: refusal.FileBadSyntax, Line: 2, Column: 8},
	`{"format":"milligan-player","version":2}`:              {Problem: refusal.FileBadValue, Field: "player.id"},
	format2 + `"player":{"id":"../../0123456789"}}`:         {Problem: refusal.FileBadValue, Field: "player.id"},
	format2 + `"player":{"name":"two\nlines"}}`:             {Problem: refusal.FileBadValue, Field: "player.name"},
	format2 + "\"player\":{\"name\":\"Zo\xeb\"}}":           {Problem: refusal.FileNotUnicode},
	format2 + `"player":{"name":7}}`:                        {Problem: refusal.FileBadValue, Field: "player.name"},
	format2 + `"progress":{"puzzles":[1,"one"]}}`:           {Problem: refusal.FileBadValue, Field: "progress.puzzles", Number: 2},
	format2 + `"progress":{"mistakes":[{"position":"x"}]}}`: {Problem: refusal.FileBadValue, Field: "progress.mistakes", Number: 1},
	format2 + `"progress":{"reset":4611686018427387904}}`:   {Problem: refusal.FileBadValue, Field: "progress"},
	format2 + `"table":{"game":{"id":"x"}}}`:                {Problem: refusal.FileBadValue, Field: "table"},
	format2 + `"games":[],"games":[]}`:                      {Problem: refusal.FileBadValue, Field: "games"},
	format2 + `"hints":[{"game":"x"}]}`:                     {Problem: refusal.FileBadValue, Field: "hints", Number: 1},
	format2 + `"training":{"attempts":[{}]}}`:               {Problem: refusal.FileBadValue, Field: "training.attempts", Number: 1},
	format2 + `"training":{"mistakes":[{}]}}`:               {Problem: refusal.FileBadValue, Field: "training.mistakes", Number: 1},
	format2 + `"games":{}}`:                                 {Problem: refusal.FileBadValue, Field: "games"},
	format1 + `"settings":{"level":"cruel"}}`:               {Problem: refusal.FileBadValue, Field: "settings"},
	format1 + `"dealt":["0"]}`:                              {Problem: refusal.FileBadValue, Field: "dealt", Number: 1},

	format2 + `"games":[{` + anID + `},{}]}`:                                      {Problem: refusal.FileBadGame, Field: "games", Number: 2},
	format2 + `"games":[{` + anID + `,"ms":-1}]}`:                                 {Problem: refusal.FileBadGame, Field: "games", Number: 1},
	format2 + `"games":[{` + anID + `,"win":{"at":5}}]}`:                          {Problem: refusal.FileBadGame, Field: "games", Number: 1},
	format2 + `"games":[{` + anID + `,"deal":"617","lines":[{"moves":"8888"}]}]}`: {Problem: refusal.FileBadGame, Field: "games", Number: 1},
	format2 + `"games":[{` + anID + `,"deal":"617","lines":[{"played":1}]}]}`:     {Problem: refusal.FileBadGame, Field: "games", Number: 1},
	format1 + `"games":[{` + anID + `,"text":"617","undone":1}]}`:                 {Problem: refusal.FileBadGame, Field: "games", Number: 1},
	format1 + `"results":[{"game":"x"}]}`:                                         {Problem: refusal.FileBadGame, Field: "results", Number: 1},
}

func wantRefused(t *testing.T, file string, want refusal.FileError) {
	t.Helper()
	_, err := Read([]byte(file))
	got, ok := errors.AsType[*refusal.FileError](err)
	if ok {
		got.Cause = nil
	}
	if !ok || *got != want {
		t.Errorf("%.200q: error %#v, want %v", file, err, &want)
	}
}

func TestABadFileIsRefusedWithItsCauseAndPlace(t *testing.T) {
	for file, want := range badFiles {
		wantRefused(t, file, want)
	}
	_, err := Read(make([]byte, MaxBytes+1))
	if got, ok := errors.AsType[*refusal.FileError](err); !ok || got.Problem != refusal.FileTooLarge {
		t.Errorf("a huge file: %v", err)
	}
}

// repeated returns a list of so many copies of an entry.
func repeated(entry string, count int) string {
	return "[" + strings.Repeat(entry+",", count-1) + entry + "]"
}

func TestEachListHasALimit(t *testing.T) {
	for _, test := range []struct {
		before, after, field string
		most                 int
	}{
		{format2 + `"progress":{"mistakes":`, `}}`, "mistakes", 1_000_000},
		{format2 + `"progress":{"MISTAKES":`, `}}`, "MISTAKES", 1000},
		{format2 + `"games":[{"position":"]\"[","lines":`, `}]}`, "lines", 10_000},
		{format2 + `"table":{"game":{"lines":`, `}}}`, "lines", 10_000},
		{format2 + `"training":{"attempts":`, `}}`, "attempts", 1_000_000},
		{format1 + `"results":`, `}`, "results", 1_000_000},
	} {
		wantRefused(t, test.before+repeated("{}", test.most+1)+test.after, refusal.FileError{Problem: refusal.FileTooMany, Field: test.field, Number: test.most})
		if err := checkLimits([]byte(test.before + repeated("{}", test.most) + test.after)); err != nil {
			t.Errorf("at the limit: %v", err)
		}
	}
}

// BenchmarkRefusedImport reports the most that the heap holds, the file included, as a multiple of the file's size.
func BenchmarkRefusedImport(b *testing.B) {
	const badEnd = `,"table":{"game":{"id":"x"}}}`
	soundGames := func() string { return format2 + `"games":` + repeated("{"+anID+"}", maxGames) + badEnd }
	for name, file := range map[string]func() string{
		"mistakes": func() string { return format2 + `"progress":{"mistakes":` + repeated("{}", 3_000_000) + `}}` },
		"lines":    func() string { return format2 + `"games":[{"lines":` + repeated("{}", 42_000_000) + `}]}` },
		"games":    soundGames,
		"utf16":    func() string { return inUTF16(soundGames()) },
		"attempts": func() string {
			return format2 + `"training":{"attempts":` + repeated(`{"kind":"try","begun":1}`, 100_000) + `}` + badEnd
		},
		"moves": func() string {
			return format2 + `"games":[{` + anID + `,"deal":"617","lines":[{"moves":"` + strings.Repeat("~", 40<<20) + `"}]}]}`
		},
	} {
		b.Run(name, func(b *testing.B) {
			data, most := []byte(file()), uint64(0)
			for b.Loop() {
				most = max(most, peakHeap(func() {
					if _, err := Read(data); err == nil {
						b.Error("the file is not refused")
					}
				}))
			}
			b.ReportMetric(float64(len(data))/1e6, "MB")
			b.ReportMetric(float64(most)/float64(len(data)), "sizes")
		})
	}
}

// inUTF16 converts ASCII.
func inUTF16(text string) string {
	data := make([]byte, 2*len(text))
	for i := range len(text) {
		data[2*i] = text[i]
	}
	return string(data)
}

// peakHeap returns the most bytes of objects, live or not yet swept, that it sees while do runs.
func peakHeap(do func()) (most uint64) {
	runtime.GC()
	done := make(chan struct{})
	go func() {
		defer close(done)
		do()
	}()
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for finished := false; !finished; {
		select {
		case <-done:
			finished = true
		case <-time.After(time.Millisecond):
		}
		metrics.Read(heap)
		most = max(most, heap[0].Value.Uint64())
	}
	return most
}

// Whatever is imported must be saved soundly, be nothing new the second time, and export to a file that is read.
func FuzzImport(f *testing.F) {
	for file := range badFiles {
		f.Add([]byte(file))
	}
	for _, version := range []string{"1", "2"} {
		sample, err := os.ReadFile("../../session/testdata/export-v" + version + ".json")
		if err != nil {
			f.Fatal(err)
		}
		f.Add(sample)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Read(data)
		if err != nil {
			if _, typed := errors.AsType[*refusal.FileError](err); !typed {
				t.Fatal(err)
			}
			return
		}
		db := store.Memory{}
		if _, err := library.Open(store.New(db), time.Now).Import(file, ""); err != nil {
			t.Fatal(err)
		}
		l := library.Open(store.New(db), time.Now)
		again, err := l.Import(file, "")
		if err != nil || again.Changes != (library.Changes{}) || l.Damaged() {
			t.Fatalf("the second import: %+v, error %v, damage %v", again, err, l.Damaged())
		}
		l.Account().Games().Statistics()
		_, file = l.Account().Export()
		exported, _ := Write(file)
		if _, err := Read(exported); err != nil {
			t.Fatalf("%v in %s", err, bytes.TrimSpace(exported))
		}
	})
}
