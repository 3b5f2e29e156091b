package explain

import (
	"cmp"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// longestPayoff is the most moves that a player can be expected to follow.
const longestPayoff = 14

// Compare says what the first move of a game cost, going by a better line from the same
// position, and presents that line. The moves that show the difference are brought to its
// start. Nothing is proved of the position after the move, so the loss has no cause.
//
// If the move is taken to be worse, by the odds or as no win follows it in an ending,
// the difference may be slight, or come only after a deal.
func Compare(game rules.Game, line []rules.Move, isWorse bool) (advice.Loss, advice.Line) {
	p := game.Start
	if game.Moves[0].IsDeal() {
		return compareDeal(game, line)
	}
	played := stepOf(p, game.Moves[0])
	if rival := slices.IndexFunc(traceOn(p, line), played.strands); rival >= 0 {
		for moves, shown := range focused(p, line, rival) {
			if rival = slices.IndexFunc(shown, played.strands); rival >= 0 && played.isShownUp(shown, rival, isWorse) {
				plan := append(planFor(shown, rival, gainOf(last(shown), shown[rival])), played.fallsShort(shown[rival:])...)
				loss := withAftermath(played.harmTo(shown[rival]), game, shown)
				loss.Technique = cmp.Or(played.illustrated(shown[rival:]), advice.WhichCard)
				return loss, present(moves, shown, plan, rival)
			}
		}
	}
	return advice.Loss{}, unexplained(p, played.Move, line)
}

// compareDeal is Compare for a deal that came before a line's moves. It shows the first
// of them that leads to one which cannot be taken back.
func compareDeal(game rules.Game, line []rules.Move) (advice.Loss, advice.Line) {
	for i := range trace(game.Start, line) {
		for moves, shown := range focused(game.Start, line, i) {
			if len(shown) <= longestPayoff && last(shown).before.Irreversible(last(shown).Move) {
				better := present(moves, shown, []claim{claim{kind: advice.MoveBeforeDeal}.by(shown[0]), outcome(shown, 0)}, 0)
				loss := withAftermath([]claim{about(advice.DealtOver, shown[0].card)}, game, shown)
				loss.Technique = seenAt(better.Steps, shown)
				return loss, better
			}
		}
	}
	return advice.Loss{}, unexplained(game.Start, rules.Deal(), line)
}

// withAftermath tells a cost, and what its card still buries at the game's end, if a deal has covered it, it has
// not moved since, and it has no move there. That is a card under it which the shown steps use, or else the lowest.
func withAftermath(cost []claim, game rules.Game, shown []step) advice.Loss {
	card, later := cost[0].card, game.Positions()[1:]
	hasMoved := func(p rules.Position) bool { return len(p.Cards(card.place)) <= card.index }
	canMove := card.index >= last(later).RunStart(card.place) && len(card.takersIn(last(later))) > 0
	if card.index == 0 || len(later) == 1 || !slices.Contains(game.Moves, rules.Deal()) || slices.ContainsFunc(later, hasMoved) || canMove {
		return lossOf(cost, nil)
	}
	wanted, _ := usedUnder(shown, card)
	loss := lossOf(cost, []claim{{kind: advice.LeftBuried, card: card, base: cmp.Or(wanted, lowestOf(later[0], card.place, card.index))}})
	loss.Parts[1].Later = len(later) - 1
	return loss
}

// FirstChoice returns the index of a line's first move that takes any thought. Safe
// cards can go home after any move, so they explain nothing.
func FirstChoice(p rules.Position, line []rules.Move) int {
	steps := trace(p, line[:len(line)-1])
	return slices.IndexFunc(append(steps, step{}), func(s step) bool { return !s.isSafe() })
}

// Excuse says to make a game's first move again, as no fault was found with so many moves
// from there. The win is kept, but none of it is shown, as nothing in sight pointed to it.
func Excuse(game rules.Game, moves int, win []rules.Move) advice.Line {
	return planned(win, 0, claim{kind: advice.PlayTheSame, moves: moves}.by(stepOf(game.Start, game.Moves[0])))
}

// unexplained presents a line whose gain cannot be shown, and says so. It names the
// line's first choice, unless the played move comes by then, and starts with it if it can.
func unexplained(p rules.Position, played rules.Move, line []rules.Move) advice.Line {
	first := FirstChoice(p, line)
	if slices.Contains(line[:first+1], played) {
		first = 0
	}
	instead := claim{kind: advice.MoveInstead, beside: stepOf(p, played).card}.by(last(traceOn(p, line[:first+1])))
	line, first = broughtForward(p, line, first)
	plan := []claim{{kind: advice.NoSimpleReason}, instead}
	if first > 0 {
		plan = append(plan, claim{kind: advice.MoveFirst}.by(stepOf(p, line[0])))
	}
	return planned(line, first+1, plan...)
}
