package explain

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// farWayBack is how many moves make a way back too long for a player to see.
const farWayBack = 7

// planFor says how a line gives its rival what the played step took, what that gains, and how the line starts.
func planFor(line []step, rival int, gain claim) []claim {
	s := line[rival]
	give := about(advice.KeepFor, s.card)
	give.base = s.base
	if s.goesHome() {
		give.kind = advice.HomeFirst
	} else if s.takesSpace() {
		give.kind = advice.GiveSpace
	}
	plan := []claim{give, gain}
	if rival > 0 {
		plan = append(plan, claim{kind: advice.MoveFirst}.by(line[0]))
	}
	return plan
}

// fallsShort says how the played step does less than a rival's, if that is plain. It opens no move, where the
// rival's move of the same sort is shown to. Or, where that is not shown, it hides no card as low as the rival does.
func (played step) fallsShort(fromRival []step) []claim {
	rival, leadsOn := fromRival[0], len(gainsOf(fromRival, 0)) > 0
	wanted, own := lowestOf(played.before, rival.card.place, rival.card.index), lowestOf(played.before, played.From, played.index)
	isOpened := func(m rules.Move) bool { return m.From == played.From || m.To == played.From }
	switch {
	case played.goesHome() != rival.goesHome() || played.index == 0:
	case leadsOn && !slices.ContainsFunc(played.after().Legal(), isOpened):
		return []claim{{kind: advice.YoursIsIdle, target: played.uncovered}}
	case !leadsOn && wanted.Card != 0 && wanted.Rank() < own.Rank():
		return []claim{{kind: advice.YoursDigsLess, card: rival.card, target: wanted}}
	}
	return nil
}

// outcome says the best that a step of a line leads to. For a card that the line has waived, that is
// what came of the waive. If the step sends it home, that is no card of its suit that had to go first.
func outcome(line []step, move int) claim {
	s := line[move]
	first := slices.IndexFunc(line, func(other step) bool { return other.card == s.card })
	leadsItHome := func(i int) bool { return s.goesHome() && i < move && line[i].card.Suit() == s.card.Suit() }
	gains := slices.DeleteFunc(gainsOf(line, first), leadsItHome)
	return gainOf(line[bestOf(gains, first)], line[first])
}

// gainOf says what is gained at a step, which is the cause itself or one that it leads to.
func gainOf(s, cause step) claim {
	switch led := s.card != cause.card; {
	case cause.card.place == rules.Stock: // What it gains depends on where it lands.
		return about(advice.StillToCome, cause.card)
	case led && s.goesHome():
		return claim{kind: advice.ThatSendsHome, target: s.card}
	case led && s.makesSpace():
		return claim{kind: advice.ThatMakesSpace, pile: s.From}
	case !led && s.index == 0:
		return claim{kind: advice.ThatEmpties, pile: s.From}
	case led && s.base.Card != 0:
		return claim{kind: advice.ThatLetsBuild, target: s.card, base: s.base}
	case led:
		return claim{kind: advice.ThatLetsMove, target: s.card}
	}
	return claim{kind: advice.ThatUncovers, target: s.uncovered}
}

// planFromStart says what a line does first, what it waives, and how that comes back.
// If it starts with the waive, that is said by a claim of the given kind.
func planFromStart(line []step, kind advice.Kind) []claim {
	plan := []claim{claim{kind: advice.MoveFirst}.by(line[0])}
	waive, back := trialAround(line, 0)
	switch {
	case back <= 0:
		return append(plan, outcome(line, 0))
	case waive == 0:
		plan = []claim{about(kind, line[0].card), gainOf(line[0], line[0])}
	case waive > 0:
		plan = append(plan, about(advice.ThenWaive, line[waive].card))
	}
	return append(plan, wayBack(line[:back+1]))
}

// isTooFar reports whether a line is too long for a player to see its end. The limit is lower
// if its key move is a waive at its start, as the player then has to see the whole way back.
func isTooFar(line []step, key int) bool {
	return len(line) > longestPayoff || key == 0 && line[0].waives() && slices.IndexFunc(line, step.emptiesReserve) >= farWayBack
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

// openerOf returns the index of the step that makes way for a line's last, or -1.
func openerOf(line []step) int {
	end := last(line)
	for i, s := range slices.Backward(line) {
		if s.From == end.To || end.followsHome(s) || end.From.IsPile() && s.uncovered == end.card {
			return i
		}
	}
	return -1
}
