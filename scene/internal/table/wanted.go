package table

import (
	"slices"
	"time"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/paint"
)

// wantedSpots returns where the copies of a foundation's next card are. One
// that is in the stock is given as the stock's top, which keeps the order secret.
func (t *Table) wantedSpots(slot int) []layout.Spot {
	var spots []layout.Spot
	wanted := t.board.Wanted(slot)
	for spot, card := range t.board.Cards() {
		if spot.Place == rules.Stock {
			spot = t.board.Top(rules.Stock)
		}
		if card == wanted && spot.Place != rules.Foundation && !slices.Contains(spots, spot) {
			spots = append(spots, spot)
		}
	}
	return spots
}

// pointOutWanted marks a foundation's next card until the next press, and says where it is.
func (t *Table) pointOutWanted(s layout.Spot, now time.Duration) Intent {
	t.pointed = pointing{&s, now}
	return Intent{Note: t.describeWanted(s.Slot())}
}

func (t *Table) describeWanted(slot int) string {
	card, spots := t.board.Wanted(slot), t.wantedSpots(slot)
	switch {
	case len(spots) == 0:
		return t.say(words.FoundationComplete)
	case spots[0].Place == rules.Stock:
		return t.say(words.WantedInStock, card)
	case spots[0].Place == spots[len(spots)-1].Place:
		return t.say(words.WantedOnTable, card, spots[0].Place)
	}
	return t.say(words.WantedInTwoPlaces, card, spots[0].Place, spots[1].Place)
}

// drawWantedLabel says, on a foundation that is pointed at, that its next card
// is nowhere on the table.
func (t *Table) drawWantedLabel(c *paint.Canvas, now time.Duration) {
	spot, pointed := t.pointedAt(now)
	if !pointed || spot.Place != rules.Foundation {
		return
	}
	if spots := t.wantedSpots(spot.Slot()); len(spots) == 0 || spots[0].Place != rules.Stock {
		return
	}
	text, style := t.say(words.WantedInStockLabel), paint.Style{Size: 13, Strong: true, Colour: c.Palette.Text, Align: paint.Centre}
	card, safe := t.board.Rect(spot), t.board.Safe
	pill := geom.Around(geom.XY(card.Centre().X, card.Bottom()-15), geom.XY(c.Width(text, style)+18, 24))
	pill.X = geom.Clamp(pill.X, safe.X+2, safe.Right()-2-pill.W)
	c.Box(pill, 12, c.Palette.Panel)
	c.Outline(pill, 12, 1.5, wantedMark.colour())
	c.Text(text, pill, style)
}
