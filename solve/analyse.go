package solve

import (
	"context"
	"slices"

	"milligan/rules"
)

// Analysis is what is known of a game's positions.
type Analysis struct {
	Game rules.Game
	// Verdicts has one verdict for the start and one after each move. A win proves
	// every earlier position and a loss every later one, so they run Winnable,
	// then Unknown, then Lost. It is empty if the game is not valid.
	Verdicts []Verdict
	// Line wins from the last Winnable position.
	Line []rules.Move
	// Positions is how many positions this analysis has scored.
	Positions int
}

// TurningPoint returns the index in Game.Moves of the move that left the last
// position known to be winnable, and whether the position after it is proved
// lost. The index is -1 if no position is known to be winnable, or the last is.
func (a Analysis) TurningPoint() (move int, proved bool) {
	next := slices.IndexFunc(a.Verdicts, func(v Verdict) bool { return v != Winnable })
	if next <= 0 {
		return -1, false
	}
	return next - 1, a.Verdicts[next] == Lost
}

// Analyse gives a verdict for each position of a game, knowing the stock, and so
// finds the move that lost it. Options.Positions is the budget of the whole job.
//
// It builds on an earlier analysis, which may be zero, as far as the two games
// have the same start and moves. If improved is not nil, it is called with the
// answer so far whenever a verdict changes. Cancelling returns that answer.
func Analyse(ctx context.Context, g rules.Game, earlier Analysis, o Options, improved func(Analysis)) Analysis {
	return new(Solver).Analyse(ctx, g, earlier, o, improved)
}

// Analyse is the function Analyse, in the solver's buffers.
func (s *Solver) Analyse(ctx context.Context, g rules.Game, earlier Analysis, o Options, improved func(Analysis)) Analysis {
	positions := positionsOf(g)
	if positions == nil {
		return Analysis{}
	}
	a := Analysis{Game: g, Verdicts: make([]Verdict, len(positions))}
	won, lost := -1, len(positions)
	learn := func(at int, r Result) {
		a.Positions += r.Positions
		a.Verdicts = slices.Clone(a.Verdicts)
		switch r.Verdict {
		case Winnable:
			won, a.Line = at, r.Moves
			copy(a.Verdicts, slices.Repeat([]Verdict{Winnable}, at+1))
		case Lost:
			lost = at
			copy(a.Verdicts[at:], slices.Repeat([]Verdict{Lost}, len(positions)))
		default:
			return
		}
		if improved != nil {
			improved(a)
		}
	}
	if len(earlier.Verdicts) == len(earlier.Game.Moves)+1 && earlier.Game.Start.Equal(g.Start) {
		shared := 0
		for shared < min(len(g.Moves), len(earlier.Game.Moves)) && g.Moves[shared] == earlier.Game.Moves[shared] {
			shared++
		}
		last := slices.IndexFunc(append(slices.Clone(earlier.Verdicts), Lost), func(v Verdict) bool { return v != Winnable }) - 1
		if at := min(last, shared); at >= 0 {
			learn(at, Result{Verdict: Winnable, Moves: slices.Concat(earlier.Game.Moves[at:last], earlier.Line)})
		}
		if at := slices.Index(earlier.Verdicts, Lost); at > won && at <= shared {
			learn(at, Result{Verdict: Lost})
		}
	}
	budget := o.meter(ctx).Limit
	if progress := o.Progress; progress != nil {
		o.Progress = func(positions int) { progress(a.Positions + positions) }
	}
	for share := 4000; won+1 < lost; share *= 4 {
		for open, at := lost, lost-1; won+1 < open; at = (won + open) / 2 {
			if a.Positions >= budget || ctx.Err() != nil {
				return a
			}
			if o.Positions = min(share, budget-a.Positions); won >= 0 {
				o.Guess = rules.Game{Start: positions[won], Moves: a.Line}
			}
			r := s.Solve(ctx, positions[at], o)
			if learn(at, r); r.Verdict != Winnable {
				open = at
			}
		}
	}
	return a
}

// positionsOf returns the game's start and the position after each move, or nil
// if it is not valid.
func positionsOf(g rules.Game) []rules.Position {
	if g.Start.Validate() != nil {
		return nil
	}
	positions := []rules.Position{g.Start}
	for i, m := range g.Moves {
		next, err := positions[i].Apply(m)
		if err != nil {
			return nil
		}
		positions = append(positions, next)
	}
	return positions
}
