package table

import (
	"slices"
	"time"

	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/gesture"
	"milligan/scene/internal/layout"
)

// fingerReach is how much of a card a fingertip hides, above the touch.
const fingerReach = 30

func (t *Table) drag(g gesture.Gesture, now time.Duration) Intent {
	if t.Dragging() {
		t.hand.pointer = g.At
		return Intent{}
	}
	from := t.press.spot
	if start := t.runStart(from.Place); t.buried(from) && slices.Contains(t.press.slips, start) {
		from = start
	}
	err := t.board.Position.Lift(from.Place, from.Index)
	switch {
	case t.options.ReadOnly, from.Place <= rules.Reserve && t.board.CardAt(from) == 0:
	case err == nil && (t.spread == nil || g.Away): // a shaky tap leaves a spread open
		t.pickUp(from, g)
		return Intent{Picked: true}
	case !g.Away, t.spread != nil, t.remainingOpen, t.stillOnStock(g): // a finger that is only reading may wander
	default:
		t.letGo()
		return t.ask(from, now, rules.Move{}, err)
	}
	return Intent{}
}

func (t *Table) runStart(at rules.Place) layout.Spot {
	return layout.Spot{Place: at, Index: t.board.Position.RunStart(at)}
}

func (t *Table) stillOnStock(g gesture.Gesture) bool {
	return t.press.spot.Place == rules.Stock && t.board.Stock.Has(g.At)
}

func (t *Table) pickUp(from layout.Spot, g gesture.Gesture) {
	grip := t.press.grip
	if g.Touch {
		grip.Y = max(grip.Y, t.board.Index+fingerReach)
	}
	t.spread, t.pointed = nil, pointing{}
	t.hand = &hand{from: from, dragged: true, pointer: g.At, grip: grip}
}

func (t *Table) drop(g gesture.Gesture, now time.Duration) Intent {
	if t.stillOnStock(g) && !t.press.answered {
		return t.tap(g, now) // a hasty tap slides far, and the stock cannot be dragged
	}
	var intent Intent
	if to, aimed := t.aim(); aimed {
		move, err := t.dropMove(to)
		intent = t.ask(t.hand.from, now, move, err)
	}
	t.press, t.hand, t.pointed = nil, nil, pointing{}
	return intent
}

// aim returns where the dragged cards would go if let go of now.
func (t *Table) aim() (rules.Place, bool) {
	if !t.Dragging() {
		return 0, false
	}
	card := geom.At(t.inHand(t.hand.from), t.board.Card)
	return t.board.Aim(t.hand.from.Place, card, t.hand.pointer, t.fits)
}

func (t *Table) fits(to rules.Place) bool {
	_, err := t.dropMove(to)
	return err == nil
}

// dropMove returns the move that putting the hand down on a place makes. A pile
// takes the part that fits, which may start a card or two lower if the finger
// slipped.
func (t *Table) dropMove(to rules.Place) (rules.Move, error) {
	from, p := t.hand.from, t.board.Position
	if to.IsPile() {
		part := t.board.Source(rules.Move{From: from.Place, To: to})
		if part.Within(from) || t.press != nil && slices.Contains(t.press.slips, part) {
			if move, err := p.Drop(part.Place, part.Index, to); err == nil {
				return move, nil
			}
		}
	}
	return p.Drop(from.Place, from.Index, to)
}
