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
	move, steps := stepOf(p, played), trace(p, line)
	if rival := move.rivalIn(steps); rival >= 0 && !steps[rival].hasChoice() {
		for moves, shown := range focused(p, line, rival) {
			rival = move.rivalIn(shown)
			if rival >= 0 && len(shown) <= longestPayoff && moves[0] != played && (p.ReserveOpen() || move.isOutdone(shown, rival)) {
				plan := move.planFor(shown, rival, gainOf(last(shown), shown[rival]))
				return lossOf(move.illustrated(shown), move.harmIn(shown, rival)...), present(moves, shown, plan, rival)
			}
		}
	}
	return advice.Loss{}, Unexplained(p, played, line, advice.NoSimpleReason)
}

// compareDeal is Compare for a deal that came before a line's moves. It shows the first
// of them that leads to one which cannot be taken back.
func compareDeal(p rules.Position, line []rules.Move) (advice.Loss, advice.Line) {
	for i := range trace(p, line) {
		for moves, shown := range focused(p, line, i) {
			if len(shown) <= longestPayoff && last(shown).before.Irreversible(last(shown).Move) {
				better := present(moves, shown, planFromStart(shown, advice.Waive), 0)
				return lossOf(seenAt(better.Steps, shown), about(advice.DealtOver, shown[0].card)), better
			}
		}
	}
	return advice.Loss{}, Unexplained(p, rules.Deal(), line, advice.NoSimpleReason)
}

// Unexplained presents a line whose gain cannot be shown, with a reason that says so.
// It names the first move that takes any thought.
func Unexplained(p rules.Position, played rules.Move, line []rules.Move, excuse advice.Kind) advice.Line {
	steps, first := trace(p, line), 0
	for first < len(steps) && steps[first].isSafe() && first+1 < len(line) && line[first+1] != played {
		first++
	}
	instead := claim{kind: advice.MoveInstead, to: rules.Stock}
	if first < len(steps) {
		instead = instead.by(steps[first])
	}
	if !played.IsDeal() {
		instead.beside = stepOf(p, played).card
	}
	return planned(line, first+1, append([]claim{{kind: excuse}, instead}, leadIn(steps[:first])...)...)
}

// WayOn presents a win from an ending, which starts with a remedy for its Progress. The
// technique is the first that can be seen at one of its steps, or else at its end.
func WayOn(p rules.Position, remedy, rest []rules.Move) (advice.Line, advice.Technique) {
	moves, shown := withGain(p, slices.Concat(remedy, rest), max(len(remedy)-1, 0))
	line := present(moves, shown, planFromStart(shown, advice.Waive), 0)
	return line, cmp.Or(seenAt(line.Steps, shown), usedBy(shown[len(shown)-1:]))
}
