package offloop

import (
	"context"
	"sync"

	"milligan/rules"
	"milligan/solve"
)

// local searches on the calling goroutine. Searches take turns with one set of
// buffers, so memory stays within the solver's cap however fast the player moves.
type local struct {
	turn   sync.Mutex
	solver solve.Solver
}

func (*local) Warm() {}

func (l *local) Search(ctx context.Context, q Query, progress func(int)) (Answer, error) {
	l.turn.Lock()
	defer l.turn.Unlock()
	options := solve.Options{Positions: q.Budget, Progress: progress}
	var result solve.Result
	if q.Fair {
		result = l.solver.Plan(ctx, solve.ViewOf(q.Position), options)
	} else {
		result = l.solver.Solve(ctx, q.Position, options)
	}
	if len(result.Moves) == 0 {
		return Answer{result.Verdict, result.Best}, ctx.Err()
	}
	return Answer{result.Verdict, result.Moves}, ctx.Err()
}

func (*local) Stuck(ctx context.Context, p rules.Position) bool {
	return solve.Stuck(ctx, p, solve.Options{})
}
