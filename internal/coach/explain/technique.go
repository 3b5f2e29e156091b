package explain

import (
	"cmp"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// Illustrated returns the technique that would have kept a player from a bad move, if
// a better line from the same position shows it at work before its next deal. There is
// none if the move is not legal.
func Illustrated(p rules.Position, played rules.Move, better []rules.Move) advice.Technique {
	if _, err := p.Apply(played); err != nil {
		return ""
	}
	if played.IsDeal() {
		return cmp.Or(Used(p, better)...)
	}
	return stepOf(p, played).illustrated(trace(p, better))
}

func (played step) illustrated(line []step) advice.Technique {
	i := played.rivalIn(line)
	switch {
	case played.waives():
		return advice.WayBack
	case i < 0:
		return ""
	}
	switch rival := line[i]; {
	case played.takesSpace():
		return advice.MakeSpace
	case played.goesHome() && !rival.goesHome():
		return advice.KeepBase
	case played.goesHome():
		return advice.WhichCard
	case rival.goesHome():
		return advice.DigLow
	case rival.splitsRun() && sendsHome(line[i:], rival.uncovered):
		return advice.SplitRun
	case rival.emptiesReserve():
		return advice.WayBack
	case len(gainsOf(line, i)) > 0 || slices.ContainsFunc(line[i:], step.emptiesReserve):
		return advice.WhichCard
	}
	return ""
}

// Used returns the techniques that a line can be seen to use before its next deal,
// in the order in which it does. KeepBase and WhichCard are not among them, as they
// show only against the move that was not played.
func Used(p rules.Position, moves []rules.Move) (used []advice.Technique) {
	line := trace(p, moves)
	for i := range line {
		if t := usedBy(line[i:]); t != "" && !slices.Contains(used, t) {
			used = append(used, t)
		}
	}
	return used
}

// seenAt returns the first technique that is used at one of the steps at which a line stops.
func seenAt(stops []advice.Step, line []step) advice.Technique {
	for _, stop := range stops {
		if t := usedBy(line[stop.Index:]); t != "" {
			return t
		}
	}
	return ""
}

// usedBy returns the technique of a line's first step, if the line shows it pay.
func usedBy(line []step) advice.Technique {
	switch s := line[0]; {
	case s.emptiesReserve(), s.waives() && slices.ContainsFunc(line, step.emptiesReserve):
		return advice.WayBack
	case s.splitsRun() && sendsHome(line, s.uncovered):
		return advice.SplitRun
	case s.freesKing(), s.makesSpace():
		return advice.MakeSpace
	case !s.goesHome() && s.before.GoesHome(s.uncovered.Card) && sendsHome(line, s.uncovered):
		return advice.DigLow
	}
	return ""
}

func sendsHome(line []step, card spot) bool {
	return slices.ContainsFunc(line, func(s step) bool { return s.goesHome() && s.card == card })
}
