package explain

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/obvious"
	"milligan/rules"
)

// A move costs little but the place that it takes: a base, a space, or its turn on
// a foundation. So a better line tells what was wrong with it by giving that place
// to another card, the rival.

// competesWith reports whether a step of another line from the same position gives
// another card what the played one used up. The card that it covered may itself be
// the one, by going home.
func (played step) competesWith(s step) bool {
	switch {
	case s.card == played.card, s.IsDeal(), s.card.place == rules.Stock && s.goesHome(), played.waives():
		return false
	case played.takesSpace():
		return s.freesKing()
	case s.goesHome() && played.goesHome():
		return s.card.Card == played.card.Card && !played.after().GoesHome(s.card.Card)
	case s.goesHome():
		return s.card == played.base
	case played.goesHome():
		return s.base == played.card
	}
	return s.base == played.base
}

// rivalIn returns the index of the step of another line that competes with the played
// one, or -1. It prefers one that has nowhere else to go.
func (played step) rivalIn(line []step) int {
	if i := slices.IndexFunc(line, func(s step) bool { return played.competesWith(s) && !s.hasChoice() }); i >= 0 {
		return i
	}
	return slices.IndexFunc(line, played.competesWith)
}

// strands reports whether a step competes with the played one, and has no other place: at its turn or, unless the played step covers it, straight after that.
func (played step) strands(s step) bool {
	return played.competesWith(s) && !s.hasChoice() && (s.card == played.base || len(played.moved(s.card).takersIn(played.after())) == 0)
}

// hasChoice reports whether a step to a pile could as well go to another, or home.
func (s step) hasChoice() bool { return s.To.IsPile() && len(s.takers()) > 1 }

// takers returns the places that would take a step's card, at its turn.
func (s step) takers() []rules.Place { return spotAt(s.before, s.From, s.index).takersIn(s.before) }

// harmTo says what the played step took from a rival and, if that has a base already, why it cannot stay there.
func (played step) harmTo(rival step) []claim {
	harm, under := played.harm(rival), rival.uncovered
	if rival.From.IsPile() && rival.splitsRun() && under.place == rival.card.place && under.index == rival.card.index-1 { // It lay there from the start.
		return []claim{harm, {kind: advice.MustSplit, card: harm.card, base: played.moved(under)}}
	}
	return []claim{harm}
}

// harm says what the played step took from a rival, in the position after it.
func (played step) harm(rival step) claim {
	c, mover := about(advice.BaseTaken, played.moved(rival.card)), played.moved(played.card)
	switch {
	case played.takesSpace():
		c.kind, c.target = advice.SpaceTaken, mover
	case rival.goesHome() && played.goesHome():
		c.kind = advice.FoundationTaken
	case rival.goesHome():
		c.kind, c.target = advice.Covered, mover
	case played.goesHome():
		c.kind, c.base = advice.BaseSentHome, mover
	default:
		c.base, c.target = played.base, mover
	}
	return c
}

// isShownUp reports whether a line that a player can follow does better than the played step, and does
// not make it on the way to its rival. Any gain of its own is enough if the step is known to be worse.
func (played step) isShownUp(line []step, rival int, isWorse bool) bool {
	spoilsCase := func(s step) bool {
		if card := line[rival].card; s.IsDeal() { // It fills any space, and may bring another base for a rival that it deals.
			return played.takesSpace() || card.place == rules.Stock && len(card.takersIn(s.after())) > 0
		}
		return s.card == played.card && s.base == played.base && s.goesHome() == played.goesHome()
	}
	if len(line) > longestPayoff || slices.ContainsFunc(line[:rival], spoilsCase) {
		return false
	}
	sequels := played.sequels(line)
	return endsInOwnGain(line[rival:], sequels) && (isWorse || played.isOutdone(line, rival, sequels))
}

// endsInOwnGain reports whether a rival's steps end in a gain that no sequel of the played step has. Its own move is one, unless it only splits a run.
func endsInOwnGain(fromRival []step, sequels [][]step) bool {
	if len(fromRival) == 1 {
		return !fromRival[0].splitsRun()
	}
	return !slices.ContainsFunc(slices.Concat(sequels...), last(fromRival).isMatchedBy)
}

// isOutdone reports whether a line is short and has no deal, and its rival leads to more than the played step does in any sequel.
func (played step) isOutdone(line []step, rival int, sequels [][]step) bool {
	lead := len(gainsOf(line, rival))
	if played.goesHome() != line[rival].goesHome() {
		lead++ // The rival's own move is a gain, as the played one can wait.
	}
	leadsAsFar := func(own []step) bool { return len(gainsOf(own, 0)) >= lead }
	return len(line) <= nearGain && !slices.ContainsFunc(line, step.IsDeal) && !slices.ContainsFunc(sequels, leadsAsFar)
}

// isMatchedBy reports whether a step of another line gains as much. Either twin will do.
func (s step) isMatchedBy(other step) bool {
	return other.card.Card == s.card.Card && (other.goesHome() || !s.goesHome())
}

// sequels returns what a player would try after the played step: as much of another line as can be made, or any obvious move.
func (played step) sequels(line []step) [][]step {
	tries := [][]step{played.playedOut(line)}
	for _, m := range obvious.Moves(played.after()) {
		tries = append(tries, played.playedOut([]step{stepOf(played.after(), m)}))
	}
	return tries
}

// playedOut returns the step, those of some others that can follow it, to any base, and then obvious moves while there are any.
func (played step) playedOut(try []step) []step {
	p, moves := played.after(), []rules.Move{played.Move}
	play := func(m rules.Move) { p, moves = after(p, []rules.Move{m}), append(moves, m) }
	for _, s := range try {
		alike := slices.DeleteFunc(p.Legal(), func(m rules.Move) bool {
			return m.From != s.From || m.To != s.To && !(m.To.IsPile() && s.To.IsPile()) || stepOf(p, m).card.Card != s.card.Card
		})
		if len(alike) > 0 {
			play(alike[max(slices.Index(alike, s.Move), 0)])
		}
	}
	for left := obvious.Moves(p); len(left) > 0; left = obvious.Moves(p) {
		play(left[0])
	}
	return traceOn(played.before, moves)
}
