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

// The ground of a spread pile, and of the cards still to come.
const plateRadius, plateBlur = 10, 12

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
	d.dusk(resting)
	d.reserve()
	d.places()
	d.cards(resting)
	d.buriedRuns(resting)
	d.dealsLeft()
	d.pileNumbers()
	d.rings(false)
	if d.open == spreadOpen {
		d.spreadPile(raised, drawControls)
	} else {
		drawControls()
		d.arrows() // one from the nearest pile to the foundations may cut the panel's corner
		d.cards(raised)
	}
	d.cursorRing()
	if d.open == stockOpen {
		d.remaining()
	}
}

// spreadPile draws a pile on its panel, over a darkened table.
func (d drawing) spreadPile(raised []motion.Placed, drawControls func()) {
	d.Box(geom.At(geom.Pt{}, d.board.Size), 0, paint.Fade(paint.Grey(0), 0.5))
	drawControls()
	d.Plate(d.spread.Panel, plateRadius, plateBlur)
	d.cards(raised)
	d.buriedRuns(raised)
	d.rings(true)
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
