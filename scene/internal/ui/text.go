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
		words, leading := p.paragraph(text, width, style), p.lineHeight(style)
		words.style.Colour = tone.Of(p.Canvas.Palette)
		return Fixed(float64(len(words.lines))*leading, Element{Label: text, Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
			c.Lines(words.lines, r, leading, words.style)
		}})(p, corner, width)
	}
}

// lineHeight returns the distance between a paragraph's lines. Large ones close up.
func (p *Page) lineHeight(s paint.Style) float64 {
	return geom.Lerp(s.LineHeight(), s.Size*1.2, p.magnification()-1)
}

// paragraph is label for a text of any length, which is cramped only in a narrow column.
func (p *Page) paragraph(text string, width float64, s paint.Style) label {
	const narrow = 8 // ems
	lines := p.Canvas.Wrap(text, width, s)
	p.cramped = p.cramped || len(lines) > 2 && width < narrow*s.Size || !wordsAreWhole(text, lines)
	return label{lines, s}
}

var textStyle = paint.Style{Size: 15}

// Text is a paragraph.
func Text(text string) Widget { return paragraph(text, textStyle, Plain) }

// Note is a quieter paragraph.
func Note(text string) Widget { return paragraph(text, paint.Style{Size: 13}, Muted) }

// Caption is a centred Note.
func Caption(text string) Widget {
	return paragraph(text, paint.Style{Size: 13, Align: paint.Centre}, Muted)
}

// Problem is a paragraph that says what went wrong.
func Problem(text string) Widget { return paragraph(text, paint.Style{Size: 14}, Bad) }

// Headline is the figure that a section is about.
func Headline(text string, size float64) Widget {
	return paragraph(text, paint.Style{Size: size, Strong: true}, Plain)
}

// Heading starts a section.
func Heading(text string) Widget { return paragraph(text, paint.Style{Size: 16, Strong: true}, Plain) }

// Subheading names a group of controls.
func Subheading(text string) Widget {
	return paragraph(text, paint.Style{Size: 13, Strong: true}, Muted)
}

// Mark sets the tone's icon, if it has one, before the first line of a Text.
// It leaves the icon out of a narrow column.
func (t Tone) Mark(text Widget) Widget {
	const leastWidth = 150
	icon, ok := map[Tone]sprites.Icon{Accent: sprites.IconHint, Good: sprites.IconCheck, Bad: sprites.IconWarning}[t]
	if !ok || text == nil {
		return text
	}
	return ByWidth(leastWidth, func(p *Page, corner geom.Pt, width float64) float64 {
		size, lead := p.Slim(18), p.Slim(18+Gap)
		p.Add(Element{Rect: geom.At(corner, geom.XY(size, p.lineHeight(textStyle))), Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
			c.Icon(icon, r.Centre(), size, t.Of(c.Palette))
		}})
		return text(p, corner.Add(geom.XY(lead, 0)), width-lead)
	}, text)
}

// Figure is a large value over its name.
func Figure(value, name string) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		big := p.label(value, width, paint.Style{Size: 24, Strong: true, Align: paint.Centre})
		small := p.label(name, width-4, paint.Style{Size: 12, Align: paint.Centre})
		p.cramped = p.cramped || len(big.lines) > 1
		return box(p, corner, width, 0, big.height()+small.height(), Element{Label: name + ": " + value, Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
			big.draw(c, geom.XYWH(r.X, r.Y+2, r.W, big.height()), c.Palette.Text)
			small.draw(c, geom.XYWH(r.X, r.Y+4+big.height(), r.W, small.height()), c.Palette.Muted)
		}})
	}
}

// Label is a line of strong text, as high as the controls beside it.
func Label(text string) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		words := p.label(text, width-8, paint.Style{Size: 16, Strong: true})
		return box(p, corner, width, Target, words.height(), Element{Label: text, Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
			words.draw(c, r.Inset(4, 0), c.Palette.Text)
		}})
	}
}

// Signed is a few words after a sign, which is drawn in a box that wide.
func Signed(sign func(*paint.Canvas, geom.Rect), signWidth float64, text string) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		words := p.label(text, width-signWidth, textStyle)
		return Fixed(max(26, words.height()+4), Element{Label: text, Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
			sign(c, geom.XYWH(r.X, r.Y, signWidth, r.H))
			words.draw(c, geom.XYWH(r.X+signWidth, r.Y, r.W-signWidth, r.H), c.Palette.Text)
		}})(p, corner, width)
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
