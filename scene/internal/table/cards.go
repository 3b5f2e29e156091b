package table

import (
	"image/color"
	"math"

	"milligan/rules"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/table/motion"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// liftGrowth is how much larger a card is in the hand.
const liftGrowth = 0.06

var (
	buriedTint = color.RGBA{216, 218, 220, 255} // enough to show where the movable run begins, and no more
	dimTint    = color.RGBA{122, 130, 134, 255} // out of the spotlight, a card can still be read
)

// outline returns where a card of that size is drawn: larger when lifted,
// narrower as it turns over, and shorter when flattened.
func outline(p motion.Placed, size geom.Pt) geom.Rect {
	drawn := size.Mul(1 + liftGrowth*p.Lift)
	if 0 < p.Face && p.Face < 1 {
		drawn.X *= max(math.Abs(math.Cos(p.Face*math.Pi)), 0.02)
	}
	r := geom.Around(geom.At(p.At, size).Centre(), drawn)
	r.H *= 1 - p.Flat
	return r
}

func tintOf(p motion.Pose) color.RGBA {
	shaded := paint.Mix(paint.Grey(1), buriedTint, p.Shade)
	return paint.Mix(shaded, dimTint, p.Dim)
}

func (d drawing) part(part sprites.Part, r geom.Rect, angle float64, tint color.RGBA) {
	d.Sprite(d.deck, d.deck.Part(part), r, angle, tint)
}

// dusk darkens the cloth as far as the cards on it are dimmed.
func (d drawing) dusk(cards []motion.Placed) {
	dim := 0.0
	for i := range cards {
		dim = max(dim, cards[i].Dim)
	}
	d.Box(geom.At(geom.Pt{}, d.board.Size), 0, paint.Fade(paint.Grey(0), 0.35*dim))
}

func (d drawing) cards(cards []motion.Placed) {
	// Lifted cards cast their shadows together, so that none falls on a neighbour.
	for _, p := range cards {
		if p.Lift > 0 {
			strength, r := p.Lift, outline(p, d.board.Card)
			if d.hand.has(p.Spot) && p.Spot != d.board.Top(p.Spot.Place) {
				strength *= 0.3 // they overlap, and add up
			}
			d.part(sprites.LiftShadow, r.Add(geom.XY(0.02, 0.06).Mul(r.H*p.Lift)), p.Angle, paint.Fade(paint.Grey(1), strength))
		}
	}
	shadow := d.deck.Part(sprites.Shadow)
	for i, p := range cards {
		if i+1 < len(cards) && cards[i+1].Pose == p.Pose {
			continue // wholly covered, and its shadow would blacken the one above's
		}
		r := outline(p, d.board.Card)
		if p.Spot.Place == rules.Foundation && !p.Raised && d.board.Rect(p.Spot).H < d.board.Card.Y {
			d.Clip(geom.XYWH(r.X, r.Y, r.W, d.board.Rect(p.Spot).H))
		}
		d.Sprite(d.deck, shadow, r, p.Angle, paint.Grey(1))
		if tint := tintOf(p.Pose); p.Face > 0.5 {
			d.Sprite(d.deck, d.deck.Face(p.Card), r, p.Angle, tint)
		} else {
			d.part(sprites.Back, r, p.Angle, tint)
		}
		d.Unclip()
	}
}

var runEdgeColour = color.RGBA{44, 62, 92, 255}

// buriedRuns draws a line round each buried run, so that it reads as one
// thing, and two that touch read as two.
func (d drawing) buriedRuns(cards []motion.Placed) {
	b := &d.board
	width := geom.Clamp(b.Card.X*0.022, 1.5, 2.5)
	for first := 0; first < len(cards); {
		last := first
		for last+1 < len(cards) && continuesBuriedRun(cards[last], cards[last+1]) {
			last++
		}
		if last > first && d.board.Buried(cards[last].Spot) {
			top, bottom := cards[first].At, cards[last].At.Y+d.showing(cards[last].Spot).H
			run := geom.At(top, geom.XY(b.Card.X, bottom-top.Y+width-0.5))
			d.Outline(run, cornerRadius(run), width, paint.Fade(runEdgeColour, cards[last].Shade))
		}
		first = last + 1
	}
}

func continuesBuriedRun(under, over motion.Placed) bool {
	return over.Shade > 0 && over.At.X == under.At.X && over.Card.BuildsOn(under.Card) &&
		over.Spot == layout.Spot{Place: under.Spot.Place, Index: under.Spot.Index + 1}
}
