package solve

import (
	"context"

	"milligan/rules"
)

// Analysis is what is known of a game's positions.
type Analysis struct {
	Game rules.Game
	// Verdicts has one verdict for the start and one after each move. A win proves
	// every earlier position and a loss every later one, so they run Winnable,
	// then Unknown, then Lost. It is empty if the game is not valid.
	Verdicts []Verdict
	// Line wins from the last Winnable position, and does not start with the move
	// that was played there.
	Line []rules.Move
	// Positions is how many positions this analysis has scored.
	Positions int
}

// TurningPoint returns the index in Game.Moves of the move that left the last
// position known to be winnable, and whether the position after it is proved
// lost. The index is -1 if no position is known to be winnable, or the last is.
func (a Analysis) TurningPoint() (move int, proved bool) {
	next := a.winnable()
	if next == 0 || next == len(a.Verdicts) {
		return -1, false
	}
	return next - 1, a.Verdicts[next] == Lost
}

// winnable returns how many positions are known to be winnable.
func (a Analysis) winnable() (count int) {
	for count < len(a.Verdicts) && a.Verdicts[count] == Winnable {
		count++
	}
	return count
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
	positions := g.Positions()
	if g.Start.Validate() != nil || len(positions) <= len(g.Moves) {
		return Analysis{}
	}
	meter := o.meter(ctx)
	a := analyst{
		solver: s, meter: meter, memory: o.memory(), budget: meter.Limit,
		game: g, positions: positions, improved: improved, won: -1, lost: len(positions),
	}
	s.search.Forget()
	a.resume(earlier)
	a.run()
	return a.answer()
}
