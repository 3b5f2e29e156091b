package ui

import (
	"image/color"
	"strings"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

const tightLeading = 1.16 // in ems

// label is a few words, broken into lines. It is never shrunk to fit.
type label struct {
	lines []string
	style paint.Style
}

// label breaks a text into lines. The page is cramped if that breaks a word, or takes more than two.
func (p *Page) label(text string, width float64, s paint.Style) label {
	l := label{p.Canvas.Wrap(text, width, s), s}
	p.cramped = p.cramped || len(l.lines) > 2 || !wordsAreWhole(text, l.lines)
	return l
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
	c.Lines(l.lines, r, l.style.Size*tightLeading, l.style)
}

// wordsAreWhole reports whether each line of a text ends at a space or a hyphen.
func wordsAreWhole(text string, lines []string) bool {
	breaks := func(r rune) bool { return r == '-' || r == ' ' || r == '\u00a0' || r == '\u202f' || r == '\n' }
	return len(lines) < 2 || len(strings.FieldsFunc(text, breaks)) == len(strings.FieldsFunc(strings.Join(lines, " "), breaks))
}
