package table

import (
	"image/color"
	"math"
	"time"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/motion"
	"milligan/scene/internal/paint"
	"milligan/sprites"
)

// settleTime is how long a new size must last before the cards are drawn again
// for it. Until then the old ones are stretched, so that resizing is smooth.
const settleTime = 120 * time.Millisecond

// liftGrowth is how much larger a card is in the hand.
const liftGrowth = 0.06

// A buried card is dimmed enough to show where the movable run begins, and no
// more. One in a run is a cool grey, and a loose one a warm grey.
var (
	looseTint = color.RGBA{222, 219, 214, 255}
	runTint   = color.RGBA{210, 222, 238, 255}
)

// art is the deck in use, and how to draw one card with it.
type art struct {
	deck    *paint.Deck
	settled time.Duration // when the latest size will have lasted
}

func (a *art) resizing(now time.Duration) bool { return now < a.settled }

func (a *art) refresh(c *paint.Canvas, card geom.Pt, o Options, now time.Duration) {
	if a.deck == nil || !a.resizing(now) {
		a.deck = c.Deck(card, o.FourColour, o.CardBack)
	}
}

func (a *art) part(c *paint.Canvas, part sprites.Part, r geom.Rect, angle float64, tint color.RGBA) {
	c.Sprite(a.deck, a.deck.Part(part), r, angle, tint)
}

// outline returns where a card of that size is drawn: larger when lifted, and
// narrower as it turns over.
func outline(p motion.Placed, size geom.Pt) geom.Rect {
	drawn := size.Mul(1 + liftGrowth*p.Lift)
	drawn.X *= max(math.Abs(math.Cos(p.Face*math.Pi)), 0.02)
	return geom.Around(geom.At(p.At, size).Centre(), drawn)
}

func (a *art) liftShadow(c *paint.Canvas, p motion.Placed, r geom.Rect, strength float64) {
	drop := geom.XY(0.02, 0.06).Mul(r.H * p.Lift)
	a.part(c, sprites.LiftShadow, r.Add(drop), p.Angle, paint.Fade(paint.Grey(1), p.Lift*strength))
}

func (a *art) card(c *paint.Canvas, p motion.Placed, r geom.Rect) {
	cell := a.deck.Part(sprites.Back)
	if p.Face > 0.5 {
		cell = a.deck.Face(p.Card)
	}
	a.part(c, sprites.Shadow, r, p.Angle, paint.Grey(1))
	c.Sprite(a.deck, cell, r, p.Angle, paint.Mix(paint.Grey(1), paint.Mix(looseTint, runTint, p.Run), p.Shade))
}
