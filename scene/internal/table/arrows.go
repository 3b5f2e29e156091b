package table

import (
	"image/color"
	"math"
	"strconv"
	"time"

	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/motion"
	"milligan/scene/internal/paint"
	"milligan/sprites"
)

// An arrow is always a move: gold for advice, red and broken for a mistake,
// and white for one that is neither.
var (
	mistakeColour = color.RGBA{255, 105, 90, 255}
	plainColour   = color.RGBA{255, 255, 255, 255}
	edgeColour    = color.RGBA{28, 22, 16, 255} // sets a line off from both cards and cloth
)

// How far an arrow sags, as a share of its length. A mistake's sags more, so
// that two from one card part at once.
const usualSag, mistakeSag = 0.14, 0.42

// arrow is a curve from a card to where it goes.
type arrow struct {
	from, control, to geom.Pt
	width             float64
	colour            color.RGBA
	broken            bool
}

// arrowFor returns a journey's arrow.
func (t *Table) arrowFor(j journey, colour color.RGBA, sag float64) arrow {
	// On a covered card, the right of the middle is clear of rank and suit at every size.
	anchor := func(r geom.Rect) geom.Pt { return geom.XY(r.X+r.W*0.56, r.Y+r.H*0.55) }
	a := arrow{from: anchor(j.from), to: anchor(j.to), width: geom.Clamp(t.board.Card.X*0.065, 3.5, 7), colour: colour}
	if j.cards == nil { // a deal has no length, and its badge keeps clear of the stock's number
		a.from = geom.XY(j.from.Centre().X, j.from.Bottom()-4)
		a.control, a.to = a.from, a.from
		return a
	}
	aside := a.to.Sub(a.from).Turned().Mul(sag)
	// It sags, unless that would take it across the messages under the foundations.
	arches := t.board.Shape == layout.Short && !t.board.Cloth.Has(a.to)
	if arches != (aside.Y < 0) {
		aside = aside.Mul(-1)
	}
	a.control = a.from.Lerp(a.to, 0.5).Add(aside)
	a.control.Y = geom.Clamp(a.control.Y, t.board.Safe.Y, t.board.Cloth.Bottom())
	return a
}

func (a arrow) at(t float64) geom.Pt {
	return a.from.Lerp(a.control, t).Lerp(a.control.Lerp(a.to, t), t)
}

func (a arrow) draw(c *paint.Canvas) {
	const edge = 1.25
	length, head := a.to.Sub(a.from).Len(), a.width*3.4
	if length < head {
		return
	}
	neck := 1 - head/(2*a.to.Sub(a.control).Len()) // near its end, the curve covers twice that side
	base := a.to.Toward(a.at(neck), head)
	a.drawShaft(c, neck, edge, edgeColour)
	c.Arrowhead(base.Toward(a.to, -edge), a.to.Toward(base, -2.2*edge), edgeColour)
	a.drawShaft(c, neck, 0, a.colour)
	c.Arrowhead(base, a.to, a.colour)
}

func (a arrow) drawShaft(c *paint.Canvas, end, edge float64, colour color.RGBA) {
	pieces := int(a.to.Sub(a.from).Len()/(a.width*1.7)) | 1 // odd, so that a broken line has both ends
	for i := range pieces {
		if a.broken && i%2 == 1 {
			continue
		}
		from, to := a.at(end*float64(i)/float64(pieces)), a.at(end*float64(i+1)/float64(pieces))
		overlap := 0.1 // closes the outside of the bend; more would show as beads
		if a.broken || i == 0 {
			overlap += edge
		}
		c.Line(from.Toward(to, -overlap), to.Toward(from, -overlap), a.width+2*edge, colour)
	}
}

// drawDisc draws a badge's ground, and returns it.
func (t *Table) drawDisc(c *paint.Canvas, centre geom.Pt, colour color.RGBA) geom.Rect {
	side := math.Round(geom.Clamp(t.board.Card.X*0.3, 19, 28))
	disc := geom.Around(centre, geom.XY(side, side))
	c.Box(disc.Inset(-1.25, -1.25), side, edgeColour)
	c.Box(disc, side, colour)
	return disc
}

// drawAdvice draws a hint's arrow, a plan's numbered ones, or a review's two.
func (t *Table) drawAdvice(c *paint.Canvas, now time.Duration) {
	switch {
	case t.advice.played != nil:
		t.drawReview(c, *t.advice.played)
	case len(t.advice.moves) > 0:
		t.drawPlan(c, now)
	}
}

func (t *Table) drawPlan(c *paint.Canvas, now time.Duration) {
	journeys := t.journeys(t.advice.moves)
	if t.advice.travelling(now) {
		elapsed := now - t.advice.start
		t.drawGhost(c, journeys[int(elapsed/tripTime)%len(journeys)], float64(elapsed%tripTime)/float64(tripTime))
	}
	arrows := make([]arrow, len(journeys))
	for i, j := range journeys {
		arrows[i] = t.arrowFor(j, hintMark.colour(), usualSag)
		arrows[i].draw(c)
	}
	if len(arrows) == 1 {
		return
	}
	for i, a := range arrows {
		disc := t.drawDisc(c, a.from, a.colour)
		c.Text(strconv.Itoa(i+1), disc, paint.Style{Size: math.Round(disc.H * 0.66), Strong: true, Colour: edgeColour, Align: paint.Centre})
	}
}

func (t *Table) drawReview(c *paint.Canvas, played rules.Move) {
	source := t.board.Source(played)
	if len(t.advice.moves) == 0 {
		drawRing(c, t.runOutline(source), 2.5, plainColour)
		t.arrowFor(t.journey(played), plainColour, usualSag).draw(c)
		return
	}
	if !t.hinted(source) {
		drawRing(c, t.runOutline(source), 2.5, mistakeColour)
	}
	wrong := t.arrowFor(t.journey(played), mistakeColour, mistakeSag)
	wrong.broken = true
	wrong.draw(c)
	right := t.arrowFor(t.journey(t.advice.moves[0]), hintMark.colour(), usualSag)
	right.draw(c)
	disc := t.drawDisc(c, wrong.at(0.45), wrong.colour)
	c.Icon(sprites.IconCross, disc.Centre(), disc.W*0.85, edgeColour)
	disc = t.drawDisc(c, right.at(0.45), right.colour)
	c.Icon(sprites.IconCheck, disc.Centre(), disc.W*0.75, edgeColour)
}

// drawClickArrow shows where a click would send the card that is pointed at.
func (t *Table) drawClickArrow(c *paint.Canvas, now time.Duration) {
	if move, ok := t.pointedMove(now); ok {
		a := t.arrowFor(t.journey(move), plainColour, usualSag)
		a.width *= 0.7
		a.draw(c)
	}
}

// drawGhost draws see-through copies of a journey's cards, part of the way there.
func (t *Table) drawGhost(c *paint.Canvas, j journey, progress float64) {
	defer func() { c.Opacity = 1 }()
	b := &t.board
	if j.cards == nil {
		grown := b.Card.X * 0.1 * motion.Ease(progress)
		c.Opacity = 1 - progress
		t.art.part(c, sprites.Glow, j.from.Inset(-grown, -grown), 0, hintMark.colour())
		return
	}
	c.Opacity = 0.85 * geom.Clamp(min(progress*8, (1-progress)*6), 0, 1)
	r := geom.At(j.from.Corner().Lerp(j.landing, motion.Ease(progress/0.75)), b.Card)
	for i, card := range j.cards {
		if i+1 < len(j.cards) { // only the strip, as see-through cards would muddle each other
			c.Clip(geom.XYWH(r.X, r.Y, r.W, b.Index))
		}
		c.Sprite(t.art.deck, t.art.deck.Face(card), r, 0, paint.Grey(1))
		c.Unclip()
		r.Y += b.Index
	}
}
