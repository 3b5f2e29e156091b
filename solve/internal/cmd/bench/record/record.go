// Package record is what a trial tells the benchmark.
package record

import "milligan/solve"

// Trial is what came of one job.
type Trial struct {
	Cases       []Case
	PeakHeap    uint64 // in bytes, garbage included
	Allocations uint64
}

// Case is one deal, position or game of a job.
type Case struct {
	Verdict                     solve.Verdict
	Positions, Moves, DealsLeft int

	// For the chance: the estimate, and how the fair player did.
	Chance      float64
	Games, Wins int
}
