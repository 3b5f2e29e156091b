package ui

import (
	"image/color"
	"slices"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// narrowRow is the width below which large text takes the room of a row's icon,
// and runs on under its switch.
const narrowRow = 220

// Item shows the action as a row of a list, with some detail under its label.
func (a Action) Item(detail string) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		iconSize, lead, end := p.Slim(22), p.Slim(50), p.Slim(10)
		if p.Enlarged() && width < narrowRow {
			iconSize, lead = 0, end
		}
		text := newRowText(p, a.Label, detail, width-lead-end, width-lead-end)
		e := a.boxed(p.Canvas.Palette.Raised, func(c *paint.Canvas, r geom.Rect, label, icon color.RGBA) {
			if iconSize > 0 {
				c.Icon(a.Icon, geom.XY(r.X+lead/2+1, r.Centre().Y), iconSize, icon)
			}
			text.draw(c, geom.XY(r.X+lead, r.Centre().Y), label)
		})
		e.Label += ". " + detail
		return Fixed(max(p.Slim(ItemHeight), text.height()+12), e)(p, corner, width)
	}
}

// Lead shows the action as the one that leads its dialog, with some detail under its label.
func (a Action) Lead(detail string) Widget {
	a.Primary = true
	return a.Item(detail)
}

// Rows is a list of Items and Switches on one ground.
func Rows(rows ...Widget) Widget { return Column(2, rows...) }

// Section is Rows under a heading.
func Section(heading string, rows ...Widget) Widget {
	return Column(6, Subheading(heading), Rows(rows...))
}

// Columns sets widgets side by side where each has a phone's width, and otherwise one under another.
func Columns(widgets ...Widget) Widget {
	const gap = 20
	widgets = slices.DeleteFunc(slices.Clone(widgets), func(w Widget) bool { return w == nil })
	return ByWidth(float64(len(widgets))*(LeastWidth+gap)-gap, Grid(len(widgets), gap, widgets...), Column(14, widgets...))
}

// ItemHeight is the height of an Item with one line of detail.
const ItemHeight = 56

// Switch is a setting that is on or off.
func Switch(id, label, detail string, on bool, set func(bool)) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		slim, beside := p.Slim(1), width-p.Slim(54)-4
		under := p.Enlarged() && width < narrowRow
		detailWidth := beside
		if under {
			detailWidth = width - 8
		}
		text := newRowText(p, label, detail, beside, detailWidth)
		if under {
			text.titleHeight = max(text.titleHeight, p.Slim(30))
		}
		return Fixed(max(p.Slim(Target+4), text.height()+8), Element{
			ID: id, Label: label, Role: RoleSwitch, On: on, Do: func() { set(!on) },
			Draw: func(c *paint.Canvas, r geom.Rect, s State) {
				Ground(c, r, color.RGBA{}, s)
				text.draw(c, geom.XY(r.X+4, r.Centre().Y), c.Palette.Text)
				end := geom.XY(r.Right(), r.Centre().Y)
				if under {
					end.Y -= (text.height() - text.titleHeight) / 2
				}
				c.Magnify(slim, func() { drawSwitch(c, geom.XYWH(end.X/slim-48, end.Y/slim-13, 44, 26), on) })
			},
		})(p, corner, width)
	}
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

// rowText is a title over its detail, each wrapped to a width.
type rowText struct {
	title       label
	titleHeight float64
	detail      []string
	detailStyle paint.Style
	width       float64
}

func newRowText(p *Page, title, detail string, titleWidth, detailWidth float64) rowText {
	t := rowText{title: p.fit(title, geom.XY(titleWidth, Target), paint.Style{Size: 15, Strong: true}), width: detailWidth}
	t.titleHeight = t.title.height() + 3
	t.detail, t.detailStyle = p.paragraph(detail, detailWidth, paint.Style{Size: 12, Colour: p.Canvas.Palette.Muted})
	return t
}

func (t rowText) height() float64 {
	return t.titleHeight + float64(len(t.detail))*t.detailStyle.LineHeight()
}

// draw takes the middle of the text's left edge.
func (t rowText) draw(c *paint.Canvas, left geom.Pt, colour color.RGBA) {
	title := geom.XYWH(left.X, left.Y-t.height()/2, t.width, t.titleHeight)
	t.title.draw(c, title, colour)
	c.Lines(t.detail, geom.XYWH(left.X, title.Bottom(), t.width, t.height()-title.H), t.detailStyle)
}
