package ui

import (
	"image/color"
	"strings"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

const tightLeading = 1.14 // in ems

// label is a few words, broken into lines.
type label struct {
	lines []string
	style paint.Style
}

func (l label) height() float64 { return float64(len(l.lines)) * l.style.Size * tightLeading }

func (l label) width(c *paint.Canvas) (width float64) {
	for _, line := range l.lines {
		width = max(width, c.Width(line, l.style))
	}
	return width
}

// draw draws the label in the middle of r's height.
func (l label) draw(c *paint.Canvas, r geom.Rect, colour color.RGBA) {
	l.style.Colour = colour
	line := geom.XYWH(r.X, r.Centre().Y-l.height()/2, r.W, l.style.Size*tightLeading)
	for _, text := range l.lines {
		c.Text(text, line, l.style)
		line.Y += line.H
	}
}

// FitText draws a label in r, smaller or on two lines if it must, as its length
// depends on the language.
func FitText(c *paint.Canvas, text string, r geom.Rect, s paint.Style) {
	shrunk(c, text, r.Size(), s).draw(c, r, s.Colour)
}

// shrunk returns a label that fits a size. It breaks no word.
func shrunk(c *paint.Canvas, text string, size geom.Pt, s paint.Style) label {
	const leastSize = 9
	for full := s.Size; s.Size > leastSize && c.Width(text, s) > size.X; s.Size-- {
		lines := c.Wrap(text, size.X, s)
		if s.Size < full && len(lines) == 2 && wordsAreWhole(text, lines) && 2*s.Size*tightLeading <= size.Y {
			return label{lines, s}
		}
	}
	return label{[]string{text}, s}
}

// fit returns a label for a size. Large text is not shrunk back to fit: it
// takes more lines, and so may be higher than the size.
func (p *Page) fit(text string, size geom.Pt, s paint.Style) label {
	if !p.Enlarged() {
		return shrunk(p.Canvas, text, size, s)
	}
	l := p.wrap(text, size.X, s)
	p.cramped = p.cramped || len(l.lines) > 2
	return l
}

// wrap breaks a text into lines. Large text gives up a little of its size
// sooner than break a word, and is cramped if it needs more than a pixel of that.
func (p *Page) wrap(text string, width float64, s paint.Style) label {
	l := label{p.Canvas.Wrap(text, width, s), s}
	for p.Enlarged() && !wordsAreWhole(text, l.lines) {
		p.cramped = p.cramped || l.style.Size < s.Size
		if l.style.Size-1 < s.Size*0.75 {
			break
		}
		l.style.Size--
		l.lines = p.Canvas.Wrap(text, width, l.style)
	}
	return l
}

// wordsAreWhole reports whether each line of a text ends at a space or a hyphen.
func wordsAreWhole(text string, lines []string) bool {
	breaks := func(r rune) bool { return r == '-' || r == ' ' || r == '\u00a0' || r == '\u202f' || r == '\n' }
	return len(lines) < 2 || len(strings.FieldsFunc(text, breaks)) == len(strings.FieldsFunc(strings.Join(lines, " "), breaks))
}
