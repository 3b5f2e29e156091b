package explain

import (
	"slices"

	"milligan/internal/coach/advice"
)

// planFor says how a line gives its rival what the played step took, and then names the
// way out of the reserve if that is full meanwhile, or else what the rival's move gains.
func (played step) planFor(line []step, rival int) []claim {
	s := line[rival]
	give := about(advice.KeepFor, s.card)
	give.base = s.base
	if s.goesHome() {
		give.kind = advice.HomeFirst
	} else if s.takesSpace() {
		give.kind = advice.GiveSpace
	}
	switch waive, back := trialAround(line, rival); {
	case back < 0 || waive > rival || waive < 0 && back == rival:
		return []claim{give, played.betterOutcome(line, rival)}
	case waive < 0:
		return []claim{give, wayBack(line[:back+1])}
	default:
		return []claim{give, about(advice.WaiveToReach, line[waive].card), wayBack(line[:back+1])}
	}
}

// betterOutcome is a rival's outcome or, where that only uncovers a card, the low card
// that it digs towards and the played step does not.
func (played step) betterOutcome(line []step, rival int) claim {
	gain := outcome(line, rival)
	if low := played.outdugBy(line[rival]); gain.kind == advice.ThatUncovers && low.Card != 0 && low != gain.target {
		return claim{kind: advice.ThatDigs, target: low}
	}
	return gain
}

// outdugBy returns the lowest card under a rival's, if the played step's card hides none as low.
func (played step) outdugBy(rival step) spot {
	low, own := lowestBuried(played.before, rival.card.place), lowestBuried(played.before, played.From)
	if low.index >= rival.card.index || low.Rank() >= rival.card.Rank() || own.Card != 0 && own.Rank() <= low.Rank() {
		return spot{}
	}
	return low
}

// outcome says the best that a step of a line leads to.
func outcome(line []step, move int) claim {
	s, gains := line[move], gainsOf(line, move)
	if len(gains) > 0 {
		s = line[gains[0]]
	}
	switch led := s.card != line[move].card; {
	case led && s.goesHome():
		return claim{kind: advice.ThatSendsHome, target: s.card}
	case led && s.makesSpace():
		return claim{kind: advice.ThatMakesSpace, pile: s.From}
	case !led && s.index == 0:
		return claim{kind: advice.ThatEmpties, pile: s.From}
	case led:
		return claim{kind: advice.ThatLetsMove, target: s.card}
	}
	return claim{kind: advice.ThatUncovers, target: s.uncovered}
}

// planFromStart says what a line does first, what it waives, and how that comes back.
// If it starts with the waive, that is said by a claim of the given kind.
func planFromStart(line []step, kind advice.Kind) []claim {
	first := claim{kind: advice.MoveFirst}.by(line[0])
	switch waive, back := trialAround(line, 0); {
	case back <= 0:
		return []claim{first, outcome(line, 0)}
	case waive < 0:
		return []claim{first, wayBack(line[:back+1])}
	case waive == 0:
		return []claim{about(kind, line[0].card), wayBack(line[:back+1])}
	default:
		return []claim{first, about(advice.ThenWaive, line[waive].card), wayBack(line[:back+1])}
	}
}

// wayBack names the way by which a line's last step empties the reserve.
func wayBack(line []step) claim {
	back := last(line)
	way := claim{kind: advice.BackHome, card: back.card}
	switch opener := openerOf(line); {
	case back.takesSpace():
		way.kind, way.pile = advice.BackInSpace, back.To
	case !back.goesHome():
		way.kind, way.base, way.pile = advice.BackOnBase, back.base, back.base.place
	case opener >= 0:
		way.kind, way.target = advice.BackAfter, line[opener].card
	}
	return way
}

// openerOf returns the index of the step that makes the place for a line's last, or -1.
func openerOf(line []step) int {
	end := last(line)
	for i, s := range slices.Backward(line) {
		if s.From == end.To || end.followsHome(s) {
			return i
		}
	}
	return -1
}
