package coach

import (
	"cmp"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/explain"
	"milligan/rules"
	"milligan/solve"
)

const (
	mostSlips = 3
	// leastSlip is the smallest fall in the chance that counts as one, and leastCost the
	// smallest that is worth a look in a game that is not won, and has no other reason to give.
	leastSlip, leastCost = 0.05, 0.01
	// leastBadLuck is how much worse than the average a deal must be to be called unlucky.
	leastBadLuck = 0.1
)

// falls returns the slips that cost at least so much before a game is proved lost, the
// costliest first, and its unluckiest deal. They all have a stock: in an ending a move
// wins or loses.
func (r *reviewer) falls(a solve.Analysis, least float64) (slips, badLuck []advice.Moment) {
	turn, _ := a.TurningPoint()
	for i, played := range r.game.Moves {
		p := r.path[i]
		if len(p.Stock) == 0 || a.Verdicts[i+1] == solve.Lost || r.ctx.Err() != nil {
			break
		}
		if i == turn {
			continue // It is a moment of its own.
		}
		from, to := r.chances[i], r.chances[i+1]
		expected := to
		if played.IsDeal() {
			expected = r.expectedChance(p, played)
		}
		if slip, ok := r.slip(i, expected, least); ok {
			slips = append(slips, slip)
		} else if min(expected, from)-to >= leastBadLuck {
			badLuck = append(badLuck, advice.Moment{Index: i, Kind: advice.UnluckyDeal, From: from, To: to})
		}
	}
	return biggest(slips, mostSlips), biggest(badLuck, 1)
}

// biggest returns the falls that cost most, but those with a reason first.
func biggest(falls []advice.Moment, most int) []advice.Moment {
	slices.SortStableFunc(falls, func(a, b advice.Moment) int {
		return cmp.Or(explainedFirst(a.Loss, b.Loss), cmp.Compare(b.From-b.To, a.From-a.To))
	})
	return falls[:min(len(falls), most)]
}

// explainedFirst orders losses so that those with a reason come before those with none.
func explainedFirst(a, b advice.Loss) int { return min(len(b.Reasons), 1) - min(len(a.Reasons), 1) }

func isExplained(m advice.Moment) bool { return m.Loss.Known() }

// slip returns a move as a slip, if the chance to be expected after it is that far
// below both that before it and that after the fair player's plan.
func (r *reviewer) slip(index int, expected, least float64) (slip advice.Moment, ok bool) {
	p, played := r.path[index], r.game.Moves[index]
	if r.chances[index]-expected < least {
		return advice.Moment{}, false
	}
	better := r.fairTurn(p)
	if len(better) == 0 {
		return advice.Moment{}, false
	}
	// Estimates from the two sides of a deal can be several points apart, so a
	// deal is compared with a deal, and a move with the table before one.
	best := r.expectedChance(p, better...)
	if !played.IsDeal() {
		best = min(r.chances[index], r.chance(after(p, better[:len(better)-1]...)))
		better = withoutSafeStart(p, better)
	}
	if best-expected < least || better[0] == played {
		return advice.Moment{}, false
	}
	slip = advice.Moment{Index: index, Kind: advice.Slip, From: best, To: expected}
	slip.Loss, slip.Better = explain.Compare(p, played, better)
	slip.Better.Reasons, slip.Technique = explain.Purposes(p, slip.Better.Moves), slip.Loss.Technique
	slip.Right = r.rightMoves(p, played, slip.Better.Moves[0], (best+expected)/2)
	return slip, true
}

// fairTurn returns the fair player's moves up to and including the next deal.
func (r *reviewer) fairTurn(p rules.Position) (line []rules.Move) {
	for !slices.Contains(line, rules.Deal()) {
		more := r.planFrom(after(p, line...), true, solve.Unknown).moves
		if len(more) == 0 {
			return nil
		}
		line = append(line, more...)
	}
	return line
}

// withoutSafeStart leaves out the safe cards that a line starts with, where the rest
// has no need of that. They can go home after any move, so they explain nothing.
func withoutSafeStart(p rules.Position, line []rules.Move) []rules.Move {
	for len(line) > 2 && line[0].To == rules.Foundation && solve.Safe(p, p.Top(line[0].From)) {
		touches := func(m rules.Move) bool { return m.From == line[0].From || m.To == line[0].From }
		if rest := line[1:]; slices.ContainsFunc(rest[:len(rest)-1], touches) || len(follow(p, rest)) <= len(rest) {
			break
		}
		line = line[1:]
	}
	return line
}

// rightMoves returns the best move, and the others that keep enough of the chance.
// One that can be taken back only puts off the choice.
func (r *reviewer) rightMoves(p rules.Position, played, best rules.Move, enough float64) []rules.Move {
	right := []rules.Move{best}
	for _, m := range p.Legal() {
		if m != best && m != played && p.Irreversible(m) && r.expectedChance(p, m) > enough {
			right = append(right, m)
		}
	}
	return right
}
