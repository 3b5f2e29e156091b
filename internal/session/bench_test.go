package session

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"milligan/internal/record/recordtest"
	"milligan/internal/record/training"
	"milligan/rules"
)

// withRecords runs a benchmark in the platform's own database, for a player who has just begun,
// and for heavy ones. Each is 100 moves into a game. The end-to-end tests run it in Chromium.
func withRecords(b *testing.B, run func(b *testing.B, open func() *window)) {
	for _, years := range []int{0, 1, 10} {
		b.Run(fmt.Sprintf("years=%d", years), func(b *testing.B) {
			d, openStore := newDevice(b).earlier(), newPlatform(b)
			open := func() *window {
				return d.windowOf(Open(Config{Store: openStore(), LoadLater: true, Now: func() time.Time { return d.now }}))
			}
			file := recordtest.Heavy("Max", 365*years)
			w, start := open(), time.Now()
			_, err := w.Import(file, "")
			imported := time.Since(start)
			w.must(err)
			w.must(w.OpenGame(upTo(0)))
			w.play(winning().Moves[:100]...)
			w.Training.Log() // Nothing is to be left loading.
			w.Close()
			run(b, open)
			b.ReportMetric(imported.Seconds(), "import-s")
		})
	}
}

// report gives the median of some times, which a busy machine moves less than their mean.
func report(b *testing.B, unit string, times int, run func() time.Duration) {
	var all []time.Duration
	for range times {
		all = append(all, run())
	}
	slices.Sort(all)
	b.ReportMetric(all[len(all)/2].Seconds()*1000, unit)
}

func timed(do func()) time.Duration {
	start := fineClock()
	do()
	return fineClock() - start
}

func liveHeap() float64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&m)
	return float64(m.HeapAlloc) / 1e6
}

func (w *window) undoOrRedo() {
	if w.Game().CanRedo() {
		w.Redo()
	} else {
		w.Undo()
	}
	w.TakeEvents()
}

func BenchmarkSave(b *testing.B) {
	withRecords(b, func(b *testing.B, open func() *window) {
		runtime.GC()
		report(b, "to-table-ms", 41, func() time.Duration {
			var w *window
			defer func() { w.Close() }()
			return timed(func() { w = open() })
		})
		w, before := open(), liveHeap()
		defer w.Close()
		report(b, "load-ms", 1, func() time.Duration { return timed(func() { w.Catalog(); w.Training.Log() }) })
		b.ReportMetric(liveHeap()-before, "heap-MB")
		report(b, "move-frame-ms", 101, func() time.Duration {
			defer w.config.Store.Flush()
			return timed(func() {
				w.undoOrRedo()
				if runtime.GOOS == "js" {
					runtime.Gosched() // With one thread, the write starts in the same frame.
				}
			})
		})
		report(b, "on-disk-ms", 101, func() time.Duration { return timed(func() { w.undoOrRedo(); w.config.Store.Flush() }) })
		report(b, "exercise-move-ms", 41, func() time.Duration {
			defer w.config.Store.Flush()
			attempt := training.Attempt{Task: training.Task{Kind: training.Puzzle, Number: 1}, Begun: w.moment().Stamp}
			return timed(func() { w.account.AddTraining(training.Log{Attempts: []training.Attempt{attempt}}); w.Update() })
		})
		id := w.Game().ID()
		w.begin(1_000_000) // The game counts from here, so each of its moves changes the results.
		w.must(w.Resume(id))
		report(b, "statistics-ms", 11, func() time.Duration {
			w.undoOrRedo()
			w.config.Store.Flush()
			return timed(func() { w.Catalog().Statistics() })
		})
		b.ReportMetric(0, "ns/op")
	})
}

func TestAMoveWritesTheSameHoweverManyGamesThereAre(t *testing.T) {
	written := func(days int) int {
		w := newDevice(t).open()
		_, err := w.Import(recordtest.Heavy("Max", days), "")
		w.must(err)
		w.begin(1_000_000)
		w.disk.written = 0
		w.play(rules.Deal())
		return w.disk.written
	}
	if few, many := written(1), written(40); few == 0 || many != few {
		t.Errorf("%d bytes after few games, and %d after many", few, many)
	}
}
