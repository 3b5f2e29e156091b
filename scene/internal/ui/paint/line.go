package paint

import (
	"image"
	"image/color"

	"milligan/scene/internal/ui/geom"
)

// Line draws a straight stroke between two points. Only the clip's top and
// bottom cut it.
func (c *Canvas) Line(from, to geom.Pt, width float64, tint color.RGBA) {
	from, to, showing := c.betweenClipEnds(from.Mul(c.scale), to.Mul(c.scale))
	along := to.Sub(from)
	if !showing || along.Len() == 0 {
		return
	}
	// The mask is a solid band between clear rows, which the filter blends into soft edges.
	thickness := int(max(c.pixels(width), 1))
	source := c.masks.get(maskKey{kind: strokeMask, size: int32(thickness)}, func() *image.Alpha {
		band := image.NewAlpha(image.Rect(0, 0, 3, thickness+2))
		for i := band.Stride; i < len(band.Pix)-band.Stride; i++ {
			band.Pix[i] = 255
		}
		return band
	}).source.Inset(1.25, 0.5)
	aside := along.Turned().Mul(source.H / 2 / along.Len())
	c.add(nil, true, Quad{[4]geom.Pt{from.Sub(aside), to.Sub(aside), from.Add(aside), to.Add(aside)}, source, tint})
}

// betweenClipEnds returns the part of a segment, in device pixels, that lies
// between the clip's top and bottom, if any does.
func (c *Canvas) betweenClipEnds(a, b geom.Pt) (geom.Pt, geom.Pt, bool) {
	if a.Y > b.Y {
		a, b = b, a
	}
	top, bottom := c.clip.Y, c.clip.Bottom()
	if b.Y < top || a.Y > bottom {
		return a, b, false
	}
	if a.Y < top {
		a = a.Lerp(b, (top-a.Y)/(b.Y-a.Y))
	}
	if b.Y > bottom {
		b = a.Lerp(b, (bottom-a.Y)/(b.Y-a.Y))
	}
	return a, b, true
}
