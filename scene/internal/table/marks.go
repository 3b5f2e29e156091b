package table

import (
	"time"

	"milligan/rules"
	"milligan/scene/internal/layout"
)

// mark is a highlight on a card or an empty place. Each has one meaning.
type mark uint8

const (
	twinMark   mark = iota // the other copy of the card pointed at
	baseMark               // a card that it builds on, but cannot reach yet
	wantedMark             // the next card for the foundation pointed at
	fitMark                // a place where the cards can go now
	aimMark                // the one of those that letting go would choose
	hintMark               // the cards of the advised move
)

// marked is a mark on the card at a spot. An empty place is marked at its index 0.
type marked struct {
	spot layout.Spot
	mark mark
}

// marks returns what is highlighted, in the order to draw it.
func (t *Table) marks(now time.Duration) []marked {
	if t.hand != nil {
		return t.targetMarks()
	}
	var marks []marked
	spot, pointed := t.pointedAt(now)
	switch {
	case pointed && spot.Place == rules.Foundation:
		for _, wanted := range t.wantedSpots(spot.Slot()) {
			marks = append(marks, marked{wanted, wantedMark})
		}
	case pointed && t.board.CardAt(spot) != 0 && !t.hinted(spot):
		marks = t.relativeMarks(spot)
	}
	if len(t.advice.moves) > 0 {
		marks = append(marks, marked{t.board.Source(t.advice.moves[0]), hintMark})
	}
	return marks
}

func (t *Table) targetMarks() []marked {
	var marks []marked
	aim, aiming := t.aim()
	for to := range rules.Foundation + 1 {
		if !t.fits(to) {
			continue
		}
		m := marked{t.board.Landing(t.board.CardAt(t.hand.from), to), fitMark}
		if aiming && to == aim {
			m.mark = aimMark
		}
		marks = append(marks, m)
	}
	return marks
}

// relativeMarks marks a card's twin, and the cards that it builds on, covered or not.
func (t *Table) relativeMarks(of layout.Spot) []marked {
	var marks []marked
	card := t.board.CardAt(of)
	beneath := layout.Spot{Place: of.Place, Index: of.Index - 1}
	for spot, other := range t.board.Cards() {
		hidden := spot.Place == rules.Stock || spot.Place == rules.Foundation && spot != t.board.FoundationTop(spot.Slot())
		switch {
		case spot == of || hidden:
		case other == card:
			marks = append(marks, marked{spot, twinMark})
		case !spot.Place.IsPile() || spot == beneath || !card.BuildsOn(other):
		case spot == t.board.Top(spot.Place) && spot.Place != of.Place && !t.buried(of):
			marks = append(marks, marked{spot, fitMark})
		default:
			marks = append(marks, marked{spot, baseMark})
		}
	}
	return marks
}

// pointedMove returns the move that a click, or Enter, on the card pointed at would make.
func (t *Table) pointedMove(now time.Duration) (rules.Move, bool) {
	spot, pointed := t.pointedAt(now)
	clicks := t.options.Autoplay || t.cursor != nil
	if !pointed || !clicks || t.options.ReadOnly || t.board.CardAt(spot) == 0 || t.hinted(spot) {
		return rules.Move{}, false
	}
	move, err := t.clickMove(spot)
	return move, err == nil
}
