package solve

import (
	"context"

	"milligan/rules"
	"milligan/solve/internal/search"
)

// The limits of zero Options.
const (
	DefaultPositions = 1_000_000
	DefaultMemory    = 96 << 20
)

// Bounds on Options.Memory.
const (
	leastMemory = 4 << 20
	mostMemory  = 1 << 30
)

// Options limits a search. The zero value is Hint's budget.
type Options struct {
	// Positions is the most positions to score; DefaultPositions if not positive.
	Positions int
	// Memory caps the search's buffers, in bytes, from 4 MiB to 1 GiB;
	// DefaultMemory if not positive. They start small and grow with the search,
	// which starts afresh in another order if they fill.
	Memory int
	// Progress, if set, is called with the positions scored so far after every
	// millisecond or two of work, on the goroutine that is searching.
	Progress func(positions int)
	// Guess, if it has moves, is a position near the one to be solved, with no
	// fewer deals left, and a line that wins from there. Solve first tries to
	// follow it, card by card. A wrong guess costs a little time and nothing else.
	Guess rules.Game
}

func (o Options) meter(ctx context.Context) *search.Meter {
	if o.Positions <= 0 {
		o.Positions = DefaultPositions
	}
	return search.NewMeter(ctx, o.Positions, o.Progress)
}

func (o Options) memory() int {
	if o.Memory <= 0 {
		return DefaultMemory
	}
	return min(max(o.Memory, leastMemory), mostMemory)
}
