package explain

import (
	"cmp"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// longestPayoff is the most moves that a player can be expected to follow.
const longestPayoff = 14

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
		if rival = move.rivalIn(shown); rival >= 0 && !shown[rival].hasChoice() && len(shown) <= longestPayoff && moves[0] != played {
			cost := append([]claim{move.harm(shown[rival])}, move.atStake(shown[rival])...)
			return lossOf(move.illustrated(shown), cost...), present(moves, shown, rival, move.planFor(shown, rival)...)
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

// Unexplained presents a line that is better for no simple reason.
func Unexplained(p rules.Position, line []rules.Move) advice.Line {
	instead := claim{kind: advice.MoveInstead, to: rules.Stock}
	if !line[0].IsDeal() {
		instead = instead.by(stepOf(p, line[0]))
	}
	return planned(p, line, 1, claim{kind: advice.NoSimpleReason}, instead)
}

// Unforeseen presents a line that is better only because of the order of the stock.
func Unforeseen(p rules.Position, line []rules.Move) advice.Line {
	start := claim{kind: advice.WinsByDeal}
	if !line[0].IsDeal() {
		start = about(advice.WinsByMove, stepOf(p, line[0]).card)
	}
	return planned(p, line, 1, claim{kind: advice.Unforeseen}, start)
}

// WayOn presents a win from an ending, which starts with a remedy for its Progress. The
// technique is the first that can be seen at one of its steps, or else at its end.
func WayOn(p rules.Position, remedy, rest []rules.Move) (advice.Line, advice.Technique) {
	moves, shown := withGain(p, slices.Concat(remedy, rest), max(len(remedy)-1, 0))
	line := present(moves, shown, 0, planFromStart(shown, advice.Waive)...)
	return line, cmp.Or(seenAt(line.Steps, shown), usedBy(shown[len(shown)-1:]))
}
