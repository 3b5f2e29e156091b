package table

import (
	"image/color"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// There are three marks. The move to make is a whole gold arrow, the move that lost
// is a broken red one with a cross, and a card that is named has a blue ring.
// A drag borrows the ring for where it fits, in gold for where it is aimed.
var (
	moveColour  = color.RGBA{255, 200, 60, 255}
	lostColour  = color.RGBA{255, 105, 90, 255}
	namedColour = color.RGBA{110, 205, 255, 255}
	edgeColour  = color.RGBA{28, 22, 16, 255} // sets a line off from both cards and cloth
)

// marks returns the cards that are being spoken of.
func (v *view) marks() []advice.Mark {
	if v.open == answerOpen {
		return v.answer.marks
	}
	return v.advice.Marks
}

// spotOf returns where a mark lies. One past the end of a pile is on its top card, or its empty place.
func (v *view) spotOf(m advice.Mark) layout.Spot {
	spot := layout.Spot{Place: m.Place, Index: m.Index}
	switch {
	case m.Place == rules.Foundation:
		return v.board.FoundationTop(m.Index)
	case v.board.CardAt(spot) == 0:
		return v.board.Top(m.Place)
	}
	return spot
}

// showsAdvice reports whether the coach's marks are drawn. They give way to what the player is doing.
func (v *view) showsAdvice() bool { return !v.hand.hasCards() && v.open != answerOpen }

// spotlight returns the cards that stay bright while the rest are dimmed, or
// none if nothing is dimmed.
func (v *view) spotlight() (lit []layout.Spot) {
	if v.hand.hasCards() {
		return nil
	}
	for _, m := range v.marks() {
		lit = append(lit, v.spotOf(m))
	}
	if lit == nil {
		return nil
	}
	for _, move := range v.shownMoves() {
		from := v.board.Source(move)
		for spot := from; spot.Index <= v.board.Top(from.Place).Index; spot.Index++ {
			lit = append(lit, spot)
		}
		if !move.IsDeal() {
			lit = append(lit, v.board.Landing(v.board.CardAt(from), move.To))
		}
	}
	return lit
}

// shownMoves returns the move that lost and then the first move to make, of those that are drawn.
func (v *view) shownMoves() []rules.Move {
	if !v.showsAdvice() {
		return nil
	}
	return slices.Concat(v.advice.lost, v.advice.moves[:min(len(v.advice.moves), 1)])
}

// rings draws those of the table, or those of its spread pile.
func (d drawing) rings(inSpread bool) {
	if d.hand.hasCards() {
		d.targetRings()
		return
	}
	var ringed []layout.Spot
	ring := func(s layout.Spot, r geom.Rect, weight float64, colour color.RGBA) {
		if d.isSpread(s) == inSpread {
			drawRing(d.Canvas, r, weight*geom.Clamp(r.W*0.04, 2.5, 4), colour)
		}
	}
	for _, move := range d.shownMoves() {
		from, colour := d.board.Source(move), moveColour
		if slices.Contains(d.advice.lost, move) {
			colour = lostColour
		}
		ring(from, d.runOutline(from), 1, colour)
		ringed = append(ringed, from)
	}
	for _, m := range d.marks() {
		switch spot := d.spotOf(m); {
		case slices.ContainsFunc(ringed, spot.Within):
		case m.Role == advice.Blocking: // only left bright, so that it is not taken for a place to go
		case m.Role == advice.Trapped: // the sentence is about it
			ring(spot, d.showing(spot), 1.5, namedColour)
		default:
			ring(spot, d.showing(spot), 0.6, namedColour)
		}
	}
}

// targetRings marks where the cards in the hand can go.
func (d drawing) targetRings() {
	m := mover{d.view}
	aim, aiming := m.aim()
	for _, to := range rules.Places() {
		if !m.fits(to) {
			continue
		}
		r := d.showing(d.board.Landing(d.board.CardAt(d.hand.spot), to))
		if aiming && to == aim {
			drawRing(d.Canvas, r, 6, moveColour)
		} else {
			drawRing(d.Canvas, r, 3, namedColour)
		}
	}
}

func cornerRadius(card geom.Rect) float64 { return geom.Clamp(card.W*0.07, 3.5, 10) }

// drawRing draws a line along the edge of r, mostly outside it.
func drawRing(c *paint.Canvas, r geom.Rect, width float64, colour color.RGBA) {
	radius := cornerRadius(r) + width - 1
	r = r.Inset(1-width, 1-width)
	c.Halo(r, radius, 3*width, paint.Fade(colour, 0.6))
	c.Outline(r.Inset(-1, -1), radius+1, width+2, paint.Fade(edgeColour, 0.8))
	c.Outline(r, radius, width, colour)
}
