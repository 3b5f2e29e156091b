package paint

import (
	"image"
	"image/color"
	"math"

	"milligan/scene/internal/ui/geom"
)

// Arrowhead draws a triangle that is as wide as it is long, from the middle of
// its base to its tip. The clip does not cut it.
func (c *Canvas) Arrowhead(base, tip geom.Pt, tint color.RGBA) {
	const margin = 2 // clear pixels, which the filter blends into soft edges
	along := tip.Sub(base).Mul(c.scale)
	side := math.Round(along.Len())
	if side == 0 {
		return
	}
	source := c.masks.get(maskKey{kind: triangleMask, size: int32(side)}, func() *image.Alpha {
		picture := image.NewAlpha(image.Rect(0, 0, int(side)+2*margin, int(side)+2*margin))
		for i := range picture.Pix {
			x, y := float64(i%picture.Stride)+0.5-margin, float64(i/picture.Stride)+0.5-margin
			inside := min(x, ((side-x)/2-math.Abs(y-side/2))/math.Hypot(1, 0.5))
			picture.Pix[i] = uint8(255 * geom.Clamp(inside+0.5, 0, 1))
		}
		return picture
	}).source.Inset(0.5, 0.5)
	half := along.Mul(source.W / 2 / along.Len())
	middle, aside := base.Lerp(tip, 0.5).Mul(c.scale), half.Turned()
	back, front := middle.Sub(half), middle.Add(half)
	c.add(nil, true, Quad{[4]geom.Pt{back.Sub(aside), front.Sub(aside), back.Add(aside), front.Add(aside)}, source, tint})
}
