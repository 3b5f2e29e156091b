package ui

import (
	"cmp"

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
	p.addScrolling(inside, box.Corner(), box.Inset(0, 2), 4)
	return box
}

// Banner is a marked Text.
func Banner(_ sprites.Icon, tone Tone, text string, _ float64) Widget { return tone.Mark(Text(text)) }

// FirstScrolled returns the first words among the elements that scroll, if any do.
func (p *Page) FirstScrolled() string {
	for _, e := range p.Elements {
		if e.scrolls && e.Label != "" {
			return e.Label
		}
	}
	return ""
}
