package paint

import (
	"image"
	"slices"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// glyph draws a letter with its origin at (shift, 0). Size is in quarter pixels.
func (w *weight) glyph(letter rune, size int32, shift fixed.Int26_6) *image.Alpha {
	drawn := drawnAs(letter)
	outline := w.outline(drawn.letter, size)
	if letter == '0' {
		outline = withoutSlash(outline, w.outline('O', size))
	}
	for i := range outline {
		for j, p := range outline[i].Args {
			outline[i].Args[j].X = fixed.Int26_6(float64(p.X) * drawn.width)
		}
	}
	b := outline.Bounds()
	bounds := image.Rect((b.Min.X + shift).Floor(), b.Min.Y.Floor(), (b.Max.X + shift).Ceil(), b.Max.Y.Ceil())
	picture := image.NewAlpha(bounds)
	if bounds.Empty() {
		return picture
	}
	pen := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range outline {
		var x, y [3]float32
		for i, p := range segment.Args {
			x[i], y[i] = float32(p.X+shift)/64-float32(bounds.Min.X), float32(p.Y)/64-float32(bounds.Min.Y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		default: // TrueType has only quadratic curves
			pen.QuadTo(x[0], y[0], x[1], y[1])
		}
	}
	pen.Draw(picture, bounds, image.Opaque, image.Point{})
	return picture
}

// outline returns a letter's contours, or none if the font cannot give them.
func (w *weight) outline(letter rune, size int32) sfnt.Segments {
	index, _ := w.font.GlyphIndex(nil, letter)
	outline, _ := w.font.LoadGlyph(nil, index, fixed.Int26_6(size*16), nil)
	return outline
}

// withoutSlash gives the Go fonts' zero, which is made for programmers, the
// open middle of their letter O.
func withoutSlash(zero, o sfnt.Segments) sfnt.Segments {
	ring, slashed := splitOuter(zero)
	_, hole := splitOuter(o)
	from, to := hole.Bounds(), slashed.Bounds()
	if from.Empty() {
		return zero
	}
	fit := func(v, from0, from1, to0, to1 fixed.Int26_6) fixed.Int26_6 {
		return to0 + (v-from0)*(to1-to0)/(from1-from0)
	}
	for i := range hole {
		for j, p := range hole[i].Args {
			hole[i].Args[j] = fixed.Point26_6{
				X: fit(p.X, from.Min.X, from.Max.X, to.Min.X, to.Max.X),
				Y: fit(p.Y, from.Min.Y, from.Max.Y, to.Min.Y, to.Max.Y),
			}
		}
	}
	return slices.Concat(ring, hole)
}

// splitOuter parts an outline's first contour from the rest.
func splitOuter(outline sfnt.Segments) (outer, inner sfnt.Segments) {
	for i, segment := range outline {
		if i > 0 && segment.Op == sfnt.SegmentOpMoveTo {
			return outline[:i], outline[i:]
		}
	}
	return outline, nil
}
