package explain

import (
	"cmp"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/solve"
)

// Loss tells of the obstacle in a lost ending that is easiest to see.
func Loss(p rules.Position, o solve.Obstacles) advice.Loss { return lostEnding{p, o}.loss() }

// LossAsDealt tells of an ending that was lost as the last deal left it, so many moves after the one in question. It blames a stuck
// card that has no place and covers others: one that was not yet in its pile before that move if it can, and the one that hides the lowest.
func LossAsDealt(before, p rules.Position, o solve.Obstacles, later int) advice.Loss {
	e := lostEnding{p, o}
	stuck := cardsThat(p, func(at spot) bool { return e.isStuck(at) && at.index > 0 && len(at.takersIn(p)) == 0 })
	if len(stuck) == 0 {
		return advice.Loss{}
	}
	slices.SortStableFunc(stuck, e.byLowestHidden)
	blame := about(advice.NoWayDealt, stuck[0])
	if i := slices.IndexFunc(stuck, func(at spot) bool { return !slices.Contains(before.Cards(at.place), at.Card) }); i >= 0 {
		blame = about(advice.DealtOnto, stuck[i])
	}
	blame.base = lowestOf(p, blame.pile, blame.card.index)
	loss := e.stuckLoss([]claim{blame, {kind: advice.DealtOut}}, blame.card)
	loss.Parts[0].Later, loss.Parts[1].Later = later, later
	return advice.Loss{Reasons: loss.Reasons, Parts: loss.Parts}
}

// A lostEnding is a position with its obstacles. A pile's stuck card is the top
// one of those that stay where they are.
type lostEnding struct {
	rules.Position
	solve.Obstacles
}

// stays reports whether a card is one of those that stay in their pile.
func (e lostEnding) stays(at spot) bool { return at.place.IsPile() && at.index < e.Stuck[at.place] }

// isStuck reports whether a card is the top one of those that stay in their pile.
func (e lostEnding) isStuck(at spot) bool { return e.stays(at) && at.index == e.Stuck[at.place]-1 }

// byLowestHidden orders stuck cards by the lowest that each is or hides. With no move to go by, that is what makes one matter.
func (e lostEnding) byLowestHidden(a, b spot) int {
	return cmp.Compare(lowestOf(e.Position, a.place, a.index+1).Card, lowestOf(e.Position, b.place, b.index+1).Card)
}

// loss tells the loss with no move to go by.
func (e lostEnding) loss() advice.Loss {
	stuck := cardsThat(e.Position, e.isStuck)
	switch {
	case e.ReserveLocked:
		return e.lockedLoss(nil)
	case len(stuck) == 0:
		return advice.Loss{}
	}
	return e.stuckLoss(nil, slices.MinFunc(stuck, e.byLowestHidden))
}

// lockedLoss tells of a locked reserve, after any harm that a move did.
func (e lostEnding) lockedLoss(harm []claim) advice.Loss {
	card := spotAt(e.Position, rules.Reserve, 0)
	never := claim{kind: advice.NoBase, card: card, others: e.basesOf(card)}
	blocked, deadEnd := e.blockedBase(card)
	if card.StartsPile() {
		// A King that has a pile is not counted as stuck, but would leave a space if it moved.
		holdsPile := func(at spot) bool { return at.place.IsPile() && at.index == max(e.Stuck[at.place]-1, 0) }
		never.kind, blocked = advice.NoSpace, claim{kind: advice.PilesBlocked, others: cardsThat(e.Position, holdsPile)}
	}
	fate := []claim{never}
	if len(harm) == 0 && blocked.kind != "" { // With both, it would be too long to take in.
		fate = append(fate, blocked)
	}
	return e.told(advice.LockedReserve, harm, append(fate, e.whyNotHome(card)), deadEnd)
}

// stuckLoss tells of a card that stays in its pile, after any harm that a move did.
func (e lostEnding) stuckLoss(harm []claim, card spot) advice.Loss {
	places, deadEnd := claim{kind: advice.BasesCovered, card: card, pile: card.place, others: e.basesOf(card)}, e.waive(card)
	takers := card.takersIn(e.Position)
	switch {
	case len(e.Reserve) > 0: // The card may be able to move, at the cost of the way back.
		waived := spotAt(e.Position, rules.Reserve, 0) // It is named first, so a twin is "the other".
		places = claim{kind: advice.BackInVain, card: card, pile: card.place, target: waived, beside: waived}
	case len(takers) > 0: // The best try may use the place up, and would then belie the sentence.
		places, deadEnd = claim{kind: advice.PlaceNoUse, card: card, pile: takers[0]}, nil
	case card.StartsPile():
		places.kind = advice.PilesFull
	}
	fate := []claim{places}
	if !slices.Contains(takers, rules.Foundation) {
		fate = append(fate, e.whyNotHome(card))
	}
	return e.told(advice.StuckCard, harm, fate, deadEnd)
}

// told makes the Loss of what a move did and the fate of a card, which starts with its gist.
func (e lostEnding) told(cause advice.Cause, harm, fate []claim, deadEnd []rules.Move) advice.Loss {
	loss := lossOf(harm, fate)
	loss.Cause, loss.DeadEnd = cause, deadEnd
	loss.Gist, loss.GistMarks = fate[0].reason(), lossMarks(fate[:1])
	return loss
}

// basesOf returns every card on the table that a card could move to, the nearest first.
func (e lostEnding) basesOf(card spot) (bases []spot) {
	for _, way := range advice.WaysOut(e.Position, card.place, card.index) {
		if way.Base != 0 {
			bases = append(bases, spot{way.Base, way.To, way.Needs[0].Index})
		}
	}
	return bases
}

// blockerOf returns the card that keeps another covered: the stuck card over it, or else the next.
func (e lostEnding) blockerOf(at spot) spot {
	return spotAt(e.Position, at.place, max(at.index+1, e.Stuck[at.place]-1))
}

// blockedBase says what is in the way of the base that the card of a locked reserve
// comes nearest to, and digs as far as that. It is the zero claim if there is no base.
func (e lostEnding) blockedBase(card spot) (claim, []rules.Move) {
	// A blocker that is ready for home has somewhere to go, but for the cards on it.
	bases := slices.DeleteFunc(e.basesOf(card), func(base spot) bool { return e.GoesHome(e.blockerOf(base).Card) })
	if len(bases) == 0 {
		return claim{}, nil
	}
	return claim{kind: advice.BaseBlocked, base: bases[0], pile: bases[0].place, target: e.blockerOf(bases[0])}, e.dig(bases[0].place)
}

// nearHome is how many cards may have to go home before one, for a player still to think of it.
const nearHome = 2

// whyNotHome says why a card that cannot get out cannot go home either. Of the cards that
// must go first, it names one that is buried, as a player would try any other. With none, it names the highest.
func (e lostEnding) whyNotHome(card spot) claim {
	ways := advice.WaysOut(e.Position, card.place, card.index)
	missing := ways[slices.IndexFunc(ways, func(w advice.Way) bool { return w.To == rules.Foundation })].Missing
	if len(missing) > nearHome {
		return claim{kind: advice.FarFromHome, card: card, moves: len(missing)}
	}
	waitsFor := func(next rules.Card) claim {
		copies := cardsThat(e.Position, func(at spot) bool { return at.Card == next })
		return claim{kind: advice.HomeWaitsFor, card: card, target: copies[0], others: copies}
	}
	inReach := func(at spot) bool { return at.index >= e.RunStart(at.place) }
	for _, next := range slices.Backward(missing) {
		if waits := waitsFor(next); !slices.ContainsFunc(waits.others, inReach) {
			return waits
		}
	}
	if card == topOf(e.Position, card.place) {
		return waitsFor(last(missing))
	} else if card.place.IsPile() {
		return claim{kind: advice.HomeNoUse, card: card}
	}
	return claim{kind: advice.HomeBlocked, card: card}
}

// dig returns the moves that it takes to bring a pile's stuck card to the top run.
func (e lostEnding) dig(pile rules.Place) []rules.Move {
	for i, p := range (rules.Game{Start: e.Position, Moves: e.Digs[pile]}).Positions() {
		if p.RunStart(pile) < e.Stuck[pile] {
			return Essentials(e.Position, e.Digs[pile][:i])
		}
	}
	return nil
}

// waive returns the moves that dig down to a card that stays and waive it, which locks the
// reserve. There are none if another stuck card lies over it.
func (e lostEnding) waive(card spot) []rules.Move {
	line := slices.Clone(e.Digs[card.place])
	waive, err := after(e.Position, line).Drop(card.place, card.index, rules.Reserve)
	if err != nil {
		return nil
	}
	return Essentials(e.Position, append(line, waive))
}
