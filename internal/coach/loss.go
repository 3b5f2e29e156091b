package coach

import (
	"context"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/explain"
	"milligan/rules"
)

// causeBudget is how many positions the cause of a loss is worth.
const causeBudget = 100_000

// Explain says why an ending is lost, with no move to go by. It is the zero Loss if
// there is a stock, or the position is not proved lost.
func (c *Coach) Explain(ctx context.Context, p rules.Position, o Options) advice.Loss {
	return c.newJob(ctx, o).loss(p)
}

func (j *job) loss(p rules.Position) advice.Loss {
	obstacles, _ := j.Solver.FindObstacles(j.ctx, p, j.options(causeBudget)) // With no proof there are none.
	return explain.Loss(p, obstacles)
}

// refute says why a game's first move loses, and presents the better line that is easiest to follow.
// With a stock, or with no proof, it says only what the move cost. The win is from the position before the move.
func (j *job) refute(played rules.Game, win []rules.Move) (advice.Loss, advice.Line) {
	if before, move := played.Start, played.Moves[0]; before.ReserveOpen() {
		if obstacles, lost := j.Solver.FindObstacles(j.ctx, after(before, move), j.options(causeBudget)); lost {
			mistake := explain.NewMistake(before, move, obstacles)
			return mistake.Tell(j.easiestRemedy(mistake.Need(), rules.Game{Start: before, Moves: win}))
		}
	}
	return explain.Compare(played, win, played.Start.ReserveOpen())
}
