package coach

import (
	"context"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/explain"
	"milligan/rules"
	"milligan/solve"
)

// causeBudget is how many positions the cause of a loss is worth.
const causeBudget = 100_000

// Explain says why the position that a game has reached is lost. If the last move
// is the one that lost it, the answer tells of that move. It is the zero Loss if
// there is a stock, or the position is not proved lost.
//
// It is an error if the game is not valid or ctx is cancelled.
func (c *Coach) Explain(ctx context.Context, game rules.Game, o Options) (advice.Loss, error) {
	if err := check(game); err != nil {
		return advice.Loss{}, err
	}
	j, path := c.newJob(ctx, o), game.Positions()
	last := len(game.Moves) - 1
	if last >= 0 && len(path[last].Stock) == 0 {
		if win := j.solve(path[last], trialBudget); win.Verdict == solve.Winnable {
			if loss, _ := j.refute(path[last], game.Moves[last], win.Moves); loss.Cause != "" {
				return loss, ctx.Err()
			}
			return advice.Loss{}, ctx.Err()
		}
	}
	return j.loss(path[last+1]), ctx.Err()
}

func (j *job) loss(p rules.Position) advice.Loss {
	obstacles, lost := j.Solver.FindObstacles(j.ctx, p, j.options(causeBudget))
	if !lost {
		return advice.Loss{}
	}
	return explain.Loss(p, obstacles)
}

// refute says why a move loses, and presents the better line that is easiest to follow.
// While there is a stock, it says only what the move cost. The win is from the position before the move.
func (j *job) refute(before rules.Position, move rules.Move, win []rules.Move) (advice.Loss, advice.Line) {
	if before.ReserveOpen() {
		if obstacles, lost := j.Solver.FindObstacles(j.ctx, after(before, move), j.options(causeBudget)); lost {
			mistake := explain.NewMistake(before, move, obstacles)
			return mistake.Tell(j.easiestRemedy(mistake.Need(), rules.Game{Start: before, Moves: win}))
		}
	}
	return explain.Compare(before, move, win)
}
