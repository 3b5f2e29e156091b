package ui

import (
	"image/color"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/paint"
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
		lines := p.Canvas.Wrap(text, width, style)
		return p.Add(Element{
			Rect:  geom.At(corner, geom.XY(width, float64(len(lines))*style.LineHeight())),
			Label: text,
			Draw:  func(c *paint.Canvas, r geom.Rect, _ State) { c.Lines(lines, r, style) },
		})
	}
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
	return Fixed(60, Element{Label: name + ": " + value, Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
		c.Outline(r, Radius, 1, c.Palette.Line)
		r = r.Inset(3, 0)
		big := paint.Style{Size: 21, Strong: true, Colour: c.Palette.Text, Align: paint.Centre}
		c.Text(value, geom.XYWH(r.X, r.Y+7, r.W, 26), c.Shrink(value, r.W-4, big, 10))
		FitText(c, name, geom.XYWH(r.X, r.Y+32, r.W, 24), paint.Style{Size: 12, Colour: c.Palette.Muted, Align: paint.Centre})
	}})
}

// Label is a line of strong text, as high as the controls beside it.
func Label(text string) Widget {
	return Fixed(Target, Element{Label: text, Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
		FitText(c, text, r.Inset(4, 0), paint.Style{Size: 16, Strong: true, Colour: c.Palette.Text})
	}})
}

// FitText draws a label in r, smaller or on two lines if it must, as its length
// depends on the language.
func FitText(c *paint.Canvas, text string, r geom.Rect, s paint.Style) {
	lines, s := fit(c, text, r.Size(), s)
	drawTight(c, lines, r, s)
}

const tightLeading = 1.14 // in ems

func drawTight(c *paint.Canvas, lines []string, r geom.Rect, s paint.Style) {
	top := r.Centre().Y - s.Size*tightLeading*float64(len(lines))/2
	for i, line := range lines {
		c.Text(line, geom.XYWH(r.X, top+float64(i)*s.Size*tightLeading, r.W, s.Size*tightLeading), s)
	}
}

// fit returns the lines and style in which a label fits a size. It breaks no word.
func fit(c *paint.Canvas, text string, size geom.Pt, s paint.Style) ([]string, paint.Style) {
	const leastSize = 9
	for full := s.Size; s.Size > leastSize && c.Width(text, s) > size.X; s.Size-- {
		lines := c.Wrap(text, size.X, s)
		if s.Size < full && len(lines) == 2 && endsAtAWord(text, lines[0]) && 2*s.Size*tightLeading <= size.Y {
			return lines, s
		}
	}
	return []string{text}, s
}

func endsAtAWord(text, start string) bool {
	return len(start) < len(text) && (text[len(start)] == ' ' || text[len(start)-1] == '-')
}
