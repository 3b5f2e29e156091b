package play

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"milligan/internal/store"
	"milligan/rules"
)

// veteran runs a benchmark on real files, for players with more and more games behind them.
func veteran(b *testing.B, run func(b *testing.B, open func() *window)) {
	for _, games := range []int{0, 1_000, 10_000} {
		b.Run(fmt.Sprintf("games=%d", games), func(b *testing.B) {
			dir := b.TempDir()
			open := func() *window { return newComputer(b).openOn(store.Open(dir)) }
			w := open()
			w.addPastGames(games)
			w.play(w.openEasy()[:100]...)
			run(b, open)
		})
	}
}

func BenchmarkSaveMove(b *testing.B) {
	veteran(b, func(b *testing.B, open func() *window) {
		w := open()
		for b.Loop() {
			if !w.Redo() {
				w.Undo()
			}
		}
	})
}

func BenchmarkOpen(b *testing.B) {
	veteran(b, func(b *testing.B, open func() *window) {
		for b.Loop() {
			open()
		}
	})
}

// BenchmarkFirstHint times from asking to having a hint, on 200 listed deals.
func BenchmarkFirstHint(b *testing.B) {
	w := newComputer(b).open()
	var times []time.Duration
	for b.Loop() {
		for _, deal := range listedDeals(200) {
			w.must(w.OpenGame(rules.NewGame(deal)))
			asked := time.Now()
			if !w.getHint().Proved {
				b.Fatalf("no win for deal %v", deal)
			}
			times = append(times, time.Since(asked))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
	b.ReportMetric(0, "ns/op")
}
