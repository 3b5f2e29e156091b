//go:build !js

package systemfont

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/draw"
	"golang.org/x/image/vector"
)

// glyph is one shape of a font, placed on a line. Lengths are in pixels.
type glyph struct {
	face       *font.Face
	id         font.GID
	x, y, size float64
}

func (g glyph) draw(mask *image.Alpha, advance float64) {
	const missing = 0 // every font's glyph for a letter it lacks, and in some it is blank
	if g.id == missing {
		g.drawBox(mask, advance)
		return
	}
	outline, isOutline := g.face.GlyphDataOutline(g.id)
	if len(outline.Segments) > 0 {
		g.drawOutline(mask, outline)
		return
	}
	_, isLayered := g.face.GlyphDataColor(g.id)
	if !g.drawBitmap(mask) && (isLayered || !isOutline) {
		g.drawBox(mask, advance)
	}
}

func (g glyph) drawOutline(mask *image.Alpha, outline font.GlyphOutline) {
	area := g.area().Inset(-1).Intersect(mask.Rect)
	if area.Empty() {
		return
	}
	raster := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i, p := range segment.ArgsSlice() {
			px, py := g.place(p.X, p.Y)
			x[i], y[i] = float32(px-float64(area.Min.X)), float32(py-float64(area.Min.Y))
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			raster.ClosePath()
			raster.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			raster.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			raster.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			raster.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	raster.ClosePath()
	raster.Draw(mask, area, image.Opaque, image.Point{})
}

// drawBitmap draws an emoji that the font holds as a picture, if it does.
func (g glyph) drawBitmap(mask *image.Alpha) bool {
	bitmap, found := g.face.GlyphDataBitmap(g.id)
	if !found || bitmap.Format != font.PNG {
		return false
	}
	picture, err := png.Decode(bytes.NewReader(bitmap.Data))
	if err != nil {
		return false
	}
	scaled := image.NewRGBA(g.area())
	draw.BiLinear.Scale(scaled, scaled.Rect, picture, picture.Bounds(), draw.Src, nil)
	for y := scaled.Rect.Min.Y; y < scaled.Rect.Max.Y; y++ {
		for x := scaled.Rect.Min.X; x < scaled.Rect.Max.X; x++ {
			c := scaled.RGBAAt(x, y)
			mask.SetAlpha(x, y, color.Alpha{max(coverage(c.R, c.G, c.B), mask.AlphaAt(x, y).A)})
		}
	}
	return true
}

// drawBox stands in for a letter that cannot be drawn.
func (g glyph) drawBox(mask *image.Alpha, advance float64) {
	box := image.Rect(int(g.x+.15*advance), int(g.y-.72*g.size), int(math.Ceil(g.x+.85*advance)), int(g.y))
	draw.Draw(mask, box, image.Opaque, image.Point{}, draw.Src)
	draw.Draw(mask, box.Inset(max(int(g.size/14), 1)), image.Transparent, image.Point{}, draw.Src)
}

// area is the glyph's bounding box on the line.
func (g glyph) area() image.Rectangle {
	extents, _ := g.face.GlyphExtents(g.id)
	left, top := g.place(extents.XBearing, extents.YBearing)
	right, bottom := g.place(extents.XBearing+extents.Width, extents.YBearing+extents.Height)
	return image.Rect(int(left), int(top), int(math.Ceil(right)), int(math.Ceil(bottom)))
}

// place maps the font's units, in which y grows upward, to the line's pixels.
func (g glyph) place(x, y float32) (float64, float64) {
	scale := g.size / float64(g.face.Upem())
	return g.x + float64(x)*scale, g.y - float64(y)*scale
}
