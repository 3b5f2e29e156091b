package table

import (
	"slices"

	"milligan/rules"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui/geom"
	"milligan/solve"
)

// Intent is what an input asks for. The zero Intent asks for nothing.
type Intent struct {
	Move     *rules.Move
	SendHome bool       // send the safe cards home; there is at least one
	Refusal  error      // why there is no move
	Note     string     // something to tell the player
	Picked   bool       // cards were picked up
	Held     rules.Card // its ways out were shown or read
	Reading  string     // what a screen reader should say

	refused layout.Spot // the lowest of the cards that the Refusal is about
}

// HomeByHand reports whether the player is sending one card home.
func (i Intent) HomeByHand() bool { return i.Move != nil && i.Move.To == rules.Foundation }

// mover has what the pointer and the keyboard share: what it means to click on a
// spot, and to put the hand's cards down.
type mover struct{ *view }

// ask empties the hand, and turns the rules' answer about the cards at a spot into an Intent.
func (m mover) ask(from layout.Spot, move rules.Move, refusal error) Intent {
	m.hand = hand{}
	switch {
	case m.options.ReadOnly:
		return Intent{}
	case refusal != nil:
		return Intent{Refusal: refusal, refused: from}
	}
	return Intent{Move: &move}
}

// click is what a tap or Enter on a spot asks for.
func (m mover) click(s layout.Spot) Intent {
	switch {
	case s.Place == rules.Foundation && m.hintGoesHome():
		return m.ask(s, m.advice.moves[0], nil)
	case s.Place == rules.Foundation && m.canSendHome():
		return Intent{SendHome: true}
	case s.Place == rules.Foundation, s.Place.IsSource() && m.board.CardAt(s) == 0:
		return m.explain(s)
	}
	move, err := m.clickMove(s)
	return m.ask(s, move, err)
}

// clickMove returns the move that a click on a card or the stock makes.
func (m mover) clickMove(s layout.Spot) (rules.Move, error) {
	switch {
	case s.Place == rules.Stock:
		_, err := m.board.Position.Apply(rules.Deal())
		return rules.Deal(), err
	case m.hinted(s):
		return m.advice.moves[0], nil
	}
	return m.board.Position.Click(s.Place, s.Index)
}

func (m mover) putDown(to rules.Place) Intent {
	move, err := m.dropMove(to)
	return m.ask(m.hand.spot, move, err)
}

// dropMove returns the move that putting the hand down on a place makes. A pile
// takes the part that fits, which may start a card or two lower if the finger
// slipped.
func (m mover) dropMove(to rules.Place) (rules.Move, error) {
	from, p := m.hand.spot, m.board.Position
	if to.IsPile() {
		part := m.board.Source(rules.Move{From: from.Place, To: to})
		if part.Within(from) || slices.Contains(m.hand.press.slips, part) {
			if move, err := p.Drop(part.Place, part.Index, to); err == nil {
				return move, nil
			}
		}
	}
	return p.Drop(from.Place, from.Index, to)
}

func (m mover) fits(to rules.Place) bool {
	_, err := m.dropMove(to)
	return err == nil
}

// aim returns where the dragged cards would go if let go of now.
func (m mover) aim() (rules.Place, bool) {
	if m.hand.doing != dragging {
		return 0, false
	}
	card := geom.At(m.inHand(m.hand.spot), m.board.Card)
	return m.board.Aim(m.hand.spot.Place, card, m.hand.press.at, m.fits)
}

func (m mover) hintGoesHome() bool {
	return len(m.advice.moves) > 0 && m.advice.moves[0].To == rules.Foundation && !m.options.ReadOnly
}

func (m mover) canSendHome() bool {
	_, found := solve.SafeMove(m.board.Position)
	return found && !m.options.ReadOnly
}

// openStock shows the cards still to come, if there are any.
func (m mover) openStock() Intent {
	if len(m.board.Position.Stock) == 0 {
		return Intent{Note: m.reader().remaining()}
	}
	m.open = stockOpen
	return Intent{Reading: m.reader().remaining()}
}
