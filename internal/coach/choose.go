package coach

import (
	"slices"

	"milligan/internal/coach/obvious"
	"milligan/rules"
	"milligan/solve"
)

// trialBudget is how many positions it takes to find most wins. A plan whose
// end needs more is passed over while there are others.
const trialBudget = 12_000

// mostAlternatives is how many obvious moves are tried when the usual plan fails.
const mostAlternatives = 3

// choosePlan returns the most natural plan that still wins, or else a best try.
//
// A plan is proved by solving its end from scratch. The next hint can do just
// the same, so it is sure to find a win too, without being told the line.
//
// earlier is the verdict on an earlier position of the game, or Winnable if there is
// none. If a full search found no win there, another is not worth the wait.
func (j *job) choosePlan(p rules.Position, earlier solve.Verdict) plan {
	usual := j.usualPlan(p)
	if earlier == solve.Lost && usual != nil {
		return plan{verdict: solve.Lost, moves: usual}
	}
	if usual != nil && j.wins(p, usual, trialBudget) {
		return plan{verdict: solve.Winnable, moves: usual}
	}
	budget := j.budget
	if earlier != solve.Winnable {
		budget = trialBudget
	}
	result := j.solve(p, budget)
	if earlier == solve.Lost {
		result.Verdict = solve.Lost
	}
	switch {
	case result.Verdict == solve.Winnable:
		return j.winningPlan(p, usual, result)
	case usual != nil:
		return plan{verdict: result.Verdict, moves: usual}
	}
	return plan{verdict: result.Verdict, moves: trim(p, result.Best)}
}

// usualPlan is what a good player would do without a search, if anything.
func (j *job) usualPlan(p rules.Position) []rules.Move {
	if len(p.Stock) > 0 {
		return j.fairPlan(fairViewOf(p))
	}
	if safe, ok := solve.SafeMove(p); ok {
		return []rules.Move{safe}
	}
	if moves := j.obviousMoves(p); len(moves) > 0 && moves[0].To == rules.Foundation {
		return moves[:1]
	}
	return nil
}

func (j *job) wins(p rules.Position, moves []rules.Move, budget int) bool {
	return j.solve(after(p, moves...), budget).Verdict == solve.Winnable
}

// winningPlan finds a plan from a winnable position, where the usual one has failed its trial.
func (j *job) winningPlan(p rules.Position, usual []rules.Move, win solve.Result) plan {
	own := trim(p, win.Moves)
	if len(p.Stock) == 0 {
		return plan{verdict: solve.Winnable, moves: own}
	}
	// The solver's own plan wins, but the next hint may not find out how. So it too
	// is put to the trial, and if all fail they get the whole budget, its own first.
	candidates := j.alternatives(p, usual, own)
	chosen := j.firstThatWins(p, candidates, 2*trialBudget+2*win.Positions)
	if chosen == nil {
		chosen = j.firstThatWins(p, slices.Insert(candidates, 0, own), j.budget)
	}
	if chosen == nil {
		chosen = own
	}
	return plan{solve.Winnable, chosen, oddMove(p, chosen, usual)}
}

func (j *job) firstThatWins(p rules.Position, plans [][]rules.Move, budget int) []rules.Move {
	for i, moves := range plans {
		if !hasLine(plans[:i], moves) && j.wins(p, moves, budget) {
			return moves
		}
	}
	return nil
}

func hasLine(lines [][]rules.Move, line []rules.Move) bool {
	return slices.ContainsFunc(lines, func(other []rules.Move) bool { return slices.Equal(other, line) })
}

// alternatives lists the plans to try, from the most natural to the solver's own.
func (j *job) alternatives(p rules.Position, usual, own []rules.Move) [][]rules.Move {
	plans := [][]rules.Move{usual}
	moves := j.obviousMoves(p)
	for _, m := range moves[:min(len(moves), mostAlternatives)] {
		line := []rules.Move{m}
		if !endsPlan(m) {
			line = append(line, j.fairPlan(fairViewOf(after(p, m)))...)
		}
		plans = append(plans, trim(p, line))
	}
	// The solver's line deals as soon as it can, with harmless moves left unplayed.
	if last := len(own) - 1; own[last].IsDeal() {
		if left := j.obviousMoves(after(p, own[:last]...)); len(left) > 0 {
			plans = append(plans, trim(p, slices.Concat(own[:last], left[:1], own[last:])))
		}
	}
	return append(plans, own)
}

// oddMove returns which move of a plan, counting from 1, is the first that is
// neither obvious nor part of the usual one. It is 0 if there is none.
func oddMove(p rules.Position, moves, usual []rules.Move) int {
	if slices.Equal(moves, usual) {
		return 0
	}
	for i, at := range follow(p, moves)[:len(moves)] {
		left := obvious.Moves(at)
		switch m := moves[i]; {
		case m.IsDeal() && len(left) > 0, !m.IsDeal() && !slices.Contains(left, m) && !slices.Contains(usual, m):
			return i + 1
		}
	}
	return 0
}
