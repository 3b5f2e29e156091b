package explain

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// A claim is an advice.Reason whose cards are spots. A sentence and its marks are
// both made from it, and so cannot disagree.
type claim struct {
	kind                     advice.Kind
	card, onto, base, target spot
	others                   []spot // the cards that it speaks of as a group
	beside                   spot   // a card that the reader has in mind already, though it is not named
	to, pile                 rules.Place
	moves                    int
}

// about returns a claim that names a card and the place where it lies.
func about(kind advice.Kind, card spot) claim { return claim{kind: kind, card: card, pile: card.place} }

// by returns the claim as one about the move of a step.
func (c claim) by(s step) claim {
	c.card, c.to, c.onto = s.card, s.To, s.base
	return c
}

func (c claim) reason() advice.Reason { return reasonsOf([]claim{c})[0] }

// reasonsOf returns the reasons of claims that are read together.
func reasonsOf(claims []claim) (reasons []advice.Reason) {
	var named []spot
	for _, c := range claims {
		named = append(named, c.beside, c.card, c.onto, c.base, c.target)
		isTwin := func(card spot) bool {
			return named[slices.IndexFunc(named, func(first spot) bool { return first.Card == card.Card })] != card
		}
		reasons = append(reasons, advice.Reason{
			Kind: c.kind, Card: c.card.Card, To: c.to, Onto: c.onto.Card, Base: c.base.Card, Target: c.target.Card, Pile: c.pile, Moves: c.moves,
			Twins: advice.Twins{Card: isTwin(c.card), Onto: isTwin(c.onto), Base: isTwin(c.base), Target: isTwin(c.target)},
		})
	}
	return reasons
}

// marks is a list in which no card is marked twice.
type marks []advice.Mark

func (m marks) with(role advice.Role, cards ...spot) marks {
	for _, at := range cards {
		if at.Card != 0 && at.place != rules.Stock && !slices.ContainsFunc(m, at.hasMark) {
			m = append(m, advice.Mark{Place: at.place, Index: at.index, Role: role})
		}
	}
	return m
}

func (s spot) hasMark(m advice.Mark) bool { return m.Place == s.place && m.Index == s.index }

// keyMarks marks the cards that some advice names.
func keyMarks(claims ...claim) (m marks) {
	for _, c := range claims {
		m = m.with(advice.Key, c.card, c.onto, c.base, c.target)
	}
	return m
}

// lossMarks marks the cards that an account of a loss names. Its last claims say the
// most about a card, so they decide its role.
func lossMarks(claims []claim) (m marks) {
	for _, c := range slices.Backward(claims) {
		m = m.with(advice.Trapped, c.card).with(advice.Needed, c.base).with(advice.Needed, c.others...).with(advice.Blocking, c.target)
	}
	return m
}

// moved returns where a card lies after a step from the position that it lay in.
func (s step) moved(card spot) spot {
	if card.Card == 0 || card.place != s.From || card.index < s.index {
		return card
	}
	if s.goesHome() {
		suit := card.Suit()
		return spot{card.Card, s.To, 2*int(suit) + slices.Index(s.before.Foundations[suit][:], card.Rank()-1)}
	}
	return spot{card.Card, s.To, len(s.before.Cards(s.To)) + card.index - s.index}
}

// lossOf makes the Loss of what a move cost, and what comes of that. Either may be empty.
func lossOf(cost, result []claim) advice.Loss {
	whole := slices.Concat(cost, result)
	reasons := reasonsOf(whole) // A twin stays "the other" from one part to the next.
	parts := []advice.Account{{Reasons: reasons[:len(cost)], Marks: lossMarks(cost)}, {Reasons: reasons[len(cost):], Marks: lossMarks(result)}}
	parts = slices.DeleteFunc(parts, func(part advice.Account) bool { return len(part.Reasons) == 0 })
	return advice.Loss{Reasons: reasons, Marks: lossMarks(whole), Parts: parts}
}
