package ui

import (
	"image/color"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/paint"
	"milligan/sprites"
)

// tone picks a colour of the palette.
type tone func(sprites.Palette) color.RGBA

func plain(p sprites.Palette) color.RGBA  { return p.Text }
func muted(p sprites.Palette) color.RGBA  { return p.Muted }
func accent(p sprites.Palette) color.RGBA { return p.Accent }
func bad(p sprites.Palette) color.RGBA    { return p.Bad }

func paragraph(text string, style paint.Style, pick tone) Widget {
	if text == "" {
		return nil
	}
	return func(p *Page, corner geom.Pt, width float64) float64 {
		style.Colour = pick(p.Canvas.Palette)
		lines := p.Canvas.Wrap(text, width, style)
		return p.Add(Element{
			Rect:  geom.At(corner, geom.XY(width, float64(len(lines))*style.LineHeight())),
			Label: text,
			Draw:  func(c *paint.Canvas, r geom.Rect, _ State) { c.Lines(lines, r, style) },
		})
	}
}

// Text is a paragraph.
func Text(text string) Widget { return paragraph(text, paint.Style{Size: 15}, plain) }

// Note is a quieter paragraph.
func Note(text string) Widget { return paragraph(text, paint.Style{Size: 13}, muted) }

// Caption is a centred Note.
func Caption(text string) Widget {
	return paragraph(text, paint.Style{Size: 13, Align: paint.Centre}, muted)
}

// Problem is a paragraph that says what went wrong.
func Problem(text string) Widget { return paragraph(text, paint.Style{Size: 14}, bad) }

// Heading starts a section.
func Heading(text string) Widget { return paragraph(text, paint.Style{Size: 15, Strong: true}, accent) }

// Figure is a large value over its name.
func Figure(value, name string) Widget {
	return Fixed(64, Element{Label: name + ": " + value, Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
		c.Outline(r, Radius, 1, c.Palette.Line)
		r = r.Inset(1, 0)
		big := paint.Style{Size: 22, Strong: true, Colour: c.Palette.Text, Align: paint.Centre}
		small := paint.Style{Size: 12, Colour: c.Palette.Muted, Align: paint.Centre}
		c.Text(value, geom.XYWH(r.X, r.Y+11, r.W, 26), c.Shrink(value, r.W-6, big, 12))
		c.Text(name, geom.XYWH(r.X, r.Y+38, r.W, 16), c.Shrink(name, r.W-2, small, 10))
	}})
}

// Label is a line of strong text, as high as the controls beside it.
func Label(text string) Widget {
	return Fixed(Target, Element{Label: text, Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
		r = r.Inset(4, 0)
		c.Text(text, r, c.Shrink(text, r.W, paint.Style{Size: 16, Strong: true, Colour: c.Palette.Text}, 12))
	}})
}
