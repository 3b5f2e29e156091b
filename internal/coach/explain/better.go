package explain

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// longestPayoff is the most moves that a player can be expected to follow.
const longestPayoff = 14

// Better presents a line that is better than the played move, as far as the payoff
// of its first move. Where that would not show what the played move used up, it goes
// as far as the move that does.
func Better(p rules.Position, played rules.Move, line []rules.Move) advice.Line {
	gain, shown := Aim(p, line)
	better := advice.Line{Moves: line, Payoff: len(shown), Gain: gain}
	steps := trace(p, line[:min(len(line), longestPayoff)])
	switch rival := firstRival(p, played, steps); {
	case line[0].IsDeal() && !played.IsDeal():
		better.Gain = keptByDeal(p, played)
	case rival >= 0 && (len(shown) == 1 || rival >= len(shown) || played.To == rules.Foundation):
		better.Payoff, better.Gain = rival+1, rivalGain(steps[rival])
		better = followedUp(better, rival, steps[rival].before)
	}
	return Walk(p, better)
}

// Walk gives a line from p the steps at which to stop.
func Walk(p rules.Position, line advice.Line) advice.Line {
	line.Steps = nil
	for i, s := range trace(p, line.Moves[:line.Payoff]) {
		if reason, _ := Purpose(s.before, line.Moves[i:line.Payoff]); reason.Telling() && (i < 2 || i == line.Payoff-1) {
			line.Steps = append(line.Steps, advice.Step{Index: i, Reason: reason, Marks: []advice.Mark{spot{s.From, s.index}.mark(advice.Key)}})
		}
	}
	return line
}

// followedUp adds what a line's move, from a position, makes possible, if that can be named and is near.
func followedUp(line advice.Line, move int, from rules.Position) advice.Line {
	follows, plan := Aim(from, line.Moves[move:])
	if end := move + len(plan); follows.Telling() && line.Moves[move].To != rules.Foundation && end <= longestPayoff {
		line.Payoff, line.Follows = max(line.Payoff, end), follows
	}
	return line
}

// WayOn presents a win from an ending, as far as the payoff of its first move.
func WayOn(p rules.Position, win []rules.Move) advice.Line {
	gain, shown := Aim(p, win)
	return Walk(p, advice.Line{Moves: win, Payoff: len(shown), Gain: gain})
}

// Better presents a win that starts with a remedy, as far as the end of that. If that
// is too far to follow, it stops where the remedy has shown what the mistake used up,
// or has made a space.
func (m Mistake) Better(remedy, rest []rules.Move) advice.Line {
	p, win := m.move.before, slices.Concat(remedy, rest)
	steps := trace(p, remedy)
	line := advice.Line{Moves: win, Payoff: len(remedy)}
	rival, waive := m.rival(steps), slices.IndexFunc(steps, step.waives)
	space := slices.IndexFunc(steps, step.makesSpace)
	switch tooFar := len(remedy) > longestPayoff; {
	case tooFar && rival >= 0:
		line.Payoff, line.Gain = rival+1, rivalGain(steps[rival])
	case tooFar && space >= 0:
		line.Payoff, line.Gain = space+1, advice.Reason{Kind: advice.GainsEmptyPile, Card: steps[0].card, Pile: steps[space].From, Count: space + 1}
	case len(p.Reserve) > 0 && len(remedy) == 1:
		line.Gain = advice.Reason{Kind: advice.FreesReserve, Card: steps[0].card}
	case len(p.Reserve) > 0 && m.ReserveLocked:
		line.Gain = advice.Reason{Kind: advice.GainsReserve, Card: steps[0].card, Count: len(remedy)}
	case rival >= 0:
		line.Gain = rivalGain(steps[rival])
		line = followedUp(line, rival, steps[rival].before)
	case waive >= 0:
		line.Gain = advice.Reason{Kind: advice.GainsWayBack, Target: steps[waive].card, Pile: steps[waive].From, Count: len(remedy)}
	default:
		return Better(p, m.move.Move, win)
	}
	return Walk(p, line)
}
