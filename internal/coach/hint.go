package coach

import (
	"context"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/explain"
	"milligan/rules"
	"milligan/solve"
)

// Hint returns, of the moves that still win, the one that a good player who
// cannot see the stock would choose. Where it finds no win it gives a best try.
// Following hints never repeats a position.
//
// It is an error if the game is not valid or ctx is cancelled.
func (c *Coach) Hint(ctx context.Context, game rules.Game, o Options) (advice.Hint, error) {
	if err := check(game); err != nil {
		return advice.Hint{}, err
	}
	j, path := c.newJob(ctx, o), game.Positions()
	here := path[len(path)-1]
	if here.Won() {
		return advice.Hint{Verdict: solve.Winnable, Reason: advice.Reason{Kind: advice.Won}}, nil
	}
	fair := o.Fair && len(here.Stock) > 0
	current := j.currentPlan(path, game.Moves, fair)
	if err := ctx.Err(); err != nil {
		return advice.Hint{}, err // the plan may be that of an earlier position
	}
	hint := j.describe(here, current, fair)
	if hint.Verdict == solve.Lost {
		hint.Loss = j.loss(here)
	}
	return hint, ctx.Err()
}

// currentPlan returns what is left of the plan that the player is on. It
// works that out afresh from the last fresh start: a player who has followed a
// plan gets the rest of it, and one who left it gets a new one from there.
// Every plan ends in a move that cannot be taken back, so hints make no circles.
func (j *job) currentPlan(path []rules.Position, moves []rules.Move, fair bool) plan {
	earlier := solve.Winnable
	for at := freshStart(path, moves); ; at++ {
		current := j.planFrom(path[at], fair, earlier)
		for len(current.moves) > 0 && at < len(moves) && current.moves[0] == moves[at] {
			current, at = current.rest(), at+1
		}
		if at == len(moves) || j.ctx.Err() != nil {
			return current
		}
		earlier = current.verdict
	}
}

// longestRetrace is about the most moves whose plans a hint works out again.
const longestRetrace = 16

// freshStart returns the index of the latest position from which hints owe nothing
// to earlier ones: after a deal, a card home or, failing those, another advance.
func freshStart(path []rules.Position, moves []rules.Move) int {
	start := 0
	for i, m := range moves {
		if endsPlan(m) || i-start >= longestRetrace && path[i].Irreversible(m) {
			start = i + 1
		}
	}
	return start
}

// describe makes the hint for the first move of a plan.
func (j *job) describe(p rules.Position, chosen plan, fair bool) advice.Hint {
	hint := advice.Hint{Verdict: chosen.verdict, Odd: chosen.odd == 1, Fair: fair}
	if len(chosen.moves) == 0 {
		hint.Reason.Kind = advice.NoMove
		if solve.Stuck(j.ctx, p, j.options(j.budget)) {
			hint.Verdict, hint.Reason.Kind = solve.Lost, advice.Stuck
		}
		return hint
	}
	line := chosen.moves
	// A card that is not safe goes home for the sake of what the next hints do.
	if first := line[0]; first.To == rules.Foundation && !solve.Safe(p, p.Top(first.From)) && (fair || chosen.verdict == solve.Winnable) {
		line = slices.Concat(line, j.planFrom(after(p, first), fair, solve.Winnable).moves)
	}
	reason, moves := explain.Purpose(p, line)
	hint.Reason, hint.Plan = reason, slices.Clone(moves)
	return hint
}
