package words

import "milligan/internal/coach/advice"

// The moments of a review.
const (
	turnMistake       Message = "Move {number} lost the game"
	turnLuck          Message = "Bad luck: no move in sight was clearly better than move {number}, but the order of the stock went against it"
	turnLuckInRange   Message = "Probably bad luck: the game was lost somewhere from move {first} to move {last}, but no clear mistake was found in any of those moves"
	turnSlipInRange   Message = "The game was lost somewhere from move {first} to move {last}, perhaps by the slip at move {slip}. No move in sight was clearly better than move {first}."
	turnCloseCall     Message = "Move {number} was a close call, but with this stock it lost the game"
	turnUnproved      Message = "Move {number} may have lost the game: there was a win before it, and none was found after it"
	momentSlip        Message = "Move {number} cut the chance of winning from {before} to {after}"
	momentUnluckyDeal Message = "An unlucky deal at move {number} cut the chance of winning from {before} to {after}"
	momentOnlyMove    Message = "Well found! Move {number} was the only one of {ways, plural, one {# way} other {# ways}} forward that wins"
)

// Loss says what a move cost and why an ending is lost, as far as either is known.
func (l Language) Loss(loss advice.Loss) string { return l.Reasons(loss.Reasons) }

// Better says what to do in place of a move, and "" if there is no better line.
func (l Language) Better(line advice.Line) string { return l.Reasons(line.Plan) }

// Reasons puts some reasons into sentences.
func (l Language) Reasons(reasons []advice.Reason) string {
	var said []string
	for _, r := range reasons {
		said = append(said, l.Why(r))
	}
	return Sentences(said...)
}

// Moment says what a move of a reviewed game did, without giving away a better one.
func (l Language) Moment(m advice.Moment) string {
	switch {
	case m.Excused && m.Kind == advice.Luck:
		return l.Say(turnLuck, m.Index+1)
	case m.LaterSlip > 0:
		return l.Say(turnSlipInRange, m.Index+1, m.LostBy, m.LaterSlip+1)
	case m.Excused:
		return l.Say(turnLuckInRange, m.Index+1, m.LostBy)
	case m.Kind == advice.Mistake:
		return l.Say(turnMistake, m.Index+1)
	case m.Kind == advice.Luck:
		return l.Say(turnCloseCall, m.Index+1)
	case m.Kind == advice.Slip:
		return l.Say(momentSlip, m.Index+1, l.Percent(m.From), l.Percent(m.To))
	case m.Kind == advice.UnluckyDeal:
		return l.Say(momentUnluckyDeal, m.Index+1, l.Percent(m.From), l.Percent(m.To))
	case m.Kind == advice.OnlyMove:
		return l.Say(momentOnlyMove, m.Index+1, len(m.Losing)+1)
	}
	return l.Say(turnUnproved, m.Index+1)
}

// Explanation returns all that a review says of a moment once its answer is known:
// what the move did, why it loses, and what was better.
func (l Language) Explanation(m advice.Moment) string {
	return Sentences(l.Moment(m), l.Loss(m.Loss), l.Better(m.Better))
}
