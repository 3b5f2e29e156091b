package solve

import (
	"slices"

	"milligan/rules"
	"milligan/solve/internal/search"
)

// firstShare is the most positions for one search in the first round of an
// analysis. Each round allows three times as many as the last.
const firstShare = 3000

// analyst is one analysis at work. It closes the gap between the last position
// known to be winnable and the first known to be lost.
type analyst struct {
	solver    *Solver
	meter     *search.Meter
	memory    int
	budget    int
	game      rules.Game
	positions []rules.Position
	improved  func(Analysis)

	won, lost int          // indexes in positions, which start just outside it
	line      []rules.Move // wins from positions[won]
}

func (a *analyst) answer() Analysis {
	verdicts := slices.Concat(
		slices.Repeat([]Verdict{Winnable}, a.won+1),
		slices.Repeat([]Verdict{Unknown}, a.lost-a.won-1),
		slices.Repeat([]Verdict{Lost}, len(a.positions)-a.lost),
	)
	return Analysis{Game: a.game, Verdicts: verdicts, Line: a.line, Positions: a.meter.Positions}
}

func (a *analyst) report() {
	if a.improved != nil {
		a.improved(a.answer())
	}
}

// resume takes over what an earlier analysis knew of the moves that the games share.
func (a *analyst) resume(earlier Analysis) {
	moves := earlier.Game.Moves
	if len(earlier.Verdicts) != len(moves)+1 || !earlier.Game.Start.Equal(a.game.Start) {
		return
	}
	shared := 0
	for shared < min(len(moves), len(a.game.Moves)) && moves[shared] == a.game.Moves[shared] {
		shared++
	}
	if lost := slices.Index(earlier.Verdicts, Lost); lost >= 0 && lost <= shared {
		a.lost = lost
	}
	won := earlier.winnable() - 1
	if at := min(won, shared); at >= 0 {
		a.follow(at, slices.Concat(moves[at:won], earlier.Line), at)
		a.advance()
	}
	if a.won >= 0 || a.lost < len(a.positions) {
		a.report()
	}
}

// run works in rounds. Each goes back from the lost end, where one proof is most
// of the next, until a search is unfinished. It then bisects for a win before that.
func (a *analyst) run() {
	for share := firstShare; a.open(); share = 3 * min(share, a.budget/3+1) {
		before := a.meter.Positions
		for verdict := Lost; verdict == Lost && a.open(); {
			verdict = a.search(a.lost-1, share)
		}
		for unknown := a.lost - 1; a.won+1 < min(unknown, a.lost) && a.open(); {
			at := (a.won + min(unknown, a.lost)) / 2
			verdict := a.search(at, share)
			if verdict == Unknown {
				unknown = at
			}
		}
		if a.meter.Positions-before < share {
			return // for want of memory, not of positions
		}
	}
}

func (a *analyst) open() bool {
	return a.won+1 < a.lost && a.meter.Positions < a.budget && !a.meter.Cancelled()
}

// search gives a position up to that many positions, and notes what it proves.
func (a *analyst) search(at, share int) Verdict {
	var guess rules.Game
	if a.won >= 0 {
		guess = rules.Game{Start: a.positions[a.won], Moves: a.line}
	}
	a.meter.Limit = a.meter.Positions + min(share, a.budget-a.meter.Positions)
	r := a.solver.solve(a.positions[at], guess, a.meter, a.memory)
	switch r.Verdict {
	case Unknown:
		return Unknown
	case Lost:
		a.lost = at
	case Winnable:
		a.won, a.line = at, r.Moves
		a.advance()
	}
	a.report()
	return r.Verdict
}

// advance carries the winning line on through the game's moves, as far as it
// still wins with no search.
func (a *analyst) advance() {
	for at := a.won; at >= 0 && at == a.won && at+1 < a.lost; at++ {
		if len(a.line) > 0 && a.line[0] == a.game.Moves[at] {
			a.won, a.line = at+1, a.line[1:]
		} else if !a.meter.Cancelled() {
			a.follow(at, a.line, at+1)
		}
	}
}

// follow tries a line that wins from one position on another.
func (a *analyst) follow(from int, line []rules.Move, at int) {
	r := a.solver.follow(a.positions[at], rules.Game{Start: a.positions[from], Moves: line}, a.meter)
	if r.Verdict == Winnable {
		a.won, a.line = at, r.Moves
	}
}
