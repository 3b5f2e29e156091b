package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// Ink shades a shape from Top to Bottom. Both are premultiplied.
type Ink struct{ Top, Bottom color.RGBA }

// Solid returns the ink of one colour.
func Solid(c color.RGBA) Ink { return Ink{c, c} }

// Mix returns the colour a fraction t of the way from a to b.
func Mix(a, b color.RGBA, t float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*t + .5) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// Canvas fills shapes on an image, touching only each shape's bounding box.
// Image may be swapped between shapes, to reuse the buffers.
type Canvas struct {
	Image *image.RGBA

	clip   *image.Alpha
	raster vector.Rasterizer
	cover  []uint8
}

// Bounds is the area that can be painted: the image, less what is clipped.
func (c *Canvas) Bounds() image.Rectangle {
	if c.clip != nil {
		return c.clip.Rect
	}
	return c.Image.Rect
}

// Fill paints the inside of shapes. A contour wound against the one around it is a hole.
func (c *Canvas) Fill(shapes []Polyline, ink Ink) {
	whole := bounds(shapes)
	mask := c.rasterise(shapes, whole)
	width := mask.Rect.Dx()
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		colour := ink.Top
		if ink.Top != ink.Bottom {
			colour = Mix(ink.Top, ink.Bottom, (float64(y-whole.Min.Y)+.5)/float64(whole.Dy()))
		}
		blend(c.Image.Pix[c.Image.PixOffset(mask.Rect.Min.X, y):], mask.Pix[(y-mask.Rect.Min.Y)*width:][:width], colour)
	}
}

// Within confines whatever paint draws to the inside of shapes.
func (c *Canvas) Within(shapes []Polyline, paint func()) {
	outer := c.clip
	mask := c.rasterise(shapes, bounds(shapes))
	if mask.Rect.Empty() {
		return
	}
	mask.Pix = slices.Clone(mask.Pix)
	c.clip = &mask
	paint()
	c.clip = outer
}

// rasterise returns the clipped coverage of shapes, valid until the next call.
func (c *Canvas) rasterise(shapes []Polyline, box image.Rectangle) image.Alpha {
	box = box.Intersect(c.Bounds())
	if box.Empty() {
		return image.Alpha{}
	}
	width, height := box.Dx(), box.Dy()
	left, top := float64(box.Min.X), float64(box.Min.Y)
	c.raster.Reset(width, height)
	c.raster.DrawOp = draw.Src
	for _, shape := range shapes {
		c.raster.MoveTo(float32(shape[0].X-left), float32(shape[0].Y-top))
		for _, p := range shape[1:] {
			c.raster.LineTo(float32(p.X-left), float32(p.Y-top))
		}
		c.raster.ClosePath()
	}
	c.cover = slices.Grow(c.cover[:0], width*height)[:width*height]
	// The rasteriser's fast path wants a mask at the origin.
	mask := image.Alpha{Pix: c.cover, Stride: width, Rect: c.raster.Bounds()}
	c.raster.Draw(&mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = box
	if c.clip != nil {
		for y := range height {
			row := c.cover[y*width:][:width]
			for x, inside := range c.clip.Pix[c.clip.PixOffset(box.Min.X, box.Min.Y+y):][:width] {
				row[x] = uint8(uint32(row[x]) * (uint32(inside) + 1) >> 8)
			}
		}
	}
	return mask
}

func bounds(shapes []Polyline) image.Rectangle {
	if len(shapes) == 0 {
		return image.Rectangle{}
	}
	low := shapes[0][0]
	high := low
	for _, shape := range shapes {
		// Comparisons, because min and max pay for NaN's rules.
		for _, p := range shape {
			if p.X < low.X {
				low.X = p.X
			} else if p.X > high.X {
				high.X = p.X
			}
			if p.Y < low.Y {
				low.Y = p.Y
			} else if p.Y > high.Y {
				high.Y = p.Y
			}
		}
	}
	return image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Ceil(high.X)), int(math.Ceil(high.Y)))
}
