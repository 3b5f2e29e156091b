package solve

import (
	"context"

	"milligan/rules"
	"milligan/solve/internal/ending"
)

// Obstacles is what holds in every line of play from a lost ending.
type Obstacles struct {
	// ReserveLocked is true if the reserve holds cards, and no line empties it.
	ReserveLocked bool
	// Stuck is how many cards at the bottom of each pile stay where they are. If
	// the reserve is locked, no line moves them. Otherwise the reserve is never
	// empty again once one of them has moved.
	Stuck [rules.PileCount]int
	// Digs has a short line for each pile, after which its last stuck card starts
	// the top run. Unless the reserve is locked, it is then empty.
	Digs [rules.PileCount][]rules.Move
}

// FindObstacles tries every line from a position whose stock is empty. It reports
// true only if it has proved the position lost: not if there is a win, or it is
// cancelled or over its limits.
func FindObstacles(ctx context.Context, p rules.Position, o Options) (Obstacles, bool) {
	return new(Solver).FindObstacles(ctx, p, o)
}

// FindObstacles is the function FindObstacles, in the solver's buffers.
func (s *Solver) FindObstacles(ctx context.Context, p rules.Position, o Options) (Obstacles, bool) {
	if len(p.Stock) > 0 || p.Validate() != nil {
		return Obstacles{}, false
	}
	s.board.Set(p)
	found, result := s.search.Obstacles(&s.board, o.meter(ctx), o.memory())
	if result != ending.Lost {
		return Obstacles{}, false
	}
	obstacles := Obstacles{ReserveLocked: found.ReserveLocked, Stuck: found.Stuck}
	for pile, line := range found.Digs {
		obstacles.Digs[pile], _ = replay(p, line)
	}
	return obstacles, true
}
