package explain

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// nearGain is within how many moves a gain must come, to be seen as that of one move.
const nearGain = 7

// focused reorders a line so that one of its moves comes as early as it can, and then
// the best that it soon leads to. It also returns the steps as far as that.
func focused(p rules.Position, line []rules.Move, move int) (moves []rules.Move, shown []step) {
	start, later := splitByNeed(trace(p, line[:move+1]))
	return withGain(p, slices.Concat(start, later, line[move+1:]), len(start)-1)
}

// withGain is focused for a line whose start, as far as that move, is to stay as it is.
func withGain(p rules.Position, line []rules.Move, move int) (moves []rules.Move, shown []step) {
	steps := trace(p, line[:min(len(line), move+2*longestPayoff)])
	for _, gain := range gainsOf(steps, move) {
		next, later := splitByNeed(steps[move+1 : gain+1])
		if len(next) < nearGain && !slices.ContainsFunc(next, func(m rules.Move) bool { return m.To == rules.Reserve }) {
			moves = slices.Concat(line[:move+1], next, later, line[gain+1:])
			return moves, trace(p, moves[:move+1+len(next)])
		}
	}
	return line, steps[:move+1]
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
func present(moves []rules.Move, shown []step, difference int, plan ...claim) advice.Line {
	waive, back := trialAround(shown, difference)
	line := planned(shown[0].before, moves, len(shown), plan...)
	for _, i := range byImportance(shown, difference, waive, back) {
		why, payoff := aim(shown[i].before, moves[i:len(shown)])
		matters := i == difference || i == waive || why.reason().Telling() && (payoff > 0 || shown[i].emptiesReserve())
		known := slices.ContainsFunc(line.Steps, func(s advice.Step) bool { return s.Index == i })
		if matters && !known && len(line.Steps) < mostSteps {
			line.Steps = append(line.Steps, advice.Step{Index: i, Reason: why.reason(), Marks: keyMarks(why)})
		}
	}
	slices.SortFunc(line.Steps, func(a, b advice.Step) int { return a.Index - b.Index })
	return line
}

// byImportance returns the indexes of a line's steps, some more than once: the one that
// makes the difference, the waive, the one that opens the way back, one that splits a
// run and so is easily missed, the other moves between piles, the way back, and then any.
func byImportance(line []step, difference, waive, back int) []int {
	order := []int{difference, waive, openerOf(line[:back+1]), slices.IndexFunc(line, step.splitsRun)}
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
