package words

import "milligan/internal/coach/advice"

const (
	thatUncovers   Message = "That uncovers the {card}"
	reviewBetterIn Message = "Better, in {moves, plural, one {# move} other {# moves}}: {reason}"
	reviewBetter   Message = "Better: {reason}"
)

// Better says what a better line gains, and "" if there is none. It counts the moves,
// as the gain may come from a later one than the first.
func (l Language) Better(line advice.Line) string {
	gain := l.Why(line.Gain)
	switch {
	case gain == "":
		return ""
	case line.Payoff > 1 && line.Gain.Count == 0:
		gain = l.Say(reviewBetterIn, line.Payoff, gain)
	default:
		gain = l.Say(reviewBetter, gain)
	}
	return Sentences(gain, l.follows(line.Follows))
}

// Step says what to do at one of a line's steps, and what for.
func (l Language) Step(s advice.Step) string { return l.Why(s.Reason) }

// follows leaves out the part of a reason that would only say the move again.
func (l Language) follows(r advice.Reason) string {
	saysTheMove := r.Kind == advice.JoinsRuns || r.Kind == advice.BuildsAndOpens || r.Kind == advice.KingTakesSpace
	if saysTheMove && r.Target != 0 {
		return l.Say(thatUncovers, r.Target)
	}
	return l.Why(r)
}
