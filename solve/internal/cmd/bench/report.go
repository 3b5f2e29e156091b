package main

import (
	"fmt"
	"slices"
	"strings"

	"milligan/internal/wilson"
	"milligan/solve"
	"milligan/solve/internal/casual"
	"milligan/solve/internal/cmd/bench/record"
)

type trial struct {
	record.Trial
	seconds float64 // of CPU, measured from outside
}

// trials is one job's results: today's, and then any from the earlier release.
type trials []trial

func printRow(label, target string, cells ...string) {
	line := fmt.Sprintf("  %-36s %-10s", label, target)
	for _, cell := range cells {
		line += fmt.Sprintf(" %-34s", cell)
	}
	fmt.Println(strings.TrimRight(line, " "))
}

func (ts trials) row(label, target string, cell func(trial) any) {
	var cells []string
	for _, t := range ts {
		cells = append(cells, fmt.Sprint(cell(t)))
	}
	printRow(label, target, cells...)
}

// rate formats a proportion with Wilson's 95% interval.
func rate(hits, count int) string {
	if count == 0 {
		return "none"
	}
	low, high := wilson.Interval(hits, count)
	return fmt.Sprintf("%.2f%% (%.1f to %.1f) of %d", 100*float64(hits)/float64(count), 100*low, 100*high, count)
}

func (t trial) only(keep func(record.Case) bool) trial {
	t.Cases = slices.DeleteFunc(slices.Clone(t.Cases), func(c record.Case) bool { return !keep(c) })
	return t
}

func (t trial) rate(hit func(record.Case) bool) string {
	return rate(len(t.only(hit).Cases), len(t.Cases))
}

func is(v solve.Verdict) func(record.Case) bool {
	return func(c record.Case) bool { return c.Verdict == v }
}

func isNot(v solve.Verdict) func(record.Case) bool {
	return func(c record.Case) bool { return c.Verdict != v }
}

func positionsOf(c record.Case) int { return c.Positions }

// quantile returns the measure that is that many halves of the way up, or 0.
func (t trial) quantile(halves int, measure func(record.Case) int) int {
	var values []int
	for _, c := range t.Cases {
		values = append(values, measure(c))
	}
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[min(len(values)*halves/2, len(values)-1)]
}

func (t trial) median(measure func(record.Case) int) int { return t.quantile(1, measure) }

func (t trial) worst(measure func(record.Case) int) int { return t.quantile(2, measure) }

func (t trial) positions() (n int) {
	for _, c := range t.Cases {
		n += c.Positions
	}
	return n
}

func (t trial) provedPerSecond() float64 {
	return float64(len(t.only(isNot(solve.Unknown)).Cases)) / t.seconds
}

// provedWithin needs only the one run, as no search steers by its budget.
func (ts trials) provedWithin(limit int, target string) {
	ts.row(fmt.Sprint("proved within ", limit, " positions"), target, func(t trial) any {
		return t.rate(func(c record.Case) bool { return c.Verdict != solve.Unknown && c.Positions <= limit })
	})
}

func (ts trials) baseline() { ts.search("", "") }

func (ts trials) search(targetAtMillion, targetAtTenth string) {
	ts.provedWithin(1_000_000, targetAtMillion)
	ts.provedWithin(100_000, targetAtTenth)
	ts.provedWithin(10_000, "")
	ts.row("median positions to a win", "", func(t trial) any { return t.only(is(solve.Winnable)).median(positionsOf) })
}

func (ts trials) speed() {
	ts.row("deals proved per CPU second", "2 times", func(t trial) any {
		return fmt.Sprintf("%.1f (%.1f times)", t.provedPerSecond(), t.provedPerSecond()/ts[len(ts)-1].provedPerSecond())
	})
	ts.row("positions per CPU second", "", func(t trial) any { return int(float64(t.positions()) / t.seconds) })
}

func (ts trials) memory() {
	ts.row("peak heap, garbage included", "no more", func(t trial) any { return fmt.Sprint(t.PeakHeap/1e6, " MB") })
}

func (ts trials) solver() {
	ts.search("99.85%", "99.3%")
	ts.speed()
	ts.row("proved lost", "", func(t trial) any { return len(t.only(is(solve.Lost)).Cases) })
	ts.row("median moves in a line", "", func(t trial) any {
		return t.only(is(solve.Winnable)).median(func(c record.Case) int { return c.Moves })
	})
	ts.memory()
	ts.row("allocations per deal", "", func(t trial) any { return t.Allocations / uint64(len(t.Cases)) })
	ts.row("positions in all (the signature)", "", func(t trial) any { return t.positions() })
}

func (ts trials) positions() {
	ts.row("unknown at 1000000", "2%", func(t trial) any { return t.rate(is(solve.Unknown)) })
	ts.row("and with the stock empty", "under 1%", func(t trial) any {
		return t.only(func(c record.Case) bool { return c.DealsLeft == 0 }).rate(is(solve.Unknown))
	})
	ts.memory()
}

// analysis leaves out the games that can still be won, which have no turning point.
func (ts trials) analysis() {
	for i := range ts {
		ts[i] = ts[i].only(isNot(solve.Winnable))
	}
	ts.row("turning point proved on both sides", "85%", func(t trial) any { return t.rate(is(solve.Lost)) })
	ts.row("median positions", "30000", func(t trial) any { return t.median(positionsOf) })
	ts.row("most positions", "2000000", func(t trial) any { return t.worst(positionsOf) })
	ts.row("CPU seconds in all", "", func(t trial) any { return fmt.Sprintf("%.1f", t.seconds) })
	ts.memory()
}

func (ts trials) fair() {
	ts.row("won", "83%", func(t trial) any { return t.rate(is(solve.Winnable)) })
	ts.row("mean positions a game", "", func(t trial) any { return t.positions() / len(t.Cases) })
	ts.row("CPU milliseconds a game", "", func(t trial) any { return int(1000*t.seconds) / len(t.Cases) })
}

func (ts trials) chance() {
	for tenth := range 10 {
		t := ts[0].only(func(c record.Case) bool { return casual.Tenth(c.Chance) == tenth })
		var estimate float64
		var games, wins int
		for _, c := range t.Cases {
			estimate += 100 * c.Chance / float64(len(t.Cases))
			games, wins = games+c.Games, wins+c.Wins
		}
		if games > 0 {
			miss := fmt.Sprintf("%+.1f points", estimate-100*float64(wins)/float64(games))
			printRow(fmt.Sprintf("%d positions put at %.1f%%", len(t.Cases), estimate), "within 5", miss+": won "+rate(wins, games))
		}
	}
}
