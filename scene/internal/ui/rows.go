package ui

import (
	"image/color"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

const (
	// ItemHeight is the height of an Item with one line of detail.
	ItemHeight = 56
	rowMargin  = 14
	// narrowRow is the width below which a row's words take the room of its icons.
	narrowRow = 220
)

// A row is an action's label over its detail, with room left round them for a sign.
type row struct {
	Action
	detail           string
	lead, end, below float64
	sign             func(c *paint.Canvas, r geom.Rect, colour color.RGBA)
}

// element returns the row, and the height of all that is in it.
func (w row) element(p *Page, width float64) (Element, float64) {
	style, line := paint.Style{Size: 15, Strong: true}, width-w.lead-w.end
	if w.Primary {
		style.Size = 17
	}
	title, detail := p.label(w.Label, line, style), p.paragraph(w.detail, line, paint.Style{Size: 13})
	height := title.height() + 3 + detail.height() + w.below
	return w.boxed(Radius, p.rowGround(), func(c *paint.Canvas, r geom.Rect, ink, icon color.RGBA) {
		top := geom.XYWH(r.X+w.lead, r.Centre().Y-height/2, line, title.height()+3)
		quiet := ink
		if !w.Primary && !w.Disabled {
			ink, quiet = c.Palette.Text, c.Palette.Muted
		}
		title.draw(c, top, ink)
		detail.draw(c, geom.XYWH(top.X, top.Bottom(), line, detail.height()), quiet)
		w.sign(c, r, icon)
	}), height + p.Slim(10)
}

// Lead shows the action as the row that leads its dialog.
func (a Action) Lead(detail string) Widget {
	a.Primary = true
	return a.Item(detail)
}

// Item shows the action as a row, with any detail under its label. It is quiet unless it is Primary.
func (a Action) Item(detail string) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		iconSize, lead, end, usual := p.Slim(22), p.Slim(50), p.Slim(10), Target+4.0
		if a.Primary {
			usual = ItemHeight + 4
		}
		if width < narrowRow {
			iconSize, lead = 0, end
		}
		e, height := row{Action: a, detail: detail, lead: lead, end: end, sign: func(c *paint.Canvas, r geom.Rect, colour color.RGBA) {
			if iconSize > 0 {
				c.Icon(a.Icon, geom.XY(r.X+lead/2+1, r.Centre().Y), iconSize, colour)
			}
		}}.element(p, width)
		if detail != "" {
			e.Label += ". " + detail
		}
		return box(p, corner, width, usual, height, e)
	}
}

// Switch is a setting that is on or off. The switch is after its words, or under them if they need the width.
func Switch(id, label, detail string, on bool, set func(bool)) Widget {
	track := geom.XY(44, 26)
	// arranged takes the room that the switch has after the words, and under them.
	arranged := func(after, under float64) Widget {
		return func(p *Page, corner geom.Pt, width float64) float64 {
			slim, margin := p.Slim(1), p.Slim(rowMargin)
			if width < narrowRow {
				margin = p.Slim(Gap)
			}
			flip := Action{ID: id, Label: label, Do: func() { set(!on) }}
			e, height := row{Action: flip, detail: detail, lead: margin, end: margin + slim*after, below: slim * under, sign: func(c *paint.Canvas, r geom.Rect, _ color.RGBA) {
				end := geom.XY(r.Right()-margin, r.Centre().Y)
				if under > 0 {
					end.Y = r.Bottom() - slim*(Gap+track.Y/2)
				}
				c.Magnify(slim, func() { drawSwitch(c, geom.At(end.Mul(1/slim).Sub(geom.XY(track.X, track.Y/2)), track), on) })
			}}.element(p, width)
			e.Role, e.On = RoleSwitch, on
			return box(p, corner, width, Target+4, height, e)
		}
	}
	return firstThatFits(arranged(track.X+Gap, 0), arranged(0, track.Y+Gap))
}

func drawSwitch(c *paint.Canvas, track geom.Rect, on bool) {
	knob := geom.XYWH(track.X+5, track.Y+5, 16, 16)
	if on {
		c.Box(track, 13, c.Palette.Accent)
		c.Box(knob.Add(geom.XY(18, 0)).Inset(-2, -2), 10, c.Palette.OnAccent)
	} else {
		c.Outline(track, 13, 1.5, c.Palette.Muted)
		c.Box(knob, 8, c.Palette.Muted)
	}
}

// Rows is a list of Items and Switches on one ground, with a fine line between each two.
func Rows(rows ...Widget) Widget {
	rows = present(rows)
	return func(p *Page, corner geom.Pt, width float64) (height float64) {
		fill, ground, margin := p.rowGround(), len(p.Elements), p.Slim(rowMargin)
		p.Add(Element{Draw: func(c *paint.Canvas, r geom.Rect, _ State) { c.Box(r, Radius, fill) }})
		defer func(was bool) { p.inRows = was }(p.inRows)
		p.inRows = true
		for i, row := range rows {
			if i > 0 {
				p.Add(Element{Rect: geom.XYWH(corner.X+margin, corner.Y+height, width-2*margin, 1), Draw: drawDivider})
			}
			height += row(p, corner.Add(geom.XY(0, height)), width)
		}
		p.Elements[ground].Rect = geom.At(corner, geom.XY(width, height))
		return height
	}
}

func drawDivider(c *paint.Canvas, r geom.Rect, _ State) {
	c.Box(r, 0, paint.Fade(c.Palette.Text, 0.08))
}

// Section is Rows under a heading.
func Section(heading string, rows ...Widget) Widget {
	return Column(6, Subheading(heading), Rows(rows...))
}

// rowGround returns the colour behind a row, which is none if Rows has drawn it.
func (p *Page) rowGround() color.RGBA {
	if p.inRows {
		return color.RGBA{}
	}
	return paint.Mix(p.Canvas.Palette.Panel, p.Canvas.Palette.Raised, 0.6)
}
