package coach

import (
	"cmp"
	"iter"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/explain"
	"milligan/internal/coach/obvious"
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

// choices yields the index of each move that may be a slip, with the position before it.
// They all have a stock, as in an ending a move wins or loses. They come before the game
// is proved lost, and the turning point is a moment of its own.
func (r *reviewer) choices(a solve.Analysis) iter.Seq2[int, rules.Position] {
	return func(yield func(int, rules.Position) bool) {
		turn, _ := a.TurningPoint()
		for i, p := range r.path[:len(r.game.Moves)] {
			if len(p.Stock) == 0 || a.Verdicts[i+1] == solve.Lost || r.ctx.Err() != nil || i != turn && !yield(i, p) {
				return
			}
		}
	}
}

// falls returns the slips that cost at least so much, the costliest first, and the unluckiest deal.
func (r *reviewer) falls(a solve.Analysis, least float64) (slips, badLuck []advice.Moment) {
	for i, p := range r.choices(a) {
		from, to, expected := r.chances[i], r.chances[i+1], r.chances[i+1]
		if r.game.Moves[i].IsDeal() {
			expected = r.expectedChance(p, rules.Deal())
		}
		if slip, ok := r.slip(i, expected, least); ok {
			slips = append(slips, slip)
		} else if min(expected, from)-to >= leastBadLuck {
			badLuck = append(badLuck, advice.Moment{Index: i, Kind: advice.UnluckyDeal, From: from, To: to})
		}
	}
	return biggest(slips, mostSlips), biggest(badLuck, 1)
}

// smallSlip returns the costliest small slip that has a reason, for a game that has no other
// to give. Failing that, it looks for a build where another obvious one was better, which is slow.
func (r *reviewer) smallSlip(a solve.Analysis) []advice.Moment {
	if small, _ := r.falls(a, leastCost); slices.ContainsFunc(small, isExplained) {
		return small[:1]
	}
	for i, p := range r.choices(a) {
		played := r.game.Moves[i]
		for _, m := range obvious.Moves(p) {
			if m == played || !m.To.IsPile() || !played.To.IsPile() {
				continue
			}
			better := append([]rules.Move{m}, r.fairTurn(after(p, m))...)
			if slip, ok := r.slipBeside(better, i, r.chances[i+1], leastCost); ok && isExplained(slip) {
				return []advice.Moment{slip}
			}
		}
	}
	return nil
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
// below both that before it and that after the fair player's turn.
func (r *reviewer) slip(index int, expected, least float64) (slip advice.Moment, ok bool) {
	if r.chances[index]-expected < least {
		return advice.Moment{}, false
	}
	return r.slipBeside(r.fairTurn(r.path[index]), index, expected, least)
}

// slipBeside returns a move as a slip, if a line that ends in a deal leaves a chance that much higher.
func (r *reviewer) slipBeside(better []rules.Move, index int, expected, least float64) (slip advice.Moment, ok bool) {
	p, played := r.path[index], r.game.Moves[index]
	if !slices.Contains(better, rules.Deal()) {
		return advice.Moment{}, false
	}
	// Estimates from the two sides of a deal can be several points apart, so a
	// deal is compared with a deal, and a move with the table before one.
	var best float64
	if played.IsDeal() {
		best = r.expectedChance(p, better...)
	} else {
		best, better = r.chance(after(p, better[:len(better)-1]...)), withoutSafeStart(p, better)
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
