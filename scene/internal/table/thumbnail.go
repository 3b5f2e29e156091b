package table

import (
	"image/color"

	"milligan/rules"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// The inks of a picture too small for ranks and suits.
var (
	redInk   = color.RGBA{200, 40, 52, 255}
	blackInk = color.RGBA{40, 40, 52, 255}
)

// DrawThumbnail draws a position in a rectangle of about 64x48 to 96x64: each
// foundation filled as far as it is built, and each card of a pile as a line
// of its colour. It needs no atlas, and one quad for each card on the table.
func DrawThumbnail(c *paint.Canvas, p rules.Position, r geom.Rect) {
	c.Box(r, 5, c.Palette.Table)
	r = r.Inset(3, 3)
	pitch := r.W / (rules.PileCount + 1)
	card := geom.XY(pitch-1, pitch*1.25)
	column := func(i int, y float64) geom.Rect { return geom.At(geom.XY(r.X+float64(i)*pitch+0.5, y), card) }

	drawGauge(c, column(0, r.Y), float64(p.DealsLeft())/rules.DealCount, c.Palette.Accent)
	for i := range rules.PileCount {
		drawGauge(c, column(i+1, r.Y), float64(p.Foundations[i/2][i%2])/float64(rules.King), paint.Paper)
	}
	top := r.Y + card.Y + 2
	drawSmallPile(c, p.Reserve, column(0, top), r.Bottom())
	for i, pile := range p.Piles {
		drawSmallPile(c, pile, column(i+1, top), r.Bottom())
	}
}

// drawGauge fills a share of a place from the bottom up.
func drawGauge(c *paint.Canvas, place geom.Rect, share float64, colour color.RGBA) {
	c.Box(place, 0, paint.Fade(paint.Grey(0), 0.3))
	c.Box(geom.XYWH(place.X, place.Bottom()-place.H*share, place.W, place.H*share), 0, colour)
}

func drawSmallPile(c *paint.Canvas, cards []rules.Card, first geom.Rect, bottom float64) {
	if len(cards) == 0 {
		return
	}
	step := min(first.W*0.4, (bottom-first.Bottom())/float64(max(len(cards)-1, 1)))
	c.Box(geom.XYWH(first.X, first.Y, first.W, first.H+step*float64(len(cards)-1)), 0, paint.Paper)
	for i, card := range cards {
		ink := blackInk
		if card.Red() {
			ink = redInk
		}
		c.Box(geom.XYWH(first.X+1, first.Y+1+float64(i)*step, first.W-2, max(step*0.55, 1/c.Scale())), 0, ink)
	}
}
