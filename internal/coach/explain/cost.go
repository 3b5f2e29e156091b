package explain

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// A move costs little but the place that it takes: a base, a space, or its turn on
// a foundation. So a better line tells what was wrong with it by giving that place
// to another card, the rival.

// spent returns the card that the step leaves no other card able to build on, if any.
func (played step) spent() spot {
	if played.To.IsPile() {
		return played.base
	}
	return topOf(played.before, played.From)
}

// competesWith reports whether a step of another line from the same position gives
// another card what the played one used up. The card that it covered may itself be
// the one, by going home.
func (played step) competesWith(s step) bool {
	switch {
	case s.card == played.card:
		return false
	case played.takesSpace():
		return s.takesSpace()
	case s.goesHome() && played.goesHome():
		return s.card.Card == played.card.Card && !played.after().GoesHome(s.card.Card)
	case s.goesHome():
		return s.card == played.base
	}
	return s.base == played.spent()
}

// rivalIn returns the index of the step of another line that competes with the played
// one, or -1. It prefers one that has nowhere else to go. A waived run is missed only
// until the other line, too, has waived.
func (played step) rivalIn(line []step) int {
	if waive := slices.IndexFunc(line, step.waives); played.waives() && waive >= 0 {
		line = line[:waive]
	}
	if i := slices.IndexFunc(line, func(s step) bool { return played.competesWith(s) && !s.hasChoice() }); i >= 0 {
		return i
	}
	return slices.IndexFunc(line, played.competesWith)
}

// hasChoice reports whether another pile would take the step's card.
func (s step) hasChoice() bool {
	piles := rules.Piles()
	return s.To.IsPile() && slices.ContainsFunc(piles[:], func(pile rules.Place) bool { return pile != s.To && s.before.Takes(pile, s.card.Card) })
}

// harm says what the played step took from a rival, in the position after it.
func (played step) harm(rival step) claim {
	c := about(advice.BaseTaken, played.moved(rival.card))
	switch {
	case played.takesSpace():
		c.kind = advice.SpaceTaken
		return c
	case rival.goesHome() && played.goesHome():
		c.kind = advice.FoundationTaken
		return c
	case rival.goesHome():
		c.kind = advice.Covered
		return c
	case played.goesHome():
		c.kind = advice.BaseSentHome
	case played.waives():
		c.kind = advice.BaseWaived
	}
	c.base = played.moved(played.spent())
	return c
}

// atStake names the lowest card that stays under a rival if the next deal finds it
// where it lies, in the position after the played step.
func (played step) atStake(rival step) []claim {
	p, card := played.after(), played.moved(rival.card)
	under := p.Cards(card.place)[:card.index]
	if len(p.Stock) == 0 || rival.goesHome() || len(under) == 0 {
		return nil
	}
	return []claim{{kind: advice.DealBuries, card: card, target: spotAt(p, card.place, slices.Index(under, slices.Min(under)))}}
}

// lasting says what the played step costs in deals to come, in the position after it,
// and the technique that this goes against. The claim is zero if no cost can be seen.
func (played step) lasting() (claim, advice.Technique) {
	waiting := waitingFor(played.before, played.card.Card)
	switch buried := lowestBuried(played.before, played.To); {
	case played.takesSpace():
		return claim{kind: advice.SpaceFilled, pile: played.To}, advice.MakeSpace
	case played.goesHome() && hasBuilders(played.before, played.card.Card) && len(waiting) > 0:
		return claim{kind: advice.HomeTooSoon, card: waiting[0], pile: waiting[0].place, base: played.moved(played.card)}, advice.KeepBase
	case buried.Card == 0 || buried.Rank() >= played.base.Rank():
		return claim{}, ""
	case len(missingHome(played.before, buried)) <= nearHome:
		return about(advice.BuriedDeeper, buried), advice.DigLow
	default:
		return about(advice.BuriedDeeper, buried), ""
	}
}

// nearHome is how many cards may have to go home before one, for a player still to think of it.
const nearHome = 2

// missingHome returns the cards that must go home before one that is on the table, lowest first.
func missingHome(p rules.Position, card spot) []rules.Card {
	ways := card.waysOut(p)
	return ways[slices.IndexFunc(ways, func(w advice.Way) bool { return w.To == rules.Foundation })].Missing
}
