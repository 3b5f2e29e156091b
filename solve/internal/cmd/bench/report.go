package main

import (
	"fmt"
	"slices"

	"milligan/internal/wilson"
	"milligan/solve"
)

func row(label, format string, values ...any) {
	fmt.Printf("  %-36s %s\n", label, fmt.Sprintf(format, values...))
}

// rate formats a proportion with Wilson's 95% interval.
func rate(hits, count int) string {
	low, high := wilson.Interval(hits, count)
	return fmt.Sprintf("%.2f%% (%.1f to %.1f)", 100*float64(hits)/float64(count), 100*low, 100*high)
}

func (t trial) count(keep func(game) bool) (n int) {
	for _, g := range t.Games {
		if keep(g) {
			n++
		}
	}
	return n
}

func (t trial) positions() (n int) {
	for _, g := range t.Games {
		n += g.Positions
	}
	return n
}

func (t trial) wonWithin(limit int) string {
	return rate(t.count(func(g game) bool { return g.Verdict == solve.Winnable && g.Positions <= limit }), len(t.Games))
}

// medianOfWins is the median of some measure over the games won, or 0.
func (t trial) medianOfWins(measure func(game) int) int {
	var values []int
	for _, g := range t.Games {
		if g.Verdict == solve.Winnable {
			values = append(values, measure(g))
		}
	}
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}

// reportSearch prints what the solver and the baseline have in common. Neither
// steers by its budget, so one run gives the rate at every smaller one.
func (t trial) reportSearch() {
	row("won within 1,000,000 positions", "%s", t.wonWithin(1_000_000))
	row("won within 100,000", "%s", t.wonWithin(100_000))
	row("won within 10,000", "%s", t.wonWithin(10_000))
	row("median positions to a win", "%d", t.medianOfWins(func(g game) int { return g.Positions }))
	t.reportSpeed()
}

func (t trial) reportSpeed() {
	settled := t.count(func(g game) bool { return g.Verdict != solve.Unknown })
	row("deals settled per CPU second", "%.1f", float64(settled)/t.seconds)
	row("positions per CPU second", "%.0f", float64(t.positions())/t.seconds)
}

func (t trial) reportSolver() {
	t.reportSearch()
	row("proved lost", "%d", t.count(func(g game) bool { return g.Verdict == solve.Lost }))
	row("median moves in a line", "%d", t.medianOfWins(func(g game) int { return g.Moves }))
	row("heap that the solver keeps", "%.0f MB", float64(t.Held)/1e6)
	row("peak heap, garbage included", "%.0f MB", float64(t.PeakHeap)/1e6)
	row("allocations per deal", "%d", t.Allocations/uint64(len(t.Games)))
	row("positions in all (the signature)", "%d", t.positions())
}

func (t trial) reportFair() {
	row("won", "%s", t.wonWithin(solve.DefaultPositions))
	row("mean positions a game", "%d", t.positions()/len(t.Games))
}
