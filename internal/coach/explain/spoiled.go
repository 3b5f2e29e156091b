package explain

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// Spoiled returns how a legal move gets in the way of a winning line that starts
// with another. It reads the line only as far as the next deal. There is no reason
// if the line starts with that very move.
//
// It also returns the win in an order that comes to the point: the moves that
// lead up to what the played move prevents go first.
func Spoiled(p rules.Position, played rules.Move, win []rules.Move) (reason advice.Reason, pointed []rules.Move) {
	steps := trace(p, win)
	switch {
	case win[0] == played:
		return advice.Reason{}, win
	case played.IsDeal():
		return advice.Reason{Kind: advice.DealsTooSoon, Target: steps[0].card}, win
	}
	move := trace(p, []rules.Move{played})[0]
	reason, prevented := spoiledTarget(move, steps)
	if move.goesHome() {
		reason, prevented = spoiledByHome(move, steps)
	}
	switch {
	case reason.Kind != "":
		if sooner := bringForward(steps[:prevented+1]); sooner[0] != played {
			win = slices.Concat(sooner, win[prevented+1:])
		}
	case len(steps) > 0 && steps[0].cardSpot == move.cardSpot:
		reason.Kind = advice.WrongPlace
	case len(steps) > 0:
		reason = advice.Reason{Kind: advice.MovesTooSoon, Target: steps[0].card}
	default:
		reason.Kind = advice.ChangesDeal
	}
	reason.Card = move.card
	return reason, win
}

// spoiledByHome finds what the win wants of a card, or of its foundation, before it goes home.
func spoiledByHome(move step, win []step) (reason advice.Reason, prevented int) {
	for i, s := range win {
		switch {
		case s.baseSpot == move.cardSpot:
			return advice.Reason{Kind: advice.BaseSentHome, Target: s.card}, i
		case s.goesHome() && s.cardSpot == move.cardSpot:
			return reason, prevented
		case s.goesHome() && s.card == move.card && s.cardSpot.place.IsPile() && !bothFit(move):
			reason, prevented = advice.Reason{Kind: advice.TwinGoesFirst, Pile: s.cardSpot.place}, i
		}
	}
	return reason, prevented
}

// bothFit reports whether the card's twin could follow it home at once.
func bothFit(move step) bool {
	return move.before.Foundations[move.card.Suit()][1] == move.card.Rank()-1
}

// spoiledTarget finds the win's first use of the place that the move fills.
func spoiledTarget(move step, win []step) (reason advice.Reason, prevented int) {
	i := slices.IndexFunc(win, func(s step) bool { return s.touches(move.To) || move.takesSpace() && s.takesSpace() })
	if i < 0 {
		return advice.Reason{}, i
	}
	switch use := win[i]; {
	case use.cardSpot == move.cardSpot:
		return advice.Reason{}, i
	case move.To == rules.Reserve:
		return advice.Reason{Kind: advice.FillsReserve, Target: use.card}, i
	case move.takesSpace():
		return advice.Reason{Kind: advice.TakesSpace, Target: use.card, Pile: move.To}, i
	case use.To == move.To:
		return advice.Reason{Kind: advice.TakesBase, Target: use.card, Base: move.base}, i
	case use.goesHome():
		return advice.Reason{Kind: advice.CoversForHome, Base: move.base}, i
	default:
		return advice.Reason{Kind: advice.BlocksPile, Target: use.card, Pile: move.To}, i
	}
}
