package words

import (
	"milligan/internal/coach/advice"
)

// A replay.
const (
	ReplayPlay    Message = "a replay|Play"
	ReplayPause   Message = "Pause"
	ReplayBack    Message = "one move in a replay|Back"
	ReplayForward Message = "one move in a replay|Forward"
	ReplayPlace   Message = "Move {move} of {moves}"
	ReplayAfter   Message = "After {moves, plural, one {# move} other {# moves}}"
	ReplayNext    Message = "Next: {move}"
	ReplayEnd     Message = "This is where the game stands"
	ReplayAllHome Message = "Every card is home"
	ShowMeAbout   Message = "This is one way to win. Your own game stays as it was."
	ShowMeReturn  Message = "My game"
)

// A review.
const (
	ReviewKeyMove       Message = "Key move"
	ReviewNextKeyMove   Message = "Next key move"
	ReviewShowMe        Message = "the answer|Show me"
	ReviewSkip          Message = "Skip"
	ReviewBetterMove    Message = "Better move"
	ReviewGoOn          Message = "Go on"
	ReviewLesson        Message = "Lesson"
	ReviewRewind        Message = "Rewind my game"
	ShowWhy             Message = "Show why"
	GotIt               Message = "Got it"
	StockDecided        Message = "The order of the stock decided this game, but one choice cost you most"
	PlayedReading       Message = "The move played: {played}."
	CardInPlace         Message = "the {card} in {place}"
	OutOfReach          Message = "Out of reach: {cards}"
	StuckIsHelp         Message = "Review and Take me back count as help"
	ReviewSeeWin        Message = "See the win"
	ReviewTryFromHere   Message = "Try from here"
	ReviewWorking       Message = "Reviewing the game…"
	ReviewWinnableUntil Message = "The game could still be won before move {number}. Looking further…"
	thatUncovers        Message = "That uncovers the {card}"
	reviewBetterIn      Message = "Better, in {moves, plural, one {# move} other {# moves}}: {reason}"
	reviewBetter        Message = "Better: {reason}"
	ArrowsReading       Message = "The move played: {played}. The better move: {better}."
	ReviewChance        Message = "Chance of winning: {chance}"
	ReviewSmoothWin     Message = "A smooth win: no move cost you 5 points of your chance"
	ReviewOnlyReplay    Message = "You can step through the game, but there are no verdicts or chances"
	ReviewIsHelp        Message = "After a review, a win in this game counts as helped"
)

// Puzzles.
const (
	PuzzlesLoading Message = "Fetching the puzzles…"
	PuzzlesSolved  Message = "{solved} of {all} solved"
	NoSuchPuzzle   Message = "There is no such puzzle. They run from 1 to {last}."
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

// Rule gives a technique's name and its rule.
func (l Language) Rule(t advice.Technique) string {
	return Sentences(l.Technique(t), l.TechniqueRule(t))
}
