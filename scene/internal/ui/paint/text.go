package paint

import (
	"image"
	"image/color"
	"math"
	"sort"
	"strings"
	"unicode"

	"golang.org/x/image/math/fixed"

	"milligan/internal/words"
	"milligan/scene/internal/ui/geom"
)

// Align is where a line sits in its box, as a share of the spare width.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Style is how text looks.
type Style struct {
	Size   float64
	Strong bool
	Colour color.RGBA
	Align  Align
}

// LineHeight returns the distance between wrapped lines.
func (s Style) LineHeight() float64 { return math.Round(s.Size * 1.42) }

func (c *Canvas) weight(s Style) *weight {
	if s.Strong {
		return c.fonts.medium
	}
	return c.fonts.regular
}

func (c *Canvas) quarterPixels(s Style) int32 { return int32(c.pixels(s.Size * 4)) }

func (c *Canvas) lineKey(text string, s Style) maskKey {
	return maskKey{kind: lineMask, size: c.quarterPixels(s), text: c.written(text)}
}

// Width returns the width of a line of text.
func (c *Canvas) Width(text string, s Style) float64 {
	if ems, ok := c.ems(text, c.weight(s)); ok {
		return ems * s.Size
	}
	return float64(c.fonts.line(c.lineKey(text, s)).Rect.Dx()) / c.scale
}

// ems returns a line's width in ems, or false if it has a letter that the font lacks.
func (c *Canvas) ems(text string, w *weight) (float64, bool) {
	total := 0.0
	for _, r := range text {
		if card, ok := words.CardSigned(r); ok {
			total += c.signWidth(card)
		} else if advance := w.advance(r); advance >= 0 {
			total += advance
		} else {
			return 0, false
		}
	}
	return total, true
}

const capHeight, foreignBaseline = 0.72, 1.05 // in ems

// Text draws a line in the middle of r's height, cut short with an ellipsis if
// it is wider than r.
func (c *Canvas) Text(text string, r geom.Rect, s Style) {
	width, height := c.Width(text, s), s.Size*capHeight
	cut := width > r.W+0.5
	if cut {
		text = strings.TrimRightFunc(c.fitting(text, r.W-c.Width("…", s), s), unicode.IsSpace) + "…"
		width = c.Width(text, s)
	}
	inked := geom.XYWH(r.X+(r.W-width)*float64(s.Align), r.Centre().Y-height/2, width, height)
	if seen := inked.Mul(c.scale).Intersect(c.clip); seen.Area() > 0 && c.Opacity > 0 {
		c.captions = append(c.captions, Caption{c.written(text), seen.Mul(1 / c.scale), s.Size, cut})
	}
	x, baseline := inked.X*c.scale, c.pixels(inked.Bottom())

	if _, ok := c.ems(text, c.weight(s)); !ok {
		key := c.lineKey(text, s)
		m := c.masks.get(key, func() *image.Alpha { return c.fonts.line(key) })
		corner := geom.XY(math.Round(x), baseline-c.pixels(s.Size*foreignBaseline))
		c.upright(nil, false, geom.At(corner, m.source.Size()), m.source, s.Colour)
		return
	}
	c.letters(text, geom.XY(x, baseline), s)
}

// letters draws a line from a point on its baseline, in device pixels.
func (c *Canvas) letters(text string, at geom.Pt, s Style) {
	w, em := c.weight(s), s.Size*c.scale
	for _, letter := range text {
		if card, ok := words.CardSigned(letter); ok {
			c.sign(card, at, s.Size)
			at.X += c.signWidth(card) * em
		} else {
			c.glyph(letter, at, s)
			at.X += w.advance(letter) * em
		}
	}
}

func (c *Canvas) glyph(letter rune, at geom.Pt, s Style) {
	// Small letters come in four shifts within a pixel, to keep their spacing even.
	key, shifts := maskKey{kind: glyphMask, size: c.quarterPixels(s), what: letter}, 4.0
	if s.Size*c.scale > 30 {
		shifts = 1
	}
	x := math.Round(at.X*shifts) / shifts
	shift := fixed.Int26_6((x - math.Floor(x)) * 64)
	key.variant = int32(shift)
	if s.Strong {
		key.variant += 64
	}
	m := c.masks.get(key, func() *image.Alpha { return c.weight(s).glyph(letter, key.size, shift) })
	c.upright(nil, false, geom.At(geom.XY(math.Floor(x), at.Y).Add(m.origin), m.source.Size()), m.source, s.Colour)
}

// fitting returns as many letters of a text as fit a width, and at least one.
func (c *Canvas) fitting(text string, width float64, s Style) string {
	letters := []rune(text)
	fit := sort.Search(len(letters), func(n int) bool { return c.Width(string(letters[:n+1]), s) > width })
	return string(letters[:min(max(fit, 1), len(letters))])
}

// Lines draws wrapped lines, each of that height, in the middle of r's.
func (c *Canvas) Lines(lines []string, r geom.Rect, height float64, s Style) {
	top := r.Centre().Y - height*float64(len(lines))/2
	for i, line := range lines {
		c.Text(line, geom.XYWH(r.X, top+float64(i)*height, r.W, height), s)
	}
}
