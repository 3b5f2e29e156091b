package ui

import (
	"image/color"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

const (
	// ItemHeight is the height of an Item with one line of detail.
	ItemHeight = 56
	rowMargin  = 14
	// narrowRow is the width below which a row's words take the room of its icons.
	narrowRow = 220
)

// Item shows the action as a quiet row, with any detail under its label.
func (a Action) Item(detail string) Widget { return a.row(detail, 15, Target+4) }

// Lead shows the action as the row that leads its dialog.
func (a Action) Lead(detail string) Widget {
	a.Primary = true
	return a.row(detail, 17, ItemHeight+4)
}

func (a Action) row(detail string, size, height float64) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		iconSize, lead, end := p.Slim(22), p.Slim(50), p.Slim(10)
		if width < narrowRow {
			iconSize, lead = 0, end
		} else if a.Primary {
			end = p.Slim(34)
		}
		text := newRowText(p, a.Label, size, detail, width-lead-end, width-lead-end)
		e := a.boxed(p.rowGround(), func(c *paint.Canvas, r geom.Rect, label, icon color.RGBA) {
			quiet := c.Palette.Muted
			if a.Primary || a.Disabled {
				quiet = label
			}
			text.draw(c, geom.XY(r.X+lead, r.Centre().Y), label, quiet)
			if iconSize == 0 {
				a.drawDot(c, geom.XY(r.Right()-end, r.Y+end))
				return
			}
			c.Icon(a.Icon, geom.XY(r.X+lead/2+1, r.Centre().Y), iconSize, icon)
			a.drawDot(c, geom.XY(r.X+(lead+iconSize)/2+2, r.Centre().Y-iconSize/2))
			if a.Primary {
				c.Icon(sprites.IconNext, geom.XY(r.Right()-end/2-2, r.Centre().Y), iconSize*0.8, icon)
			}
		})
		if detail != "" {
			e.Label += ". " + detail
		}
		return box(p, corner, width, height, text.height()+p.Slim(10), e)
	}
}

// Switch is a setting that is on or off.
func Switch(id, label, detail string, on bool, set func(bool)) Widget {
	track := geom.XY(44, 26)
	// A narrow row's detail runs on under the switch. Failing that, all its words go over the switch.
	arranged := func(under bool) Widget {
		return func(p *Page, corner geom.Pt, width float64) float64 {
			slim, margin, ground := p.Slim(1), p.Slim(rowMargin), p.rowGround()
			if width < narrowRow {
				margin = p.Slim(Gap)
			}
			whole := width - 2*margin
			titleWidth, detailWidth, below := whole-slim*(track.X+Gap), whole, 0.0
			if under {
				titleWidth, below = whole, slim*(track.Y+Gap)
			} else if width >= narrowRow {
				detailWidth = titleWidth
			}
			text := newRowText(p, label, 15, detail, titleWidth, detailWidth)
			level := 0.0 // of the switch, from the row's middle
			if under {
				level = text.height() / 2
			} else if width < narrowRow {
				text.titleHeight = max(text.titleHeight, p.Slim(30))
				level = (text.titleHeight - text.height()) / 2
			}
			return box(p, corner, width, Target+4, text.height()+below+p.Slim(10), Element{
				ID: id, Label: label, Role: RoleSwitch, On: on, Do: func() { set(!on) },
				Draw: func(c *paint.Canvas, r geom.Rect, s State) {
					Ground(c, r, ground, s)
					text.draw(c, geom.XY(r.X+margin, r.Centre().Y-below/2), c.Palette.Text, c.Palette.Muted)
					end := geom.XY(r.Right()-margin, r.Centre().Y+level).Mul(1 / slim)
					c.Magnify(slim, func() { drawSwitch(c, geom.At(end.Sub(geom.XY(track.X, track.Y/2)), track), on) })
				},
			})
		}
	}
	return firstThatFits(arranged(false), arranged(true))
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
	if len(rows) == 0 {
		return nil
	}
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
	list := Rows(rows...)
	return When(list != nil, Column(6, Subheading(heading), list))
}

// rowGround returns the colour behind a row, which is none if Rows has drawn it.
func (p *Page) rowGround() color.RGBA {
	if p.inRows {
		return color.RGBA{}
	}
	return paint.Mix(p.Canvas.Palette.Panel, p.Canvas.Palette.Raised, 0.6)
}

// rowText is a title over its detail, each wrapped to a width.
type rowText struct {
	title, detail      label
	titleHeight, width float64
}

func newRowText(p *Page, title string, size float64, detail string, titleWidth, detailWidth float64) rowText {
	t := rowText{title: p.label(title, titleWidth, paint.Style{Size: size, Strong: true}), width: detailWidth}
	t.titleHeight, t.detail = t.title.height()+3, p.paragraph(detail, detailWidth, paint.Style{Size: 13})
	return t
}

func (t rowText) height() float64 { return t.titleHeight + t.detail.height() }

// draw takes the middle of the text's left edge.
func (t rowText) draw(c *paint.Canvas, left geom.Pt, title, detail color.RGBA) {
	top := geom.XYWH(left.X, left.Y-t.height()/2, t.width, t.titleHeight)
	t.title.draw(c, top, title)
	t.detail.draw(c, geom.XYWH(left.X, top.Bottom(), t.width, t.detail.height()), detail)
}
