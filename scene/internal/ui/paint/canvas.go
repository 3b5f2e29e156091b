// Package paint turns cards, boxes, icons and text into batches of textured
// quads at the screen's real pixel size. It knows nothing of the GPU: a frame
// is a list that the scene hands to Ebitengine, and that tests can read.
package paint

import (
	"image"
	"image/color"
	"math"
	"slices"

	"milligan/scene/internal/ui/geom"
	"milligan/sprites"
)

// Quad is a rectangle of a texture, drawn tinted between four corners.
type Quad struct {
	Corners [4]geom.Pt // in device pixels: top left, top right, bottom left, bottom right
	Source  geom.Rect
	Tint    color.RGBA // premultiplied
}

// Texture is a picture that is filled in cell by cell, as frames come to need it.
type Texture struct {
	Image  *image.RGBA
	Filled []image.Rectangle // in the order drawn; the rest is clear
}

// Batch is a run of quads that one draw call can take.
type Batch struct {
	Texture *Texture // a deck's atlas, or nil for the sheet of masks
	Smooth  bool     // the quads are scaled or turned, and want filtering
	Quads   []Quad
}

// Canvas collects one frame at a time, and keeps the glyphs and decks that
// frames have in common. Its coordinates are layout pixels.
type Canvas struct {
	Theme   sprites.Theme
	Palette sprites.Palette
	// Cards is the look of the cards, in a deck and in a sentence. Its theme and sizes are not used.
	Cards sprites.Style
	// Opacity, from 0 to 1, applies to everything drawn.
	Opacity float64

	scale             float64
	clip              geom.Rect // in device pixels
	batches, previous []Batch
	captions          []Caption
	masks             maskSheet
	fonts             fonts
	decks             []*Deck
	backs             map[sprites.Style]*Texture
}

// NewCanvas returns an empty canvas. It draws letters that its own font lacks
// with foreign, which returns a line of text as a mask.
func NewCanvas(foreign func(text string, sizePx float64) *image.Alpha) *Canvas {
	c := &Canvas{fonts: newFonts(foreign)}
	c.Configure(1, 0)
	return c
}

// Configure sets the device pixels to a layout pixel, and the theme.
func (c *Canvas) Configure(scale float64, theme sprites.Theme) {
	c.scale, c.Theme, c.Palette = scale, theme, theme.Palette()
}

// Frame is one picture, good until the canvas draws the next.
type Frame struct {
	Batches []Batch
	Patches []Patch // to be added to the sheet of masks first
	Changed bool    // it differs from the frame before, and is worth showing
	// Captions are the lines of text that show, in the order drawn.
	Captions []Caption
}

// Caption is a line of text as it was drawn.
type Caption struct {
	Text string    // with its cards as 8♠
	Rect geom.Rect // in layout pixels: from the top of its capitals to its baseline
	Size float64
	Cut  bool // it did not fit, and ends in an ellipsis
}

// Frame runs draw and returns what it drew. Comparing whole frames is cheap,
// and spares everything that draws from tracking what it has changed.
func (c *Canvas) Frame(draw func()) Frame {
	c.batches, c.previous = c.previous, c.batches
	for range 2 {
		c.batches, c.captions, c.Opacity = c.batches[:0], c.captions[:0], 1
		c.Unclip()
		draw()
		if !c.masks.overflowed {
			break
		}
		c.masks = maskSheet{} // full of masks from earlier frames: start it again
	}
	same := slices.EqualFunc(c.batches, c.previous, func(a, b Batch) bool {
		return a.Texture == b.Texture && slices.Equal(a.Quads, b.Quads)
	})
	frame := Frame{c.batches, c.masks.patches, !same || len(c.masks.patches) > 0, c.captions}
	c.masks.patches = nil
	return frame
}

// Clip confines upright drawing to r, until Unclip.
func (c *Canvas) Clip(r geom.Rect) { c.clip = c.device(r) }

// Unclip lets drawing go anywhere.
func (c *Canvas) Unclip() { c.clip = geom.XYWH(-1e6, -1e6, 2e6, 2e6) }

// device returns r in whole device pixels.
func (c *Canvas) device(r geom.Rect) geom.Rect {
	x, y := c.pixels(r.X), c.pixels(r.Y)
	return geom.XYWH(x, y, c.pixels(r.Right())-x, c.pixels(r.Bottom())-y)
}

func (c *Canvas) pixels(v float64) float64 { return math.Round(v * c.scale) }

// upright adds an unturned quad, cut to the clip.
func (c *Canvas) upright(texture *Texture, smooth bool, to, source geom.Rect, tint color.RGBA) {
	seen := to.Intersect(c.clip)
	if seen.Area() == 0 {
		return
	}
	kx, ky := source.W/to.W, source.H/to.H
	c.add(texture, smooth, Quad{
		Corners: [4]geom.Pt{seen.Corner(), {X: seen.Right(), Y: seen.Y}, {X: seen.X, Y: seen.Bottom()}, {X: seen.Right(), Y: seen.Bottom()}},
		Source:  geom.XYWH(source.X+(seen.X-to.X)*kx, source.Y+(seen.Y-to.Y)*ky, seen.W*kx, seen.H*ky),
		Tint:    tint,
	})
}

func (c *Canvas) add(texture *Texture, smooth bool, q Quad) {
	if c.Opacity < 1 {
		q.Tint = Fade(q.Tint, c.Opacity)
	}
	if q.Tint.A == 0 {
		return
	}
	n := len(c.batches)
	if n == 0 || c.batches[n-1].Texture != texture || smooth && !c.batches[n-1].Smooth {
		var spare []Quad
		if n < cap(c.batches) {
			spare = c.batches[:n+1][n].Quads[:0]
		}
		c.batches, n = append(c.batches, Batch{texture, smooth, spare}), n+1
	}
	// Filtering leaves a quad on whole pixels as it is, so one may join a smooth batch.
	c.batches[n-1].Quads = append(c.batches[n-1].Quads, q)
}

func rectOf(r image.Rectangle) geom.Rect {
	return geom.XYWH(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
}

// Grey returns the opaque colour that is that bright, from 0 to 1.
func Grey(brightness float64) color.RGBA {
	v := uint8(math.Round(255 * brightness))
	return color.RGBA{v, v, v, 255}
}

// Fade returns a colour at a share of its opacity.
func Fade(c color.RGBA, opacity float64) color.RGBA { return Mix(color.RGBA{}, c, opacity) }

// Mix returns the colour that is the fraction t of the way from a to b.
func Mix(a, b color.RGBA, t float64) color.RGBA {
	t = geom.Clamp(t, 0, 1)
	mix := func(a, b uint8) uint8 { return uint8(geom.Lerp(float64(a), float64(b), t) + 0.5) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}
