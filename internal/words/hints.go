package words

import (
	"milligan/internal/coach/advice"
	"milligan/solve"
)

// How far a hint can be trusted.
const (
	hintOdd     Message = "An odd move, but with what the stock holds no win was found after the usual ones"
	hintFair    Message = "Chosen without peeking at the stock, so not a sure win"
	hintLost    Message = "This position cannot be won, so this is only a best try"
	hintUnknown Message = "No win was found from here, so this is only a best try"
)

// Caveat says how far a hint can be trusted, and "" for a usual move that is proved to win.
func (l Language) Caveat(h advice.Hint) string {
	switch {
	case h.Odd:
		return l.Say(hintOdd)
	case h.Fair:
		return l.Say(hintFair)
	case h.Verdict == solve.Lost && len(h.Plan) == 0:
		return l.Say(PositionCannotBeWon)
	case h.Verdict == solve.Lost:
		return l.Say(hintLost)
	case h.Verdict == solve.Unknown && len(h.Plan) > 0:
		return l.Say(hintUnknown)
	}
	return ""
}
