// Bench measures how the solver and the chance of winning do on casual games, of deals
// that tuning has not seen. For fresh deals, "milligan survey" does that.
//
//	bench [-count N] casual|chance
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"

	"milligan/internal/measure/wilson"
)

func main() {
	log.SetFlags(0)
	count := flag.Uint("count", 0, "the size of the sample, if not the usual one")
	flag.Parse()
	switch flag.Arg(0) {
	case "casual":
		measureCasualGames(cmp.Or(int(*count), 100))
	case "chance":
		measureChance(cmp.Or(int(*count), 2000))
	default:
		log.Fatal("usage: bench [-count N] casual|chance")
	}
}

func printRow(label string, value any) { fmt.Printf("  %-36s %v\n", label, value) }

// A rate counts how often something happens.
type rate struct{ hits, count int }

func (r *rate) add(hit bool) {
	r.count++
	if hit {
		r.hits++
	}
}

// String gives the rate with Wilson's 95% interval.
func (r rate) String() string {
	if r.count == 0 {
		return "none"
	}
	low, high := wilson.Interval(r.hits, r.count)
	return fmt.Sprintf("%.2f%% (%.1f to %.1f) of %d", 100*float64(r.hits)/float64(r.count), 100*low, 100*high, r.count)
}
