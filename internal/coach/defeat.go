package coach

import (
	"context"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/solve"
)

// defeatBudget is small, as thousands of games may be gone over unasked.
const defeatBudget = 100_000

// Defeat says whether a lost game could still be won after its last deal and, if so,
// which move lost it. It looks no further back than that. Once ctx is cancelled, the
// answer means nothing.
func (c *Coach) Defeat(ctx context.Context, game rules.Game, o Options) advice.Defeat {
	j, path := c.newJob(ctx, o), game.Positions()
	dealt := slices.IndexFunc(path, rules.Position.ReserveOpen)
	if dealt < 0 || check(game) != nil {
		return advice.Defeat{}
	}
	ending := rules.Game{Start: path[dealt], Moves: game.Moves[dealt:]}
	analysis := j.analyse(ending, solve.Analysis{}, defeatBudget, nil)
	defeat := advice.Defeat{Ending: analysis.Verdicts[0]}
	if index, proved := analysis.TurningPoint(); proved {
		why, _ := j.refute(rules.Game{Start: path[dealt+index], Moves: ending.Moves[index:]}, analysis.Line)
		defeat.Move, defeat.Technique = dealt+index+1, why.Technique
	}
	return defeat
}
