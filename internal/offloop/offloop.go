// Package offloop runs the solver where it cannot hold up a frame: on a
// goroutine on the desktop, and in a Web Worker on the page, which has only one
// thread. [New] returns the platform's [Solver].
package offloop

import (
	"context"

	"milligan/rules"
	"milligan/solve"
)

// A Solver answers questions about positions. Search and Stuck block, and are
// called on goroutines of their own; they return soon after ctx is cancelled.
type Solver interface {
	// Warm gets ready for a first search, without blocking.
	Warm()
	// Search calls progress, from any goroutine, with the positions seen so far.
	// Its error completes "The solver could not run: ".
	Search(ctx context.Context, q Query, progress func(positions int)) (Answer, error)
	// Stuck reports whether p is proved stuck.
	Stuck(ctx context.Context, p rules.Position) bool
}

// A Query asks for a win from a position.
type Query struct {
	Position rules.Position
	Budget   int  // in positions
	Fair     bool // plan only up to the next deal, without seeing the stock
}

// Equal reports whether two queries have the same answer.
func (q Query) Equal(r Query) bool {
	return q.Budget == r.Budget && q.Fair == r.Fair && q.Position.Equal(r.Position)
}

// An Answer is a verdict with the moves that win, or else the best try or the
// fair plan.
type Answer struct {
	Verdict solve.Verdict
	Moves   []rules.Move
}
