package ui

import (
	"image/color"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/paint"
)

// Item shows the action as a row of a list, with some detail under its label.
func (a Action) Item(detail string) Widget {
	const iconRoom = 50
	return func(p *Page, corner geom.Pt, width float64) float64 {
		text := newRowText(p.Canvas, a.Label, detail, width-iconRoom-10)
		e := a.element(func(c *paint.Canvas, r geom.Rect, s State) {
			label, icon := a.ground(c, r, c.Palette.Raised, s)
			c.Icon(a.Icon, geom.XY(r.X+26, r.Centre().Y), 22, icon)
			text.draw(c, geom.XY(r.X+iconRoom, r.Centre().Y), label)
		})
		e.Label += ". " + detail
		return Fixed(max(ItemHeight, text.height()+12), e)(p, corner, width)
	}
}

// ItemHeight is the height of an Item with one line of detail.
const ItemHeight = 56

// Switch is a setting that is on or off.
func Switch(id, label, detail string, on bool, set func(bool)) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		text := newRowText(p.Canvas, label, detail, width-58)
		return Fixed(max(Target+4, text.height()+8), Element{
			ID: id, Label: label, Role: RoleSwitch, On: on, Do: func() { set(!on) },
			Draw: func(c *paint.Canvas, r geom.Rect, s State) {
				Ground(c, r, color.RGBA{}, s)
				text.draw(c, geom.XY(r.X+4, r.Centre().Y), c.Palette.Text)
				drawSwitch(c, geom.XYWH(r.Right()-48, r.Centre().Y-13, 44, 26), on)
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

// rowText is a title over its detail, both wrapped to a width.
type rowText struct {
	title, detail           []string
	titleStyle, detailStyle paint.Style
	width                   float64
}

func newRowText(c *paint.Canvas, title, detail string, width float64) rowText {
	t := rowText{detailStyle: paint.Style{Size: 12, Colour: c.Palette.Muted}, width: width}
	t.title, t.titleStyle = fit(c, title, geom.XY(width, Target), paint.Style{Size: 15, Strong: true})
	t.detail = c.Wrap(detail, width, t.detailStyle)
	return t
}

func (t rowText) titleHeight() float64 {
	return float64(len(t.title))*t.titleStyle.Size*tightLeading + 3
}

func (t rowText) height() float64 {
	return t.titleHeight() + float64(len(t.detail))*t.detailStyle.LineHeight()
}

// draw takes the middle of the text's left edge.
func (t rowText) draw(c *paint.Canvas, left geom.Pt, colour color.RGBA) {
	title := geom.XYWH(left.X, left.Y-t.height()/2, t.width, t.titleHeight())
	t.titleStyle.Colour = colour
	drawTight(c, t.title, title, t.titleStyle)
	c.Lines(t.detail, geom.XYWH(left.X, title.Bottom(), t.width, t.height()-title.H), t.detailStyle)
}
