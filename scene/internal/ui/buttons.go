package ui

import (
	"image/color"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/paint"
	"milligan/sprites"
)

// Action is something that can be pressed. Its methods are the ways to show it.
type Action struct {
	ID, Label string
	Icon      sprites.Icon
	Do        func()
	Disabled  bool
	Direct    bool // as in Element
	Primary   bool // the one that most people want
	Danger    bool
}

func (a Action) element(draw func(*paint.Canvas, geom.Rect, State)) Element {
	return Element{ID: a.ID, Label: a.Label, Role: RoleButton, Do: a.Do, Disabled: a.Disabled, Direct: a.Direct, Draw: draw}
}

// Ground draws a control's box, lighter under the mouse and darker when pressed.
func Ground(c *paint.Canvas, r geom.Rect, fill color.RGBA, s State) {
	switch {
	case s.Pressed && fill.A == 0:
		fill = paint.Fade(c.Palette.Text, 0.16)
	case s.Pressed:
		fill = paint.Mix(fill, paint.Grey(0), 0.16)
	case s.Hovered:
		fill = paint.Mix(fill, paint.Grey(1), 0.06)
	}
	c.Box(r, Radius, fill)
}

// ground draws the action's box, and returns the colours for its label and icon.
func (a Action) ground(c *paint.Canvas, r geom.Rect, fill color.RGBA, s State) (label, icon color.RGBA) {
	label, icon = c.Palette.Text, c.Palette.Accent
	switch {
	case a.Disabled:
		fill, label = paint.Fade(fill, 0.45), paint.Fade(c.Palette.Muted, 0.55)
		icon = label
	case a.Primary:
		fill, label, icon = c.Palette.Accent, c.Palette.OnAccent, c.Palette.OnAccent
	case a.Danger:
		label, icon = c.Palette.Bad, c.Palette.Bad
	}
	Ground(c, r, fill, s)
	return label, icon
}

// Button shows the icon and label side by side.
func (a Action) Button() Widget {
	return Fixed(Target+4, a.element(func(c *paint.Canvas, r geom.Rect, s State) {
		label, icon := a.ground(c, r, c.Palette.Raised, s)
		a.drawInLine(c, r, label, icon)
	}))
}

func (a Action) drawInLine(c *paint.Canvas, r geom.Rect, label, icon color.RGBA) {
	const iconSize, lead = 20, 28
	style := c.Shrink(a.Label, r.W-12-lead, paint.Style{Size: 15, Strong: true, Colour: label}, 12)
	width := min(c.Width(a.Label, style)+lead, r.W-12)
	left := r.Centre().X - width/2
	c.Icon(a.Icon, geom.XY(left+iconSize/2, r.Centre().Y), iconSize, icon)
	c.Text(a.Label, geom.XYWH(left+lead, r.Y, width-lead, r.H), style)
}

// Tile shows the icon over the label.
func (a Action) Tile(height float64) Widget {
	return Fixed(height, a.element(func(c *paint.Canvas, r geom.Rect, s State) {
		label, icon := a.ground(c, r, c.Palette.Raised, s)
		a.drawStacked(c, r, 13, label, icon)
	}))
}

func (a Action) drawStacked(c *paint.Canvas, r geom.Rect, textSize float64, label, icon color.RGBA) {
	middle := r.Centre()
	c.Icon(a.Icon, middle.Add(geom.XY(0, -textSize*0.72)), 24, icon)
	style := paint.Style{Size: textSize, Strong: true, Colour: label, Align: paint.Centre}
	style = c.Shrink(a.Label, r.W-4, style, 11)
	c.Text(a.Label, geom.XYWH(r.X+2, middle.Y+textSize*1.2, r.W-4, 0), style)
}

// Tool is the action as a toolbar shows it, filling r.
func (a Action) Tool(r geom.Rect) Element {
	e := a.element(func(c *paint.Canvas, r geom.Rect, s State) {
		label, icon := a.ground(c, r, color.RGBA{}, s)
		if r.W > 96 {
			a.drawInLine(c, r, label, icon)
		} else {
			a.drawStacked(c, r, 12, label, icon)
		}
	})
	e.Rect = r
	return e
}

// IconOnly shows just the icon, with no box until it is pressed.
func (a Action) IconOnly(height float64) Widget {
	return Fixed(height, a.element(func(c *paint.Canvas, r geom.Rect, s State) {
		label, _ := a.ground(c, r, color.RGBA{}, s)
		c.Icon(a.Icon, r.Centre(), 20, label)
	}))
}

// ItemHeight is the height of an Item.
const ItemHeight = 56

// Item shows the action as a row of a list, with a second line of detail.
func (a Action) Item(detail string) Widget {
	e := a.element(func(c *paint.Canvas, r geom.Rect, s State) {
		label, icon := a.ground(c, r, c.Palette.Raised, s)
		c.Icon(a.Icon, geom.XY(r.X+26, r.Centre().Y), 22, icon)
		drawTwoLines(c, geom.XYWH(r.X+50, r.Y, r.W-60, r.H), a.Label, detail, label)
	})
	e.Label += ". " + detail
	return Fixed(ItemHeight, e)
}

func drawTwoLines(c *paint.Canvas, r geom.Rect, title, detail string, colour color.RGBA) {
	if detail != "" {
		c.Text(detail, r.Add(geom.XY(0, 10)), paint.Style{Size: 12, Colour: c.Palette.Muted})
		r.Y -= 9
	}
	c.Text(title, r, paint.Style{Size: 15, Strong: true, Colour: colour})
}

// Switch is a setting that is on or off.
func Switch(id, label, detail string, on bool, set func(bool)) Widget {
	return Fixed(Target+4, Element{
		ID: id, Label: label, Role: RoleSwitch, On: on, Do: func() { set(!on) },
		Draw: func(c *paint.Canvas, r geom.Rect, s State) {
			Ground(c, r, color.RGBA{}, s)
			track := geom.XYWH(r.Right()-48, r.Centre().Y-13, 44, 26)
			drawTwoLines(c, geom.XYWH(r.X+4, r.Y, r.W-56, r.H), label, detail, c.Palette.Text)
			knob := geom.XYWH(track.X+5, track.Y+5, 16, 16)
			if on {
				c.Box(track, 13, c.Palette.Accent)
				c.Box(knob.Add(geom.XY(18, 0)).Inset(-2, -2), 10, c.Palette.OnAccent)
			} else {
				c.Outline(track, 13, 1.5, c.Palette.Muted)
				c.Box(knob, 8, c.Palette.Muted)
			}
		},
	})
}

// Option is one of a Choice.
type Option struct {
	ID, Label string
	Chosen    bool
	Choose    func()
}

// Choice is a row of options, of which at most one is chosen.
func Choice(options ...Option) Widget {
	optionStyle := paint.Style{Size: 14, Strong: true, Align: paint.Centre}
	segments := make([]Widget, len(options))
	for i, o := range options {
		segments[i] = Fixed(Target+4, Element{
			ID: o.ID, Label: o.Label, Role: RoleRadio, On: o.Chosen, Do: o.Choose,
			Draw: func(c *paint.Canvas, r geom.Rect, s State) {
				style := optionStyle
				style.Colour = c.Palette.Muted
				if r = r.Inset(3, 3); o.Chosen {
					style.Colour = c.Palette.Accent
					c.Box(r, Radius-3, c.Palette.Raised)
					c.Outline(r, Radius-3, 1.2, c.Palette.Accent)
				} else {
					Ground(c, r, color.RGBA{}, s)
				}
				c.Text(o.Label, r, style)
			},
		})
	}
	track := Fixed(Target+4, Element{Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
		c.Box(r, Radius, paint.Fade(paint.Grey(0), 0.25))
	}})
	return func(p *Page, corner geom.Pt, width float64) float64 {
		// Each option has the room that its label needs, and an equal share of the rest.
		needs, spare := make([]float64, len(options)), width
		for i, o := range options {
			needs[i] = max(p.Canvas.Width(o.Label, optionStyle)+14, Target)
			spare -= needs[i]
		}
		height := track(p, corner, width)
		for i, segment := range segments {
			share := needs[i] + spare/float64(len(segments))
			segment(p, corner, share)
			corner.X += share
		}
		return height
	}
}
