package solve

import (
	"context"

	"milligan/rules"
	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
	"milligan/solve/internal/search"
	"milligan/solve/internal/shorten"
)

// Solver keeps its buffers from one search to the next. The zero Solver is
// ready to use, by one goroutine at a time. Its answers do not depend on what it
// searched before.
type Solver struct {
	tree    search.Tree
	planner search.Planner
	judge   search.Judge
	board   board.Board
}

// Solve looks for a win from the position, knowing the stock. If it is
// cancelled or out of budget, or the position is not valid, the verdict is
// Unknown.
func Solve(ctx context.Context, p rules.Position, o Options) Result {
	return new(Solver).Solve(ctx, p, o)
}

// Solve is the function Solve, in the solver's buffers.
func (s *Solver) Solve(ctx context.Context, p rules.Position, o Options) Result {
	if p.Validate() != nil {
		return Result{}
	}
	meter := o.meter(ctx)
	s.tree.Model, s.tree.Meter = eval.Tuned(), meter
	s.board.Set(p)
	rows := board.Rows(p.Stock)
	var outcome search.Outcome
	if outcome.Line, outcome.Won = s.follow(o.Guess, rows); !outcome.Won {
		outcome = s.tree.Solve(&s.board, rows, o.memory())
	}
	if outcome.Won {
		outcome.Line = shorten.Line(&s.board, rows, outcome.Line, meter.Step)
	}
	return conclude(p, outcome, meter.Positions)
}

// follow plays as much of a guess as it can from the solver's board.
func (s *Solver) follow(guess rules.Game, rows []board.Row) (line []board.Move, won bool) {
	if len(guess.Moves) == 0 || guess.Start.Validate() != nil {
		return nil, false
	}
	var near board.Board
	near.Set(guess.Start)
	return shorten.Follow(&s.board, rows, &near, board.Rows(guess.Start.Stock), board.Line(guess.Start, guess.Moves))
}

// conclude turns what a search found from p into a result, taking no win on trust.
func conclude(p rules.Position, outcome search.Outcome, positions int) Result {
	result := Result{Positions: positions}
	moves, end := replay(p, outcome.Line)
	if end.Won() {
		result.Verdict, result.Moves = Winnable, moves
		return result
	}
	if outcome.Lost {
		result.Verdict = Lost
	}
	result.Best = moves
	return result
}

// replay plays a line by the rules, and returns as much of it as was legal.
func replay(p rules.Position, line []board.Move) (moves []rules.Move, end rules.Position) {
	for _, m := range line {
		var err error
		if p, err = p.Apply(m.Rules()); err != nil {
			break
		}
		moves = append(moves, m.Rules())
	}
	return moves, p
}
