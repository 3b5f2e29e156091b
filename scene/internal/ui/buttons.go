package ui

import (
	"image/color"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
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
	Dot       bool // something is waiting behind it
}

// Ground draws a control's box, lighter under the mouse and darker when pressed.
func Ground(c *paint.Canvas, r geom.Rect, fill color.RGBA, s State) {
	switch {
	case s.Pressed && fill.A == 0:
		fill = paint.Fade(c.Palette.Text, 0.16)
	case s.Pressed:
		fill = paint.Mix(fill, paint.Grey(0), 0.16)
	case s.Hovered && fill.A == 0:
		fill = paint.Fade(c.Palette.Text, 0.06)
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

var buttonStyle = paint.Style{Size: 15, Strong: true, Align: paint.Centre}

// Button shows the icon and the label, or just the label where the two do not fit on a line.
func (a Action) Button() Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		iconSize, lead, text := p.Slim(20), p.Slim(28), label{[]string{a.Label}, buttonStyle}
		both := lead + text.width(p.Canvas)
		if both+p.Slim(16) > width {
			return a.worded(p.Canvas.Palette.Raised, Target+4)(p, corner, width)
		}
		return box(p, corner, width, Target+4, text.height(), a.boxed(p.Canvas.Palette.Raised, func(c *paint.Canvas, r geom.Rect, label, icon color.RGBA) {
			left := r.Centre().X - both/2
			c.Icon(a.Icon, geom.XY(left+iconSize/2, r.Centre().Y), iconSize, icon)
			text.draw(c, geom.XYWH(left+lead, r.Y, both-lead, r.H), label)
			a.drawDot(c, geom.XY(left+iconSize, r.Centre().Y-iconSize/2))
		}))
	}
}

// Worded is a Button with no icon.
func (a Action) Worded() Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		return a.worded(p.Canvas.Palette.Raised, p.Slim(Target))(p, corner, width)
	}
}

// Quiet shows just the label, with no box until it is pressed.
func (a Action) Quiet() Widget { return a.worded(color.RGBA{}, Target) }

func (a Action) worded(fill color.RGBA, height float64) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		text := p.label(a.Label, width-p.Slim(12), buttonStyle)
		return box(p, corner, width, height, text.height(), a.boxed(fill, func(c *paint.Canvas, r geom.Rect, label, _ color.RGBA) {
			text.draw(c, r, label)
		}))
	}
}

// width returns the width in which the action is Worded at its ease.
func (a Action) width(c *paint.Canvas) float64 { return max(c.Width(a.Label, buttonStyle)+32, 88) }

// boxed returns the action as an element, which draws its face in the colours of its label and icon.
func (a Action) boxed(fill color.RGBA, face func(c *paint.Canvas, r geom.Rect, label, icon color.RGBA)) Element {
	return Element{
		ID: a.ID, Label: a.Label, Role: RoleButton, Do: a.Do, Disabled: a.Disabled, Direct: a.Direct,
		Draw: func(c *paint.Canvas, r geom.Rect, s State) {
			label, icon := a.ground(c, r, fill, s)
			face(c, r, label, icon)
		},
	}
}

func (a Action) drawDot(c *paint.Canvas, centre geom.Pt) {
	if a.Dot {
		c.Box(geom.Around(centre, geom.XY(8, 8)), 4, c.Palette.Good)
	}
}

// Toolbar shows each action in its place, as large as fits, up to a text scale.
// Where a label would not fit even at its usual size, the icons stand alone.
func Toolbar(p *Page, actions []Action, places []geom.Rect, textScale float64) {
	style := paint.Style{Size: 12, Strong: true, Align: paint.Centre}
	p.MagnifyToFit(textScale, func(p *Page, k float64) bool {
		iconSize, line, labelled := p.Slim(22), style.Size*tightLeading+p.Slim(3), true
		for i, a := range actions {
			labelled = labelled && p.Canvas.Width(a.Label, style) <= (places[i].W+4)/k // with no box, it can reach into the gaps
		}
		if !labelled {
			line = 0
		}
		for i, a := range actions {
			e := a.boxed(color.RGBA{}, func(c *paint.Canvas, r geom.Rect, ink, icon color.RGBA) {
				top := r.Centre().Y - (iconSize+line)/2
				c.Icon(a.Icon, geom.XY(r.Centre().X, top+iconSize/2), iconSize, icon)
				a.drawDot(c, geom.XY(r.Centre().X+iconSize/2+3, top+2))
				if labelled {
					label{[]string{a.Label}, style}.draw(c, geom.XYWH(r.X-2, top+iconSize+1, r.W+4, line), ink)
				}
			})
			e.Rect = places[i].Mul(1 / k)
			p.Add(e)
		}
		return labelled && iconSize+line <= places[0].H/k
	})
}

// IconOnly shows just the icon, with no box until it is pressed.
func (a Action) IconOnly(height float64) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		size := p.Slim(20)
		return box(p, corner, width, height, 0, a.boxed(color.RGBA{}, func(c *paint.Canvas, r geom.Rect, label, _ color.RGBA) {
			c.Icon(a.Icon, r.Centre(), size, label)
			a.drawDot(c, r.Centre().Add(geom.XY(size/2+2, -size/2)))
		}))
	}
}
