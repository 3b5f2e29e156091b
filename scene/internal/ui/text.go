package ui

import (
	"image/color"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// Tone is a colour by its meaning.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Muted
	Accent
	Good
	Bad
)

// Of returns the tone's colour in a palette.
func (t Tone) Of(p sprites.Palette) color.RGBA {
	return [...]color.RGBA{Plain: p.Text, Muted: p.Muted, Accent: p.Accent, Good: p.Good, Bad: p.Bad}[t]
}

func paragraph(text string, style paint.Style, tone Tone) Widget {
	if text == "" {
		return nil
	}
	return func(p *Page, corner geom.Pt, width float64) float64 {
		style.Colour = tone.Of(p.Canvas.Palette)
		lines, style := p.paragraph(text, width, style)
		return p.Add(Element{
			Rect:  geom.At(corner, geom.XY(width, float64(len(lines))*style.LineHeight())),
			Label: text,
			Draw:  func(c *paint.Canvas, r geom.Rect, _ State) { c.Lines(lines, r, style) },
		})
	}
}

// paragraph returns a text's lines, and the style that they fit in.
func (p *Page) paragraph(text string, width float64, s paint.Style) ([]string, paint.Style) {
	const narrow = 8 // ems
	l := p.wrap(text, width, s)
	p.cramped = p.cramped || p.Enlarged() && len(l.lines) > 2 && width < narrow*s.Size
	return l.lines, l.style
}

// Text is a paragraph.
func Text(text string) Widget { return paragraph(text, paint.Style{Size: 15}, Plain) }

// Note is a quieter paragraph.
func Note(text string) Widget { return paragraph(text, paint.Style{Size: 13}, Muted) }

// Caption is a centred Note.
func Caption(text string) Widget {
	return paragraph(text, paint.Style{Size: 13, Align: paint.Centre}, Muted)
}

// Problem is a paragraph that says what went wrong.
func Problem(text string) Widget { return paragraph(text, paint.Style{Size: 14}, Bad) }

// Heading starts a section.
func Heading(text string) Widget { return paragraph(text, paint.Style{Size: 15, Strong: true}, Accent) }

// Subheading names a group of controls.
func Subheading(text string) Widget {
	return paragraph(text, paint.Style{Size: 12, Strong: true}, Accent)
}

// Figure is a large value over its name.
func Figure(value, name string) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		big := paint.Style{Size: 21, Strong: true, Colour: p.Canvas.Palette.Text, Align: paint.Centre}
		big = p.Canvas.Shrink(value, width-10, big, 10)
		p.cramped = p.cramped || p.Enlarged() && big.Size < 16
		text := p.fit(name, geom.XY(width-6, 24), paint.Style{Size: 12, Align: paint.Centre})
		top, nameHeight := 7.0, 24.0
		if p.Enlarged() {
			top, nameHeight = 3, text.height()
		}
		return box(p, corner, width, 60, 25+nameHeight, Element{Label: name + ": " + value, Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
			c.Outline(r, Radius, 1, c.Palette.Line)
			r = r.Inset(3, 0)
			c.Text(value, geom.XYWH(r.X, r.Y+top, r.W, 26), big)
			text.draw(c, geom.XYWH(r.X, r.Y+top+25, r.W, nameHeight), c.Palette.Muted)
		}})
	}
}

// Label is a line of strong text, as high as the controls beside it.
func Label(text string) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		fitted := p.fit(text, geom.XY(width-8, Target), paint.Style{Size: 16, Strong: true})
		return box(p, corner, width, Target, fitted.height(), Element{Label: text, Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
			fitted.draw(c, r.Inset(4, 0), c.Palette.Text)
		}})
	}
}

// Signed is a line of text after a sign, which is drawn in a box that wide. With
// large text the line wraps.
func Signed(sign func(*paint.Canvas, geom.Rect), signWidth float64, text string, size float64, tone Tone, height float64) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		fitted := p.fit(text, geom.XY(width-signWidth, max(height, 24)), paint.Style{Size: size})
		height := height
		if p.Enlarged() {
			height = max(height, fitted.height()+4)
		}
		return p.Add(Element{Rect: geom.At(corner, geom.XY(width, height)), Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
			sign(c, geom.XYWH(r.X, r.Y, signWidth, r.H))
			fitted.draw(c, geom.XYWH(r.X+signWidth, r.Y, r.W-signWidth, r.H), tone.Of(c.Palette))
		}})
	}
}

// Spoken gives a widget's first element the words that a screen reader says for it.
func Spoken(words string, w Widget) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		first := len(p.Elements)
		height := w(p, corner, width)
		p.Elements[first].Label = words
		return height
	}
}
