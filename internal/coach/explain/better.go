package explain

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// The most moves that a player can be expected to follow to see what one gains, and to
// reach that move at all.
const nearGain, longestPayoff = 7, 14

// Compare says what a move cost, going by a better line from the same position, and
// presents that line. The moves that show the difference are brought to its start.
// Nothing is proved of the position after the move, so the loss has no cause.
func Compare(p rules.Position, played rules.Move, line []rules.Move) (advice.Loss, advice.Line) {
	if played.IsDeal() {
		return compareDeal(p, line)
	}
	move := stepOf(p, played)
	if rival := move.rivalIn(trace(p, line)); rival >= 0 {
		moves, shown := focused(p, line, rival)
		if rival = move.rivalIn(shown); rival >= 0 && len(shown) <= longestPayoff && moves[0] != played {
			return lossOf(move.illustrated(shown), move.harm(shown[rival])), present(moves, shown, rival, move.planFor(shown, rival)...)
		}
	}
	return compareUnrivalled(move, line)
}

// compareDeal is Compare for a deal that came before a line's moves. It shows the first
// of them that leads to one which cannot be taken back, or else that lightens a pile.
func compareDeal(p rules.Position, line []rules.Move) (advice.Loss, advice.Line) {
	for i := range trace(p, line) {
		if moves, shown := focused(p, line, i); len(shown) <= longestPayoff && last(shown).before.Irreversible(last(shown).Move) {
			better := present(moves, shown, 0, planFromStart(shown, "")...)
			return lossOf(seenAt(better.Steps, shown), about(advice.DealtOver, shown[0].card)), better
		}
	}
	if why, _ := aim(p, line[:1]); why.kind == advice.LightensPile && why.target.Rank() < why.card.Rank() {
		shown := trace(p, line[:1])
		better := present(line, shown, 0, claim{kind: advice.MoveFirst}.by(shown[0]), claim{kind: advice.ThatDigs, target: why.target})
		return lossOf("", about(advice.DealtOver, shown[0].card)), better
	}
	return advice.Loss{}, Unexplained(p, line)
}

// compareUnrivalled is Compare for a move that took nothing which the line uses before
// its deal. It can only have cost something in the deals to come, and the line shows
// that by leaving the card where it is, or by giving it another place.
func compareUnrivalled(played step, line []rules.Move) (advice.Loss, advice.Line) {
	p := played.before
	steps := trace(p, line)
	cost, technique := played.lasting()
	if cost.kind == "" || len(steps) == len(line) {
		return advice.Loss{}, Unexplained(p, line)
	}
	movesIt := func(s step) bool { return s.card == played.card }
	if own := slices.IndexFunc(steps, movesIt); own >= 0 && steps[own].To != played.To {
		if moves, shown := focused(p, line, own); moves[0] != played.Move {
			own = slices.IndexFunc(shown, movesIt)
			return lossOf(technique, cost), present(moves, shown, own, claim{kind: advice.MoveInstead}.by(shown[own]), outcome(shown, own))
		}
	}
	late := trace(p, append(line[:len(steps):len(steps)], played.Move))
	if len(late) == len(steps) || last(late).card != played.card || last(late).base != played.base {
		return advice.Loss{}, Unexplained(p, line)
	}
	better := planned(p, line, len(late), claim{kind: advice.LeaveIt, card: played.card})
	kept := keptByDeal(stepOf(last(late).before, played.Move))
	better.Steps = []advice.Step{{Index: len(steps), Reason: kept.reason(), Marks: keyMarks(kept)}}
	return lossOf(technique, cost), better
}

func lossOf(technique advice.Technique, claims ...claim) advice.Loss {
	return advice.Loss{Reasons: reasonsOf(claims), Marks: lossMarks(claims), Technique: technique}
}

// Unexplained presents a line that is better for no simple reason.
func Unexplained(p rules.Position, line []rules.Move) advice.Line {
	instead := claim{kind: advice.MoveInstead, to: rules.Stock}
	if !line[0].IsDeal() {
		instead = instead.by(stepOf(p, line[0]))
	}
	return planned(p, line, 1, claim{kind: advice.NoSimpleReason}, instead)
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

// WayOn presents a win from an ending, which starts with a remedy for its Progress. The
// technique is the first that can be seen at one of its steps.
func WayOn(p rules.Position, remedy, rest []rules.Move) (advice.Line, advice.Technique) {
	moves, shown := focused(p, slices.Concat(remedy, rest), max(len(remedy)-1, 0))
	line := present(moves, shown, 0, planFromStart(shown, advice.Waive)...)
	return line, seenAt(line.Steps, shown)
}

// focused reorders a line so that one of its moves comes as early as it can, and then
// the best that it soon leads to. It also returns the steps as far as that.
func focused(p rules.Position, line []rules.Move, move int) (moves []rules.Move, shown []step) {
	start, later := splitByNeed(trace(p, line[:move+1]))
	moves = slices.Concat(start, later, line[move+1:])
	move = len(start) - 1
	steps := trace(p, moves[:min(len(moves), move+2*longestPayoff)])
	for _, gain := range gainsOf(steps, move) {
		next, later := splitByNeed(steps[move+1 : gain+1])
		if len(next) < nearGain && !slices.ContainsFunc(next, func(m rules.Move) bool { return m.To == rules.Reserve }) {
			moves = slices.Concat(start, next, later, moves[gain+1:])
			return moves, trace(p, moves[:len(start)+len(next)])
		}
	}
	return moves, steps[:len(start)]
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

// mostSteps is how many stops a player will sit through.
const mostSteps = 3

// present makes the Line of some moves, which start with the steps to be shown. It
// stops at the one that makes the difference, and at the others that matter most. If the
// reserve is used, it shows no more once that is free again after the difference.
func present(moves []rules.Move, shown []step, difference int, plan ...claim) advice.Line {
	waive, back := trialAround(shown, difference)
	if back >= 0 {
		shown = shown[:back+1]
	}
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
