package table

import (
	"slices"
	"time"

	"milligan/rules"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/table/motion"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// drawing is a view being drawn on a canvas, at one moment. It changes nothing in the view.
type drawing struct {
	*paint.Canvas
	*view
	deck *paint.Deck
	now  time.Duration
}

func (d drawing) table(cards []motion.Placed, drawControls func()) {
	resting, raised := cards, cards[:0]
	if first := slices.IndexFunc(cards, func(p motion.Placed) bool { return p.Raised }); first >= 0 {
		resting, raised = cards[:first], cards[first:]
	}
	d.reserve()
	d.places()
	d.cards(resting)
	d.buriedRuns(resting)
	d.dealsLeft()
	d.pileNumbers()
	if marks := d.highlights(d.now); d.open == spreadPanel {
		d.spreadPile(raised, marks, drawControls)
	} else {
		d.marks(marks)
		drawControls()
		d.arrows() // one from the nearest pile to the foundations may cut a dock's corner
		d.cards(raised)
	}
	d.cursorRing()
	onStock := d.hand.doing == pointing && d.hand.points(d.now) && d.hand.spot.Place == rules.Stock
	if d.open == stockPanel || onStock && len(d.board.Position.Stock) > 0 {
		d.remaining()
	}
}

// arrows draws the moves that are shown, and a foundation's label, unless cards are in the hand.
func (d drawing) arrows() {
	switch {
	case d.hand.hasCards():
		return
	case d.advice.showPlayed:
		d.review()
	case len(d.advice.moves) > 0:
		d.plan()
	}
	d.clickArrow()
	d.wantedLabel()
}

// spreadPile dims all but the spread pile and the cards that are marked.
func (d drawing) spreadPile(raised []motion.Placed, marks []highlight, drawControls func()) {
	d.Box(geom.At(geom.Pt{}, d.board.Size), 0, paint.Fade(paint.Grey(0), 0.5))
	var inside []highlight
	for _, m := range marks {
		if d.isSpread(m.spot) {
			inside = append(inside, m)
			continue
		}
		if card := d.board.CardAt(m.spot); card != 0 {
			d.Clip(d.showing(m.spot))
			d.Sprite(d.deck, d.deck.Face(card), d.rect(m.spot), 0, paint.Grey(1))
			d.Unclip()
		}
		d.marks([]highlight{m})
	}
	drawControls()
	drawPanel(d.Canvas, d.spread.Panel)
	d.cards(raised)
	d.buriedRuns(raised)
	d.marks(inside)
}

func (d drawing) marks(marks []highlight) {
	for _, m := range marks {
		if m.mark == hintMark {
			m.mark.draw(d.Canvas, d.runOutline(m.spot))
		} else {
			m.mark.draw(d.Canvas, d.showing(m.spot))
		}
	}
}

// runOutline returns the outline of a card with those that it would take along,
// or of the card alone in a spread or if it is buried.
func (d drawing) runOutline(s layout.Spot) geom.Rect {
	if d.isSpread(s) || d.board.Buried(s) || s.Place == rules.Foundation {
		return d.showing(s)
	}
	return d.rect(s).Union(d.rect(d.board.Top(s.Place)))
}

func (d drawing) cursorRing() {
	if d.cursor == nil {
		return
	}
	r := d.runOutline(*d.cursor)
	switch {
	case d.hand.has(*d.cursor):
		r = geom.Around(r.Add(d.inHand(*d.cursor).Sub(r.Corner())).Centre(), r.Size().Add(d.board.Card.Mul(liftGrowth)))
	case d.hand.hasCards() && d.cursor.Place == rules.Foundation:
		r = d.board.Extent(rules.Foundation)
	}
	// It stands off from the card, where no mark is.
	r = r.Inset(-4, -4)
	drawRing(d.Canvas, r, 2.5, d.Palette.Text)
}
