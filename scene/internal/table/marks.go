package table

import (
	"slices"
	"time"

	"milligan/rules"
	"milligan/scene/internal/table/layout"
)

// mark is a way of picking out a card or an empty place. Each has one meaning.
type mark uint8

const (
	twinMark     mark = iota // the other copy of the card pointed at
	baseMark                 // a card or place that it needs, but cannot reach yet
	wantedMark               // the next card for the foundation pointed at
	fitMark                  // a place where the cards can go now
	aimMark                  // the one of those that letting go would choose
	hintMark                 // the cards of the advised move
	trappedMark              // the card that an explanation is about
	blockingMark             // a card in its way
)

// highlight is a mark on the card at a spot. An empty place is marked at its index 0.
type highlight struct {
	spot layout.Spot
	mark mark
}

// highlights returns what is marked, in the order to draw it.
func (v *view) highlights(now time.Duration) []highlight {
	var list []highlight
	for _, role := range [...]Role{Blocking, Needed, Trapped} {
		for _, m := range v.advice.Cards {
			if m.Role == role {
				list = append(list, m.highlight(&v.board))
			}
		}
	}
	spot, pointed := v.pointedAt(now)
	switch {
	case v.hand.hasCards():
		spot, pointed = v.hand.spot, true
		list = append(list, targets(mover{v})...)
	case pointed && spot.Place == rules.Foundation:
		for _, wanted := range wantedSpots(&v.board, spot.Slot()) {
			list = append(list, highlight{wanted, wantedMark})
		}
	case pointed && v.board.CardAt(spot) != 0 && !v.hinted(spot):
		list = slices.Concat(list, twins(&v.board, spot), bases(&v.board, spot))
	}
	if pointed && spot.Place == rules.Reserve {
		for _, base := range wayBack(&v.board) {
			if !slices.ContainsFunc(list, func(h highlight) bool { return h.spot == base.spot }) {
				list = append(list, base)
			}
		}
	}
	if hint, ok := v.hintSpot(); ok && !v.hand.hasCards() {
		list = append(list, highlight{hint, hintMark})
	}
	return list
}

// targets marks where the cards in the hand can go.
func targets(m mover) []highlight {
	var list []highlight
	aim, aiming := m.aim()
	for _, to := range rules.Places() {
		if !m.fits(to) {
			continue
		}
		h := highlight{m.board.Landing(m.board.CardAt(m.hand.spot), to), fitMark}
		if aiming && to == aim {
			h.mark = aimMark
		}
		list = append(list, h)
	}
	return list
}

// twins marks the other copy of a card, if it is in sight.
func twins(b *layout.Board, of layout.Spot) []highlight {
	card := b.CardAt(of)
	for spot, other := range b.Cards() {
		if other == card && spot != of && (spot.Place.IsSource() || spot.Place == rules.Foundation && spot == b.FoundationTop(spot.Slot())) {
			return []highlight{{spot, twinMark}}
		}
	}
	return nil
}

// bases marks the cards that a card builds on, covered or not, and the empty piles that take it.
func bases(b *layout.Board, of layout.Spot) []highlight {
	var list []highlight
	card, beneath := b.CardAt(of), layout.Spot{Place: of.Place, Index: of.Index - 1}
	for _, pile := range rules.Piles() {
		top := b.Top(pile)
		for spot := (layout.Spot{Place: pile}); spot.Index <= top.Index; spot.Index++ {
			takes := spot == top && b.Position.Takes(pile, card)
			switch {
			case takes && pile != of.Place && !b.Buried(of):
				list = append(list, highlight{spot, fitMark})
			case spot != beneath && (takes || card.BuildsOn(b.CardAt(spot))):
				list = append(list, highlight{spot, baseMark})
			}
		}
	}
	return list
}

// wayBack marks the bases of the reserve's first card, which must leave for the reserve to be free.
func wayBack(b *layout.Board) []highlight {
	if len(b.Position.Reserve) == 0 {
		return nil
	}
	return bases(b, layout.Spot{Place: rules.Reserve})
}

// wantedSpots returns where the copies of a foundation's next card are. One
// that is in the stock is given as the stock's top, which keeps the order secret.
func wantedSpots(b *layout.Board, slot int) []layout.Spot {
	var spots []layout.Spot
	wanted := b.Wanted(slot)
	for spot, card := range b.Cards() {
		if spot.Place == rules.Stock {
			spot = b.Top(rules.Stock)
		}
		if card == wanted && spot.Place != rules.Foundation && !slices.Contains(spots, spot) {
			spots = append(spots, spot)
		}
	}
	return spots
}
