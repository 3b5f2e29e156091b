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
	start, later := splitByNeed(trace(p, line[:move+1]))
	return withGains(p, slices.Concat(start, later, line[move+1:]), len(start)-1)
}

// withGains yields a line reordered so that one of its moves is followed by a gain that it soon
// leads to, with the steps as far as that. The best gain is first, and the move alone is last.
func withGains(p rules.Position, line []rules.Move, move int) iter.Seq2[[]rules.Move, []step] {
	return func(yield func([]rules.Move, []step) bool) {
		steps := trace(p, line[:min(len(line), move+2*longestPayoff)])
		for _, gain := range gainsOf(steps, move) {
			next, later := splitByNeed(steps[move+1 : gain+1])
			if len(next) < nearGain && !slices.ContainsFunc(next, func(m rules.Move) bool { return m.To == rules.Reserve }) {
				moves := slices.Concat(line[:move+1], next, later, line[gain+1:])
				if !yield(moves, trace(p, moves[:move+1+len(next)])) {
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
		if i <= move || !slices.ContainsFunc(opened, s.isOpenedBy) {
			continue
		}
		opened = append(opened, s)
		if s.goesHome() || s.makesSpace() {
			best = append(best, i)
		} else if s.before.Irreversible(s.Move) && !s.waives() {
			others = append(others, i)
		}
	}
	return append(best, others...)
}

// planned returns a Line that has no steps yet. A plan that leaves out the first move
// goes on to name it.
func planned(p rules.Position, moves []rules.Move, payoff int, plan ...claim) advice.Line {
	for _, first := range trace(p, moves[:1]) {
		if !slices.ContainsFunc(plan, func(c claim) bool { return c.card == first.card }) {
			plan = append(plan, about(advice.StartWith, first.card))
		}
	}
	return advice.Line{Moves: moves, Payoff: payoff, Plan: reasonsOf(plan), Marks: keyMarks(plan...)}
}

// mostSteps is how many stops a player will sit through.
const mostSteps = 3

// present makes the Line of some moves, which start with the steps to be shown. It
// stops at the one that makes the difference, and at the others that matter most.
// To shift a card again, from where the line itself has built it, is not among them.
func present(moves []rules.Move, shown []step, difference int, plan ...claim) advice.Line {
	waive, back := trialAround(shown, difference)
	line := planned(shown[0].before, moves, len(shown), plan...)
	gain := -1 // With no way back to show, it stops at the gain, or at the move that lets it go home.
	if back < 0 {
		gain = len(shown) - 1
	}
	if gain > 0 && shown[gain].goesHome() {
		gain--
	}
	for _, i := range byImportance(shown, difference, max(waive, gain), back) {
		why, payoff := aim(shown[i].before, moves[i:len(shown)])
		undoes := shown[i].To.IsPile() && slices.ContainsFunc(shown[:i], func(s step) bool { return s.card == shown[i].card && s.base.Card != 0 })
		matters := i == difference || i == waive || !undoes && why.reason().Telling() && (payoff > 0 || i == gain || shown[i].emptiesReserve())
		known := slices.ContainsFunc(line.Steps, func(s advice.Step) bool { return s.Index == i })
		if matters && !known && len(line.Steps) < mostSteps {
			line.Steps = append(line.Steps, advice.Step{Index: i, Reason: why.reason(), Marks: keyMarks(why)})
		}
	}
	slices.SortFunc(line.Steps, func(a, b advice.Step) int { return a.Index - b.Index })
	return line
}

// byImportance returns the indexes of a line's steps, some more than once: the one that
// makes the difference, the waive or gain, the one that opens the way back, one that splits a
// run and so is easily missed, the other moves between piles, the way back, and then any.
func byImportance(line []step, difference, second, back int) []int {
	order := []int{difference, second, openerOf(line[:back+1]), slices.IndexFunc(line, step.splitsRun)}
	var home []int
	for i, s := range line {
		if s.goesHome() {
			home = append(home, i)
		} else {
			order = append(order, i)
		}
	}
	return slices.DeleteFunc(slices.Concat(order, []int{back}, home), func(i int) bool { return i < 0 })
}
