package table

import (
	"image/color"
	"math"
	"strconv"

	"milligan/scene/internal/table/motion"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// How far an arrow sags, as a share of its length. That of the move that lost sags more, so
// that two from one card part at once.
const usualSag, lostSag = 0.14, 0.42

// How far along its arrow a tick or a cross is, and the least width of its disc.
const badgeAlong, leastBadge = 0.45, 19.0

// arrow is a curve from a card to where it goes.
type arrow struct {
	from, control, to geom.Pt
	width             float64
	colour            color.RGBA
	broken            bool
}

// arrowFor returns a journey's arrow.
func (d drawing) arrowFor(j journey, colour color.RGBA, sag float64) arrow {
	// On a covered card, the right of the middle is clear of rank and suit at every size.
	anchor := func(r geom.Rect) geom.Pt { return geom.XY(r.X+r.W*0.56, r.Y+r.H*0.55) }
	a := arrow{from: anchor(j.from), to: anchor(j.to), width: geom.Clamp(d.board.Card.X*0.065, 3.5, 7), colour: colour}
	if j.cards == nil { // a deal has no length, and its badge keeps clear of the stock's number
		a.from = geom.XY(j.from.Centre().X, j.from.Bottom()-4)
		a.control, a.to = a.from, a.from
		return a
	}
	aside := a.to.Sub(a.from).Turned().Mul(sag)
	// It sags, unless that would take it behind the panel, under foundations at the side.
	arches := !d.board.Cloth.Has(a.to)
	if arches != (aside.Y < 0) {
		aside = aside.Mul(-1)
	}
	a.control = a.from.Lerp(a.to, 0.5).Add(aside)
	// A curve keeps within its three points, so this holds it on the screen.
	a.control.X = geom.Clamp(a.control.X, d.board.Safe.X+leastBadge/2, d.board.Safe.Right()-leastBadge/2)
	a.control.Y = geom.Clamp(a.control.Y, d.board.Safe.Y, d.board.Cloth.Bottom())
	return a.leaving(j.from)
}

// leaving returns the arrow from where it leaves a card, so that it hides no rank.
func (a arrow) leaving(card geom.Rect) arrow {
	const step, most = 0.01, 0.4
	t := 0.0
	for t < most && card.Has(a.at(t+step)) {
		t += step
	}
	a.from, a.control = a.at(t), a.control.Lerp(a.to, t)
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

// disc draws a badge's ground, and returns it.
func (d drawing) disc(centre geom.Pt, colour color.RGBA) geom.Rect {
	side := math.Round(geom.Clamp(d.board.Card.X*0.3, leastBadge, 28))
	disc := geom.Around(centre, geom.XY(side, side))
	d.Box(disc.Inset(-1.25, -1.25), side, edgeColour)
	d.Box(disc, side, colour)
	return disc
}

// arrows draws the move that lost, and the move or moves to make.
func (d drawing) arrows() {
	if !d.showsAdvice() {
		return
	}
	for _, move := range d.advice.lost {
		a := d.arrowFor(journeys(d.board, move)[0], lostColour, lostSag)
		a.broken = true
		a.draw(d.Canvas)
		d.badge(a, sprites.IconCross)
	}
	if len(d.advice.moves) > 0 {
		d.plan()
	}
}

func (d drawing) badge(a arrow, icon sprites.Icon) {
	disc := d.disc(a.at(badgeAlong), a.colour)
	d.Icon(icon, disc.Centre(), disc.W*0.8, edgeColour)
}

// plan draws a hint's arrow, or a plan's numbered ones.
func (d drawing) plan() {
	trips := journeys(d.board, d.advice.moves...)
	if d.advice.Since <= d.now && d.now < d.advice.ghostUntil {
		elapsed := d.now - d.advice.Since
		d.ghost(trips[int(elapsed/tripTime)%len(trips)], float64(elapsed%tripTime)/float64(tripTime))
	}
	arrows := make([]arrow, len(trips))
	for i, j := range trips {
		arrows[i] = d.arrowFor(j, moveColour, usualSag)
		arrows[i].draw(d.Canvas)
	}
	if len(arrows) == 1 {
		if len(d.advice.lost) > 0 {
			d.badge(arrows[0], sprites.IconCheck)
		}
		return
	}
	for i, a := range arrows {
		disc := d.disc(a.from, a.colour)
		d.Text(strconv.Itoa(i+1), disc, paint.Style{Size: math.Round(disc.H * 0.66), Strong: true, Colour: edgeColour, Align: paint.Centre})
	}
}

// ghost draws see-through copies of a journey's cards, part of the way there.
func (d drawing) ghost(j journey, progress float64) {
	defer func() { d.Opacity = 1 }()
	b := &d.board
	if j.cards == nil {
		grown := b.Card.X * 0.1 * motion.Ease(progress)
		d.Opacity = 1 - progress
		d.part(sprites.Glow, j.from.Inset(-grown, -grown), 0, moveColour)
		return
	}
	d.Opacity = 0.85 * geom.Clamp(min(progress*8, (1-progress)*6), 0, 1)
	r := geom.At(j.from.Corner().Lerp(j.landing, motion.Ease(progress/0.75)), b.Card)
	for i, card := range j.cards {
		if i+1 < len(j.cards) { // only the strip, as see-through cards would muddle each other
			d.Clip(geom.XYWH(r.X, r.Y, r.W, b.Index))
		}
		d.Sprite(d.deck, d.deck.Face(card), r, 0, paint.Grey(1))
		d.Unclip()
		r.Y += b.Index
	}
}
