package solve

import (
	"context"

	"milligan/rules"
	"milligan/solve/internal/board"
	"milligan/solve/internal/chance"
	"milligan/solve/internal/eval"
	"milligan/solve/internal/search"
	"milligan/solve/internal/shorten"
)

// Solver keeps its buffers from one search to the next. The zero Solver is
// ready to use, by one goroutine at a time. Its answers do not depend on what it
// searched before.
type Solver struct {
	search  search.Solver
	planner search.Planner
	chance  chance.Estimator
	judge   search.Judge

	board, near board.Board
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
	s.search.Forget()
	return s.solve(p, o.Guess, o.meter(ctx), o.memory())
}

// solve is Solve for a valid position, with what earlier searches have proved.
func (s *Solver) solve(p rules.Position, guess rules.Game, meter *search.Meter, memory int) Result {
	r := s.follow(p, guess, meter)
	if r.Verdict == Winnable {
		return r
	}
	s.board.Set(p)
	rows := board.Rows(p.Stock)
	outcome := s.search.Solve(&s.board, rows, eval.Tuned(), meter, memory)
	if outcome.Won {
		outcome.Line = shorten.Line(&s.board, rows, outcome.Line, meter.Step)
	}
	return conclude(p, outcome, meter.Positions)
}

// follow tries to win by a guess alone.
func (s *Solver) follow(p rules.Position, guess rules.Game, meter *search.Meter) Result {
	if len(guess.Moves) == 0 || guess.Start.Validate() != nil {
		return Result{}
	}
	s.board.Set(p)
	s.near.Set(guess.Start)
	rows := board.Rows(p.Stock)
	line, won := shorten.Follow(&s.board, rows, &s.near, board.Rows(guess.Start.Stock), board.Line(guess.Start, guess.Moves))
	if !won {
		return Result{}
	}
	return conclude(p, search.Outcome{Won: true, Line: shorten.Line(&s.board, rows, line, meter.Step)}, meter.Positions)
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
		p, err = p.Apply(m.Rules())
		if err != nil {
			break
		}
		moves = append(moves, m.Rules())
	}
	return moves, p
}
