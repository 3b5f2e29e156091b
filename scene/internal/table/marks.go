package table

import (
	"image/color"
	"time"

	"milligan/rules"
	"milligan/scene/internal/layout"
)

// mark is a highlight on a card or an empty place. Later ones outrank earlier.
type mark uint8

const (
	unmarked mark = iota
	twinMark      // the other copy of the card pointed at
	baseMark      // a card it can build on, or a legal place for the hand
	aimMark       // where the hand would drop
	hintMark
)

func (m mark) colour() color.RGBA {
	switch m {
	case twinMark:
		return color.RGBA{90, 170, 255, 255}
	case baseMark:
		return color.RGBA{80, 235, 150, 255}
	}
	return color.RGBA{255, 200, 60, 255}
}

// marks returns what is highlighted. An empty place is marked at its index 0.
func (t *Table) marks(now time.Duration) map[layout.Spot]mark {
	marks := map[layout.Spot]mark{}
	if t.hand != nil {
		t.markTargets(marks)
		return marks
	}
	if t.pointed.spot != nil && !t.pointed.waiting(now) {
		t.markRelatives(marks, *t.pointed.spot)
	} else if t.cursor != nil {
		t.markRelatives(marks, *t.cursor)
	}
	if t.hint != nil {
		for s := t.hint.from; s.Index <= t.board.Top(s.Place).Index; s.Index++ {
			marks[s] = hintMark
		}
		if !t.hint.move.IsDeal() {
			marks[t.hintTarget()] = baseMark
		}
	}
	return marks
}

func (t *Table) markTargets(marks map[layout.Spot]mark) {
	from := t.hand.from
	aim, aiming := t.dropTarget()
	for to := range rules.Foundation + 1 {
		if _, err := t.board.Position.Drop(from.Place, from.Index, to); err != nil {
			continue
		}
		spot := t.board.Landing(t.cardAt(from), to)
		if marks[spot] = baseMark; aiming && to == aim {
			marks[spot] = aimMark
		}
	}
}

// markRelatives marks a card's twin and the cards it can build on, covered or not.
func (t *Table) markRelatives(marks map[layout.Spot]mark, of layout.Spot) {
	card := t.cardAt(of)
	if card == 0 {
		return
	}
	for spot, other := range t.board.Cards() {
		switch {
		case spot == of || spot.Place == rules.Stock:
		case other == card:
			marks[spot] = twinMark
		case spot.Place.IsPile() && card.BuildsOn(other):
			marks[spot] = baseMark
		}
	}
}
