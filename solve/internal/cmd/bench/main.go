// Bench measures the solver, on deals that tuning has not seen. It prints the
// figures of docs/solver.md.
//
//	bench [-count N] [deals|casual|fair|chance]...
//
// With no job named it runs them all. It uses one core and times by the CPU, so a
// busy machine changes the figures little. It also runs as WebAssembly.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"runtime"
	"slices"

	"milligan/internal/measure/wilson"
)

// A job measures one thing on a sample of some size, and prints its rows.
type job struct {
	name   string
	sample int
	run    func(sample int) error
}

// Deals comes first, as the heap's peak is that of the whole run so far.
var jobs = []job{
	{"deals", 2000, measureDeals},
	{"casual", 100, measureCasualGames},
	{"fair", 2000, measureFairPlayer},
	{"chance", 2000, measureChance},
}

func main() {
	log.SetFlags(0)
	count := flag.Uint("count", 0, "the size of each sample, if not the usual one")
	flag.Usage = func() {
		log.Print("usage: bench [-count N] [deals|casual|fair|chance]...")
		flag.PrintDefaults()
	}
	flag.Parse()
	for _, name := range flag.Args() {
		if !slices.ContainsFunc(jobs, func(j job) bool { return j.name == name }) {
			log.Fatalf("there is no job %q: use deals, casual, fair or chance", name)
		}
	}
	runtime.GOMAXPROCS(1)
	for _, j := range jobs {
		if flag.NArg() > 0 && !slices.Contains(flag.Args(), j.name) {
			continue
		}
		if err := j.run(cmp.Or(int(*count), j.sample)); err != nil {
			log.Fatal(err)
		}
	}
}

func printRow(label string, value any) { fmt.Printf("  %-36s %v\n", label, value) }

// rate formats a proportion with Wilson's 95% interval.
func rate(hits, count int) string {
	if count == 0 {
		return "none"
	}
	low, high := wilson.Interval(hits, count)
	return fmt.Sprintf("%.2f%% (%.1f to %.1f) of %d", 100*float64(hits)/float64(count), 100*low, 100*high, count)
}

func median(values []int) int {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
