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
	case s.card == played.card, played.waives():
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

// hasChoice reports whether a step to a pile could as well go to another, or home.
func (s step) hasChoice() bool {
	return s.To.IsPile() && len(spotAt(s.before, s.From, s.index).takersIn(s.before)) > 1
}

// harmIn says what the played step took from a line's rival and, if that could simply take another
// base or stay on the base that it has, why it does not.
func (played step) harmIn(line []step, rival int) []claim {
	s, left := line[rival], played.after()
	harm := played.harm(s)
	onOtherBase := slices.IndexFunc(line, func(other step) bool {
		base := played.moved(other.base)
		isFree := base.place.IsPile() && base.place != harm.card.place && base == topOf(left, base.place)
		return other.card != s.card && other.base != s.base && isFree && s.card.BuildsOn(base.Card)
	})
	switch under := spotAt(played.before, s.card.place, s.card.index-1); {
	case onOtherBase >= 0 && !s.goesHome():
		return []claim{harm, {kind: advice.OtherBaseWanted, base: played.moved(line[onOtherBase].base), target: played.moved(line[onOtherBase].card)}}
	case s.From.IsPile() && s.splitsRun() && s.uncovered == under:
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

// isOutdone reports whether a short line ends in a gain that the played step does not get too,
// and its rival leads to more. The played step is followed by obvious moves: by those
// alone, after each of them in turn, and after as many of the line's moves as can be made.
func (played step) isOutdone(line []step, rival int) bool {
	lead, gain := len(gainsOf(line, rival)), last(line)
	if played.goesHome() != line[rival].goesHome() {
		lead++ // The rival's own move is a gain, as the played one can wait.
	}
	tries := [][]rules.Move{nil}
	for _, s := range line {
		tries[0] = append(tries[0], s.Move)
	}
	for _, m := range obvious.Moves(played.after()) {
		tries = append(tries, []rules.Move{m})
	}
	return len(line) <= nearGain && !slices.ContainsFunc(tries, func(try []rules.Move) bool {
		own := played.playedOut(try)
		return len(gainsOf(own, 0)) >= lead || slices.ContainsFunc(own, gain.isMatchedBy)
	})
}

// isMatchedBy reports whether a step of another line gains as much. Either twin will do.
func (s step) isMatchedBy(other step) bool {
	return other.card.Card == s.card.Card && (other.goesHome() || !s.goesHome())
}

// playedOut returns the step, those of some moves that can follow it, and then obvious moves while there are any.
func (played step) playedOut(try []rules.Move) []step {
	p, moves := played.after(), []rules.Move{played.Move}
	play := func(m rules.Move) {
		if next, err := p.Apply(m); err == nil {
			p, moves = next, append(moves, m)
		}
	}
	for _, m := range try {
		play(m)
	}
	for left := obvious.Moves(p); len(left) > 0; left = obvious.Moves(p) {
		play(left[0])
	}
	return trace(played.before, moves)
}
