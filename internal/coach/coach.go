package coach

import (
	"context"

	"milligan/rules"
	"milligan/solve"
)

// A Coach keeps the solver's buffers, and recent work, from one question to the
// next. The zero Coach is ready to use, by one goroutine at a time.
type Coach struct {
	// Solver may be used for other searches between questions.
	Solver solve.Solver
	plans  map[planKey]plan
	judged solve.Analysis // of the puzzle that was last judged
}

// Options limits a question. The zero value is Hint's budget.
type Options struct {
	// Positions is the most that one search may score; solve.DefaultPositions if not positive.
	Positions int
	// Fair is for a hint with No peeking. While there is a stock, its moves are then
	// chosen from a solve.View, and so cannot promise a win.
	Fair bool
	// Progress, if set, is called every millisecond or two with the positions scored so far.
	Progress func(positions int)
}

// A job is the work on one question.
type job struct {
	*Coach
	ctx      context.Context
	budget   int
	progress func(int)
	spent    int
}

func (c *Coach) newJob(ctx context.Context, o Options) *job {
	j := &job{Coach: c, ctx: ctx, budget: o.Positions, progress: o.Progress}
	if j.budget <= 0 {
		j.budget = solve.DefaultPositions
	}
	return j
}

// options allows a search that many positions, within the job's budget.
func (j *job) options(positions int) solve.Options {
	return solve.Options{Positions: min(positions, j.budget), Progress: j.report}
}

func (j *job) report(positions int) {
	if j.progress != nil {
		j.progress(j.spent + positions)
	}
}

func (j *job) solve(p rules.Position, positions int) solve.Result {
	return j.solveLike(p, rules.Game{}, positions)
}

// solveLike first tries to follow a win from a position nearby.
func (j *job) solveLike(p rules.Position, win rules.Game, positions int) solve.Result {
	o := j.options(positions)
	o.Guess = win
	result := j.Solver.Solve(j.ctx, p, o)
	j.spent += result.Positions
	return result
}

func (j *job) analyse(game rules.Game, earlier solve.Analysis, positions int, improved func(solve.Analysis)) solve.Analysis {
	analysis := j.Solver.Analyse(j.ctx, game, earlier, j.options(positions), improved)
	j.spent += analysis.Positions
	return analysis
}

// follow returns p and the position after each move, up to the first that is not legal.
func follow(p rules.Position, moves []rules.Move) []rules.Position {
	return rules.Game{Start: p, Moves: moves}.Positions()
}

// after returns the position that the moves reach.
func after(p rules.Position, moves ...rules.Move) rules.Position {
	path := follow(p, moves)
	return path[len(path)-1]
}

// check names what is wrong with a game, if anything.
func check(game rules.Game) error {
	if err := game.Start.Validate(); err != nil {
		return err
	}
	_, err := game.Position()
	return err
}
