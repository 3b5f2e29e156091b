package coach

import (
	"context"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/explain"
	"milligan/internal/coach/shortest"
	"milligan/rules"
	"milligan/solve"
)

// guideBudget is how many positions a short way to solve a puzzle is worth.
const guideBudget = 30_000

// Guide is Hint for a puzzle. It follows the puzzle's own solution or, once the
// player has left that, the shortest way to solve it. With neither, it ends a trial
// that has done its work, and otherwise is Hint.
//
// It is an error if the position or a move is not valid, or ctx is cancelled.
func (c *Coach) Guide(ctx context.Context, puzzle advice.Puzzle, moves []rules.Move, o Options) (advice.Hint, error) {
	game := rules.Game{Start: puzzle.Start, Moves: moves}
	if err := check(game); err != nil {
		return advice.Hint{}, err
	}
	here := after(game.Start, moves...)
	line := solutionFrom(puzzle, here)
	if len(line) == 0 {
		line = c.newJob(ctx, o).wayBack(game, here)
	}
	if len(line) == 0 {
		return c.Hint(ctx, game, o)
	}
	reason, plan := explain.Purpose(here, line)
	return advice.Hint{Verdict: solve.Winnable, Plan: plan, Reason: reason}, ctx.Err()
}

func solutionFrom(puzzle advice.Puzzle, p rules.Position) []rules.Move {
	if len(puzzle.Solution) == 0 {
		return nil
	}
	if played := slices.IndexFunc(follow(puzzle.Start, puzzle.Solution), p.Equal); played >= 0 {
		return puzzle.Solution[played:]
	}
	return shortest.Solution(p, guideBudget)
}

// wayBack returns those moves of a win that it takes to empty the reserve. So that hints make no
// circles, it has none until the trial has gained something, nor if the first could be taken back.
func (j *job) wayBack(game rules.Game, here rules.Position) []rules.Move {
	waive, onTrial := game.Trial()
	if !onTrial || !tookStep(game, waive) {
		return nil
	}
	win := j.solve(here, trialBudget).Moves
	emptied := slices.IndexFunc(follow(here, win), func(p rules.Position) bool { return len(p.Reserve) == 0 })
	if emptied < 0 {
		return nil
	}
	line := explain.Essentials(here, win[:emptied])
	advances := line[0].From == rules.Reserve || here.Irreversible(line[0])
	if !advances || !j.wins(here, line[:1], trialBudget) { // The next hint must find the win afresh.
		return nil
	}
	return line
}
