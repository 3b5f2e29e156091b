package paint

import (
	"image"
	"image/color"
	"math"

	"milligan/scene/internal/ui/geom"
	"milligan/sprites"
)

// Box fills a rectangle with rounded corners.
func (c *Canvas) Box(r geom.Rect, radius float64, tint color.RGBA) {
	c.rounded(fillMask, r, radius, 0, tint, func(outside, _ float64) float64 { return 0.5 - outside })
}

// Outline draws the edge of a box, inside r.
func (c *Canvas) Outline(r geom.Rect, radius, width float64, tint color.RGBA) {
	c.rounded(outlineMask, r, radius, width, tint, func(outside, width float64) float64 {
		return min(0.5-outside, outside+width+0.5)
	})
}

// Plate draws the ground of a panel or a dialog, over a soft shadow that reaches blur beyond it.
func (c *Canvas) Plate(r geom.Rect, radius, blur float64) {
	shadow := r.Inset(-blur, -blur).Add(geom.XY(0, blur/3))
	c.rounded(shadowMask, shadow, radius+2*blur, 2*blur, Fade(Grey(0), 0.45), func(outside, width float64) float64 {
		t := geom.Clamp(-outside/width, 0, 1)
		return t * t * t * (4 - 3*t)
	})
	c.Box(r, radius, c.Palette.Panel)
	c.Outline(r, radius, 1, Fade(c.Palette.Text, 0.14))
}

// Halo draws a light round a box, which fades away over blur.
func (c *Canvas) Halo(r geom.Rect, radius, blur float64, tint color.RGBA) {
	c.rounded(haloMask, r.Inset(-blur, -blur), radius+blur, blur, tint, func(outside, width float64) float64 {
		t := geom.Clamp(-outside/width, 0, 1)
		return t * t * min(outside+width+0.5, 1)
	})
}

// rounded draws a box in nine slices of a round mask, whose cover at each
// pixel is a function of how far outside the edge that is.
func (c *Canvas) rounded(kind maskKind, r geom.Rect, radius, width float64, tint color.RGBA, cover func(outside, width float64) float64) {
	to := c.device(r)
	width = max(c.pixels(width), 1)
	corner := max(min(c.pixels(radius), math.Floor(min(to.W, to.H)/2)), 0)
	source := c.masks.get(maskKey{kind: kind, size: int32(corner), what: int32(width)}, func() *image.Alpha {
		side := 2*int(corner) + 1
		picture := image.NewAlpha(image.Rect(0, 0, side, side))
		for i := range picture.Pix {
			// The middle row and column are the straight edges.
			dx := max(math.Abs(float64(i%side)-corner)-0.5, 0)
			dy := max(math.Abs(float64(i/side)-corner)-0.5, 0)
			outside := math.Hypot(dx, dy) - max(corner, 0.5)
			picture.Pix[i] = uint8(255 * geom.Clamp(cover(outside, width), 0, 1))
		}
		return picture
	}).source

	type slice struct{ at, length, sourceAt, sourceLength float64 }
	thirds := func(at, length, sourceAt float64) [3]slice {
		return [3]slice{
			{at, corner, sourceAt, corner},
			// The very middle of a texel, so that a filtered batch blends in no neighbour.
			{at + corner, length - 2*corner, sourceAt + corner + 0.49, 0.02},
			{at + length - corner, corner, sourceAt + corner + 1, corner},
		}
	}
	for row, y := range thirds(to.Y, to.H, source.Y) {
		for column, x := range thirds(to.X, to.W, source.X) {
			if hollow := kind == outlineMask && row == 1 && column == 1; !hollow {
				c.upright(nil, false, geom.XYWH(x.at, y.at, x.length, y.length),
					geom.XYWH(x.sourceAt, y.sourceAt, x.sourceLength, y.sourceLength), tint)
			}
		}
	}
}

// Icon draws an icon of that size around a point.
func (c *Canvas) Icon(icon sprites.Icon, centre geom.Pt, size float64, tint color.RGBA) {
	side := c.pixels(size)
	m := c.masks.get(maskKey{kind: iconMask, size: int32(side), what: int32(icon)}, func() *image.Alpha {
		return icon.Draw(int(side))
	})
	c.centred(m, centre, tint)
}

// Wordmark draws the game's name, that high, around a point.
func (c *Canvas) Wordmark(centre geom.Pt, height float64, tint color.RGBA) {
	side := c.pixels(height)
	m := c.masks.get(maskKey{kind: wordmarkMask, size: int32(side)}, func() *image.Alpha {
		return sprites.Wordmark(int(side))
	})
	c.centred(m, centre, tint)
}

func (c *Canvas) centred(m mask, centre geom.Pt, tint color.RGBA) {
	to := geom.Around(centre.Mul(c.scale), m.source.Size())
	to.X, to.Y = math.Round(to.X), math.Round(to.Y)
	c.upright(nil, false, to, m.source, tint)
}
