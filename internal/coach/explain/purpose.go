package explain

import (
	"cmp"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/obvious"
	"milligan/rules"
	"milligan/solve"
)

// Purpose returns what the first move of a legal line is for, and the line as
// far as the move that pays it off.
func Purpose(p rules.Position, line []rules.Move) (reason advice.Reason, plan []rules.Move) {
	why, payoff := purpose(p, line, safeCard)
	return why.reason(), line[:payoff+1]
}

// aim is the purpose of a move that has to be made first. That a card can be spared, or waived,
// does not explain this, so it looks for what the card was in the way of.
func aim(p rules.Position, line []rules.Move) (why claim, payoff int) {
	if line[0].IsDeal() {
		return claim{kind: advice.JustDeals}, 0
	}
	why, payoff = purpose(p, line)
	first := stepOf(p, line[0])
	isBareWaive := why.kind == advice.JustMoves && first.waives() && first.index > 0
	if why.kind == advice.HomeLeavesBase || why.kind == advice.HomeUnwanted || isBareWaive {
		why = claim{kind: advice.Uncovers, target: first.uncovered}.by(first)
	}
	return why, payoff
}

// purpose asks any finders that are to come first, and then the others, in order of how much their reasons teach.
func purpose(p rules.Position, line []rules.Move, first ...finder) (why claim, payoff int) {
	if line[0].IsDeal() {
		return whyDeal(p), 0
	}
	steps := trace(p, line)
	finders := append(first,
		within(6, pilePayoff), within(3, nextUse), within(6, followsHome), ownPayoff,
		pilePayoff, nextUse, farPayoff, lightensPile,
	)
	for _, find := range finders {
		if why, payoff := find(steps); why.kind != "" && !happensAnyway(steps[:payoff+1], line) {
			return why.by(steps[0]), payoff
		}
	}
	return claim{kind: advice.JustMoves}.by(steps[0]), 0
}

// Purposes returns what each move of a solver's line is for. A move that teaches
// nothing, such as a deal that leaves an obvious move, gets the zero Reason.
func Purposes(p rules.Position, line []rules.Move) []advice.Reason {
	const lookAhead = 12
	reasons := make([]advice.Reason, len(line))
	for i, move := range line {
		reason, _ := Purpose(p, line[i:min(i+lookAhead, len(line))])
		if reason.Telling() && (!move.IsDeal() || reason.Kind == advice.DealNothingLeft) {
			reasons[i] = reason
		}
		p, _ = p.Apply(move)
	}
	return reasons
}

// happensAnyway reports whether a later payoff would come just the same without the
// first move, as when that takes a card that would have gone along with its run.
func happensAnyway(plan []step, line []rules.Move) bool {
	payoff := len(plan) - 1
	without := trace(plan[0].before, line[1:payoff+1])
	return payoff > 0 && len(without) == payoff && last(without).card == last(plan).card && last(without).base == last(plan).base
}

// A finder looks for one sort of reason for the first step. It returns the index
// of the payoff, or the zero claim.
type finder func(steps []step) (why claim, payoff int)

// within limits a finder to a plan of that many moves. A payoff that is further
// off is harder to follow than a smaller one nearby.
func within(moves int, find finder) finder {
	return func(steps []step) (claim, int) { return find(steps[:min(len(steps), moves)]) }
}

func safeCard(steps []step) (claim, int) {
	if steps[0].isSafe() {
		return claim{kind: advice.SafeHome}, 0
	}
	return claim{}, 0
}

// nextAtSource returns the index of the next step to touch the place that the
// first one leaves, or 0.
func nextAtSource(steps []step) int {
	return 1 + slices.IndexFunc(steps[1:], func(s step) bool { return s.touches(steps[0].From) })
}

// pilePayoff finds the two best things that can come of the pile that a move leaves, if
// nothing is put on it meanwhile: a card goes home, or a King takes it.
func pilePayoff(steps []step) (claim, int) {
	source, home, king := steps[0].From, advice.UncoversForHome, advice.EmptiesForKing
	for i, s := range steps {
		switch {
		case i == 0:
		case s.From == source && s.goesHome() && i >= nearGain: // It is not about to go.
			return claim{kind: advice.DigsForHome, target: s.card}, i
		case s.From == source && s.goesHome():
			return claim{kind: home, target: s.card}, i
		case s.From == source:
			home, king = advice.DigsForHome, advice.ClearsForKing
		case s.To == source && s.freesKing() && s.card == steps[0].card:
			return claim{kind: advice.ClearsForItself, pile: source}, i
		case s.To == source && s.freesKing():
			return claim{kind: king, target: s.card, pile: source}, i
		case s.To == source:
			return claim{}, 0
		}
	}
	return claim{}, 0
}

// nextUse finds what the line does with the card or the place that the move opens up.
func nextUse(steps []step) (claim, int) {
	first, i := steps[0], nextAtSource(steps)
	frees := first.index == first.before.RunStart(first.From) // else the rest of the run was free already
	switch next := steps[i]; {
	case i == 0:
	case next.To == first.From && next.waives():
		return claim{kind: advice.FreesReserveFor, target: next.card}, i
	case next.To == first.From && next.base.Card != 0:
		return claim{kind: advice.UncoversBase, target: next.card, base: next.base}, i
	case frees && next.freesKing():
		return claim{kind: advice.FreesKing, target: next.card}, i
	case frees && next.base.Card != 0 && !slices.Contains(next.takers(), rules.Foundation): // It would look like a detour.
		return claim{kind: advice.LetsBuild, target: next.card, base: next.base}, i
	}
	for i, s := range steps {
		if first.From == rules.Reserve && s.base.place == rules.Reserve && s.base.index >= first.index {
			return claim{kind: advice.LetsBuild, target: s.card, base: s.base}, i
		}
	}
	return claim{}, 0
}

func followsHome(steps []step) (claim, int) {
	first := steps[0]
	for i, s := range steps {
		if s.followsHome(first) && !first.before.GoesHome(s.card.Card) && !first.twinIsFree() {
			return claim{kind: advice.LetsFollowHome, target: s.card}, i
		}
	}
	return claim{}, 0
}

// ownPayoff finds what a move gains by itself.
func ownPayoff(steps []step) (claim, int) {
	switch s := steps[0]; {
	case s.emptiesReserve():
		return claim{kind: advice.FreesReserve}, 0
	case !s.before.Irreversible(s.Move) || s.waives():
		return claim{}, 0
	case s.index == 0:
		return claim{kind: advice.EmptiesPile, pile: s.From}, 0
	case s.goesHome():
		return whyHome(s), 0
	default:
		return claim{kind: advice.Uncovers, target: s.uncovered}, 0
	}
}

// whyHome says why a card that is not safe can be spared.
func whyHome(s step) claim {
	for _, pile := range rules.Piles() {
		if top := topOf(s.before, pile); pile != s.From && top.Rank() == s.card.Rank() && top.Red() == s.card.Red() {
			return claim{kind: advice.HomeLeavesBase, base: top, pile: pile}
		}
	}
	if len(waitingFor(s.before, s.card.Card)) == 0 {
		return claim{kind: advice.HomeUnwanted}
	}
	return claim{kind: advice.Uncovers, target: s.uncovered}
}

// cardsThat returns the cards in the piles and the reserve that pass a test.
func cardsThat(p rules.Position, pass func(spot) bool) (found []spot) {
	for _, place := range rules.Sources() {
		for index := range p.Cards(place) {
			if at := spotAt(p, place, index); pass(at) {
				found = append(found, at)
			}
		}
	}
	return found
}

// waitingFor returns the cards on the table that could build on base, and have no base yet.
func waitingFor(p rules.Position, base rules.Card) []spot {
	return cardsThat(p, func(at spot) bool { return at.BuildsOn(base) && !at.BuildsOn(spotAt(p, at.place, at.index-1).Card) })
}

// farPayoff finds the first card home that has to wait for the move.
func farPayoff(steps []step) (claim, int) {
	for i, s := range steps {
		if s.card.liesUnder(steps[0].base) {
			break // The move has put more cards on this one, so is not what clears its way.
		} else if s.card != steps[0].card && s.goesHome() && needed(steps[:i+1])[0] {
			return claim{kind: advice.PreparesForHome, target: s.card}, i
		}
	}
	return claim{}, 0
}

// lightensPile finds why part of a run changes piles before a deal, which will
// pin it where it lies: the pile that it leaves hides a card that is wanted sooner.
func lightensPile(steps []step) (claim, int) {
	s := steps[0]
	if len(s.before.Stock) == 0 || !s.To.IsPile() {
		return claim{}, 0
	}
	here, there := lowestBuried(s.before, s.From), lowestBuried(s.before, s.To)
	if here.Card == 0 || there.Card != 0 && there.Rank() <= here.Rank() {
		return claim{}, 0
	}
	return claim{kind: advice.LightensPile, target: here}, 0
}

// lowestBuried returns the lowest card under a pile's run, or no card.
func lowestBuried(p rules.Position, pile rules.Place) spot {
	return lowestOf(p, pile, p.RunStart(pile))
}

// lowestOf returns the lowest of so many cards at the bottom of a pile, or no card. A card in the stock lies over none.
func lowestOf(p rules.Position, pile rules.Place, count int) spot {
	cards := p.Cards(pile)[:min(count, len(p.Cards(pile)))]
	if len(cards) == 0 {
		return spot{}
	}
	return spotAt(p, pile, slices.Index(cards, slices.Min(cards)))
}

// whyDeal says that there is nothing else to do, or what is kept by not doing it.
func whyDeal(p rules.Position) claim {
	left := obvious.Moves(p)
	if len(left) == 0 {
		return claim{kind: advice.DealNothingLeft}
	}
	switch s := stepOf(p, left[0]); {
	case s.takesSpace():
		return claim{kind: advice.DealKeepsSpace, pile: s.To}
	case !s.goesHome():
		return claim{kind: advice.DealKeepsOpen, card: s.card, target: cmp.Or(lowestBuried(s.before, s.To), s.base)}
	case hasBuilders(s.before, s.card.Card):
		return claim{kind: advice.DealKeepsBase, card: s.card}
	}
	return claim{kind: advice.JustDeals}
}

// hasBuilders reports whether some card that is not yet home may need to build on base.
func hasBuilders(p rules.Position, base rules.Card) bool {
	for suit, tops := range p.Foundations {
		if rules.Suit(suit).Red() != base.Red() && tops[1] < base.Rank()-1 {
			return !solve.Safe(p, base)
		}
	}
	return false
}
