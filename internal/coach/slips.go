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
	// leastSlip is the smallest fall in the chance that counts as one.
	leastSlip = 0.05
	// leastBadLuck is how much worse than the average a deal must be to be called unlucky.
	leastBadLuck = 0.1
)

// falls returns the slips that matter most, and an unlucky deal.
// They all have a stock, as in an ending a move wins or loses. They come before the game
// is proved lost, and the turning point is a moment of its own.
func (r *reviewer) falls(a solve.Analysis) (slips, badLuck []advice.Moment) {
	turn, _ := a.TurningPoint()
	for i, p := range r.path[:len(r.game.Moves)] {
		if len(p.Stock) == 0 || a.Verdicts[i] == solve.Lost || r.ctx.Err() != nil {
			break
		} else if i == turn {
			continue
		}
		from, to, expected := r.chances[i], r.chances[i+1], r.chances[i+1]
		if r.game.Moves[i].IsDeal() {
			expected = r.expectedChance(p, rules.Deal())
		}
		if slip, ok := r.slip(i, expected); ok {
			slips = append(slips, slip)
		} else if min(expected, from)-to >= leastBadLuck {
			badLuck = append(badLuck, advice.Moment{Index: i, Kind: advice.UnluckyDeal, From: from, To: to})
		}
	}
	return biggest(slips, turn, mostSlips), biggest(badLuck, turn, 1)
}

// biggest returns the falls that matter most: any after the turning point, as they may be what lost, then the clearest, then the costliest.
func biggest(falls []advice.Moment, turn, most int) []advice.Moment {
	sideOfTurn := func(m advice.Moment) int { return cmp.Compare(m.Index, turn) }
	slices.SortStableFunc(falls, func(a, b advice.Moment) int {
		return cmp.Or(sideOfTurn(b)-sideOfTurn(a), clarity(b)-clarity(a), cmp.Compare(b.From-b.To, a.From-a.To))
	})
	return falls[:min(len(falls), most)]
}

// clarity counts what makes a slip's cost plain: a reason, a card that stayed buried, and a card home or a space to be had.
func clarity(slip advice.Moment) int {
	if hasPlainGain(slip) {
		return len(slip.Loss.Parts) + 2
	}
	return len(slip.Loss.Parts)
}

// hasPlainGain reports whether a moment's better line is shown to get a card home or a space.
func hasPlainGain(m advice.Moment) bool {
	plainGains := []advice.Kind{advice.ThatSendsHome, advice.ThatMakesSpace, advice.ThatEmpties}
	return slices.ContainsFunc(m.Better.Plan, func(r advice.Reason) bool { return slices.Contains(plainGains, r.Kind) })
}

// slip returns a move as a slip, if the chance to be expected after it is well
// below both that before it and that after the fair player's turn. A few moves must
// show what it cost, or the shuffles must agree.
func (r *reviewer) slip(index int, expected float64) (slip advice.Moment, ok bool) {
	if r.chances[index]-expected < leastSlip {
		return advice.Moment{}, false
	}
	p, played := r.path[index], r.game.Moves[index]
	better := r.fairTurn(p)
	if !slices.Contains(better, rules.Deal()) {
		return advice.Moment{}, false
	}
	// Estimates from the two sides of a deal can be several points apart, so a
	// deal is compared with a deal, and a move with the table before one.
	var best float64
	if played.IsDeal() {
		best = r.expectedChance(p, better...)
	} else {
		best = r.chance(after(p, better[:len(better)-1]...))
	}
	if best-expected < leastSlip || !played.IsDeal() && slices.Contains(better[:explain.FirstChoice(p, better)+1], played) {
		return advice.Moment{}, false
	}
	slip = advice.Moment{Index: index, Kind: advice.Slip, From: best, To: expected}
	if slip.Loss, slip.Better = explain.Compare(r.from(index), better, false); !slip.ShowsCost() {
		if !r.couldHaveKnown(p, played, better) { // The estimate alone is too often wrong.
			return advice.Moment{}, false
		}
		slip.Loss, slip.Better = explain.Compare(r.from(index), better, true)
	}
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
