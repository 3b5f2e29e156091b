package ui

import (
	"cmp"
	"math"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// Dock lays a widget out in a box that stands on the foot of the room's Dock, as
// wide as it, and returns the box. What is higher than DockHeight scrolls.
func Dock(p *Page, content Widget, room Room) geom.Rect {
	const margin = 6
	inside := &Page{Canvas: p.Canvas}
	whole := magnified(room.textScale(), content)(inside, geom.XY(margin, margin), room.Dock.W-2*margin) + 2*margin
	height := min(whole, cmp.Or(room.DockHeight, whole))
	box := geom.XYWH(room.Dock.X, room.Dock.Bottom()-height, room.Dock.W, height)
	p.Add(Element{Rect: box, Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
		c.Box(r, Radius+2, c.Palette.Panel)
		c.Outline(r, Radius+2, 1, c.Palette.Line)
	}})
	p.scrollWindow, p.scrollHeight = box.Inset(0, 2), whole-4 // clear of the outline
	p.addAll(inside, box.Corner(), whole > height)
	return box
}

// Banner is an icon beside a few lines of text, for a dock. It is at least that
// high, and a high one has larger letters.
func Banner(icon sprites.Icon, tone Tone, text string, least float64) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		iconSize, iconRoom, least := p.Slim(22), p.Slim(34), least/p.magnification()
		style := paint.Style{Size: math.Floor(geom.Clamp(least/8, 14, 18)), Colour: p.Canvas.Palette.Text}
		// Smaller letters are better than a dock whose height changes with every sentence.
		for style.Size > 12 && float64(len(p.Canvas.Wrap(text, width-iconRoom-2, style)))*style.LineHeight() > least {
			style.Size--
		}
		lines, style := p.paragraph(text, width-iconRoom-2, style)
		words := label{lines, style}
		height, enlarged := max(float64(len(lines))*style.LineHeight(), least), p.Enlarged()
		iconLevel := height / 2
		if enlarged && len(lines) > 2 { // its lines close up, and its middle may be scrolled out of sight
			height, iconLevel = words.height()+2, style.Size*0.7
		}
		return p.Add(Element{Rect: geom.At(corner, geom.XY(width, height)), Label: text, Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
			c.Icon(icon, geom.XY(r.X+iconRoom/2-2, r.Y+iconLevel), iconSize, tone.Of(c.Palette))
			if r = geom.XYWH(r.X+iconRoom, r.Y, r.W-iconRoom, r.H); enlarged {
				words.draw(c, r, style.Colour)
			} else {
				c.Lines(lines, r, style)
			}
		}})
	}
}

// FirstScrolled returns the first words among the elements that scroll, if any do.
func (p *Page) FirstScrolled() string {
	for _, e := range p.Elements {
		if e.scrolls && e.Label != "" {
			return e.Label
		}
	}
	return ""
}
