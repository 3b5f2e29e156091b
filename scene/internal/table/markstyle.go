package table

import (
	"image/color"
	"math"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

func (m mark) colour() color.RGBA {
	return [...]color.RGBA{
		twinMark:     {70, 160, 255, 255},
		baseMark:     {190, 120, 255, 255},
		wantedMark:   {255, 110, 180, 255},
		fitMark:      {70, 225, 140, 255},
		aimMark:      {70, 225, 140, 255},
		hintMark:     {255, 200, 60, 255},
		trappedMark:  {255, 64, 64, 255},
		blockingMark: {255, 150, 30, 255},
	}[m]
}

// draw marks r. The shapes differ as well as the colours: two lines for a twin,
// a broken one for a base out of reach, corners for a wanted card, and a whole
// one where cards can go. A hint has its arrow. A trapped card is pinched
// between two points, and those in its way have a bar down each side.
func (m mark) draw(c *paint.Canvas, r geom.Rect) {
	width, colour := geom.Clamp(r.W*0.04, 2.5, 4), m.colour()
	c.Box(r, cornerRadius(r), paint.Fade(colour, 0.16))
	switch m {
	case twinMark:
		drawRing(c, r.Inset(-width, -width), width*0.5, colour)
		drawRing(c, r, width*0.5, colour)
	case baseMark:
		drawPieces(c, dashes(r, width), colour)
	case wantedMark:
		drawPieces(c, corners(r, width*1.2), colour)
	case blockingMark:
		bar := geom.XYWH(r.X-width, r.Y, width*1.6, r.H)
		drawPieces(c, []geom.Rect{bar, bar.Add(geom.XY(r.W+width*0.4, 0))}, colour)
	case trappedMark:
		drawRing(c, r, width*1.3, colour)
		drawPinch(c, r, width*4, colour)
	case aimMark:
		c.Box(r, cornerRadius(r), paint.Fade(colour, 0.25))
		drawRing(c, r.Inset(-width, -width), width, plainColour)
		drawRing(c, r, width, colour)
	default:
		drawRing(c, r, width, colour)
	}
}

func cornerRadius(card geom.Rect) float64 { return geom.Clamp(card.W*0.07, 3.5, 10) }

// drawRing draws a line along the edge of r, mostly outside it.
func drawRing(c *paint.Canvas, r geom.Rect, width float64, colour color.RGBA) {
	radius := cornerRadius(r) + width - 1
	r = r.Inset(1-width, 1-width)
	c.Outline(r.Inset(-1, -1), radius+1, width+1, paint.Fade(edgeColour, 0.8))
	c.Outline(r, radius, width, colour)
}

// drawPinch draws a point of that length at each side of r, aimed inwards.
func drawPinch(c *paint.Canvas, r geom.Rect, length float64, colour color.RGBA) {
	for _, x := range [...]float64{r.X, r.Right()} {
		edge := geom.XY(x, r.Centre().Y)
		base, tip := edge.Toward(r.Centre(), -length*0.72), edge.Toward(r.Centre(), length*0.28)
		c.Arrowhead(base.Toward(tip, -1), tip.Toward(base, -2.5), plainColour)
		c.Arrowhead(base, tip, colour)
	}
}

func drawPieces(c *paint.Canvas, pieces []geom.Rect, colour color.RGBA) {
	for _, piece := range pieces {
		c.Box(piece.Inset(-1, -1), 0, edgeColour)
	}
	for _, piece := range pieces {
		c.Box(piece, 0, colour)
	}
}

// dashes returns a broken line round r.
func dashes(r geom.Rect, width float64) []geom.Rect {
	r = r.Inset(1-width, 1-width)
	var pieces []geom.Rect
	along := func(length float64, dash func(start, length float64)) {
		count := max(math.Round(length/(width*4.5)), 2)
		each := length / (count*5 - 2) // a dash is three parts, and a gap two
		for i := range int(count) {
			dash(float64(i)*5*each, 3*each)
		}
	}
	along(r.W, func(x, length float64) {
		pieces = append(pieces, geom.XYWH(r.X+x, r.Y, length, width), geom.XYWH(r.X+x, r.Bottom()-width, length, width))
	})
	along(r.H, func(y, length float64) {
		pieces = append(pieces, geom.XYWH(r.X, r.Y+y, width, length), geom.XYWH(r.Right()-width, r.Y+y, width, length))
	})
	return pieces
}

// corners returns an angle at each corner of r.
func corners(r geom.Rect, width float64) []geom.Rect {
	r = r.Inset(1-width, 1-width)
	arm := geom.XY(r.W*0.26, min(r.W*0.26, r.H*0.38))
	var pieces []geom.Rect
	for _, size := range [...]geom.Pt{{X: arm.X, Y: width}, {X: width, Y: arm.Y}} {
		for _, x := range [...]float64{r.X, r.Right() - size.X} {
			pieces = append(pieces, geom.At(geom.XY(x, r.Y), size), geom.At(geom.XY(x, r.Bottom()-size.Y), size))
		}
	}
	return pieces
}
