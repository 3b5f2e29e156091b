package explain

import (
	"iter"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// nearGain is within how many moves a gain must come, to be seen as that of one move.
const nearGain = 7

// focused is withGains for a line that is first reordered, so that the move comes as early as it can.
func focused(p rules.Position, line []rules.Move, move int) iter.Seq2[[]rules.Move, []step] {
	line, move = broughtForward(p, line, move)
	return withGains(p, line, move)
}

// broughtForward reorders a line so that one of its moves comes as early as it can, and returns its new index.
func broughtForward(p rules.Position, line []rules.Move, move int) ([]rules.Move, int) {
	start, later := splitByNeed(traceOn(p, line[:move+1]))
	// A move need not wait for those that only build on its run, or carry its base elsewhere.
	steps := traceOn(p, start)
	if sooner := remade(p, append([]step{last(steps)}, steps[:len(steps)-1]...)); len(sooner) == len(start) && after(p, sooner).Equal(after(p, start)) {
		return slices.Concat(sooner, later, line[move+1:]), 0
	}
	return slices.Concat(start, later, line[move+1:]), len(start) - 1
}

// withGains yields a line reordered so that one of its moves is followed by a gain that it soon
// leads to, with the steps as far as that. The best gain is first, and the move alone is last.
func withGains(p rules.Position, line []rules.Move, move int) iter.Seq2[[]rules.Move, []step] {
	return func(yield func([]rules.Move, []step) bool) {
		steps := traceOn(p, line[:min(len(line), move+2*longestPayoff)])
		for _, gain := range gainsOf(steps, move) {
			next, later := splitByNeed(steps[move+1 : gain+1])
			if len(next) < nearGain && !slices.ContainsFunc(next, func(m rules.Move) bool { return m.To == rules.Reserve }) {
				moves := slices.Concat(line[:move+1], next, later, line[gain+1:])
				if !yield(moves, traceOn(p, moves[:move+1+len(next)])) {
					return
				}
			}
		}
		yield(line, steps[:move+1])
	}
}

// withGain is the first of withGains.
func withGain(p rules.Position, line []rules.Move, move int) (moves []rules.Move, shown []step) {
	for moves, shown = range withGains(p, line, move) {
		break
	}
	return moves, shown
}

// asFarAsGain lengthens the shown steps of a line to the next card home, or space, that one of them leads
// to, and to the way back from any waive that this takes, if those are near enough to follow.
func asFarAsGain(p rules.Position, line []rules.Move, shown []step, move int) ([]rules.Move, []step) {
	steps := trace(p, line)
	gain := bestOf(gainsOf(steps, move), move)
	if gain < len(shown) {
		return line, shown
	}
	end := gain
	if len(steps[gain].before.Reserve) > 0 {
		_, end = trialAround(steps, gain)
	}
	next, later := splitByNeed(steps[len(shown) : end+1])
	longer := slices.Concat(line[:len(shown)], next)
	if len(next) > longestPayoff || len(after(p, longer).Reserve) > 0 {
		return line, shown
	}
	return slices.Concat(longer, later, line[end+1:]), trace(p, longer)
}

// gainsOf returns the indexes of the steps that one of a line leads to, the best first:
// those that send a card home or make a space, and then the others that cannot be taken
// back. To empty the reserve is gain enough, so that has none.
func gainsOf(line []step, move int) []int {
	if line[move].emptiesReserve() {
		return nil
	}
	var best, others []int
	opened := []step{line[move]}
	for i, s := range line {
		if i > move && s.IsDeal() {
			break // What comes after it is the stock's doing.
		} else if i <= move || !slices.ContainsFunc(opened, s.isOpenedBy) {
			continue
		}
		opened = append(opened, s)
		switch {
		case s.card == line[move].card, line[move].card.liesUnder(s.card), s.goesHome() && s.card == line[move].base: // The move was not in their way.
		case s.goesHome(), s.makesSpace():
			best = append(best, i)
		case s.before.Irreversible(s.Move) && !s.waives():
			others = append(others, i)
		}
	}
	return append(best, others...)
}

// bestOf returns the first of a move's gains, or the move itself if it has none.
func bestOf(gains []int, move int) int { return append(gains, move)[0] }

// planned returns a Line that has no steps.
func planned(moves []rules.Move, payoff int, plan ...claim) advice.Line {
	return advice.Line{Moves: moves, Payoff: payoff, Plan: reasonsOf(plan), Marks: keyMarks(plan...)}
}

// mostSteps is how many stops a player will sit through.
const mostSteps = 3

// present makes the Line of some moves, which start with the steps to be shown. It stops at
// the key ones, of which the first makes the difference, and at the others that matter most.
// To shift a card again, from where the line itself has built it, is not among them.
func present(moves []rules.Move, shown []step, plan []claim, key ...int) advice.Line {
	if isTooFar(shown, key[0]) {
		plan = append(plan, claim{kind: advice.TryIt, moves: len(shown) - 1})
	}
	line := planned(moves, len(shown), plan...)
	waive, _ := trialAround(shown, key[0])
	movesBase := slices.IndexFunc(shown[:key[0]], func(s step) bool { return s.card == shown[key[0]].base })
	key = append(slices.Insert(key, 1, 0), waive, movesBase) // The plan names the first move. The others may be -1, which is no step.
	for _, i := range byImportance(shown, key) {
		why, payoff := aim(shown[i].before, moves[i:len(shown)])
		undoes := shown[i].To.IsPile() && slices.ContainsFunc(shown[:i], func(s step) bool { return s.card == shown[i].card && s.base.Card != 0 })
		ends := i == len(shown)-1 && !shown[i].goesHome() || shown[i].emptiesReserve()
		matters := slices.Contains(key, i) || !undoes && why.reason().Telling() && (payoff > 0 || ends)
		if matters && len(line.Steps) < mostSteps {
			line.Steps = append(line.Steps, advice.Step{Index: i, Reason: why.reason(), Marks: keyMarks(why)})
		}
	}
	slices.SortFunc(line.Steps, func(a, b advice.Step) int { return a.Index - b.Index })
	return line
}

// byImportance returns the indexes of a line's steps: the key ones, its last or the one that
// opens the way for that, and then the others, the nearest to the first key one first. Cards home
// are easily seen, so those count as further off.
func byImportance(line []step, key []int) []int {
	first := append(slices.Clone(key), len(line)-1)
	if end := last(line); end.goesHome() || end.emptiesReserve() {
		first[len(key)] = openerOf(line)
	}
	distance := func(i int) int {
		if rank := slices.Index(first, i); rank >= 0 {
			return rank - len(first)
		} else if line[i].goesHome() {
			return max(i-key[0], key[0]-i) + 3
		}
		return max(i-key[0], key[0]-i)
	}
	order := make([]int, len(line))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return distance(a) - distance(b) })
	return order
}
