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
	Kind      Kind
	Icon      sprites.Icon
	Do        func()
	Disabled  bool
	Direct    bool // as in Element
	Primary   bool // the one that most people want
	Danger    bool
	Dot       bool // something is waiting behind it
}

// Kind says what an action does, for those that can also be reached by another
// route, such as a key. The zero Kind is any other action.
type Kind uint8

// The kinds.
const (
	Undo Kind = iota + 1 // or a step back
	Redo                 // or a step forward
	Hint
	Menu
	Leave  // a screen
	Import // of an exported player
)

func (a Action) element(draw func(*paint.Canvas, geom.Rect, State)) Element {
	return Element{ID: a.ID, Kind: a.Kind, Label: a.Label, Role: RoleButton, Do: a.Do, Disabled: a.Disabled, Direct: a.Direct, Draw: draw}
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
	return func(p *Page, corner geom.Pt, width float64) float64 {
		content, height := a.inLine(p, geom.XY(width, Target+4))
		return box(p, corner, width, Target+4, height, a.boxed(p.Canvas.Palette.Raised, content))
	}
}

var buttonStyle = paint.Style{Size: 15, Strong: true, Align: paint.Centre}

// Worded is a Button with no icon.
func (a Action) Worded() Widget {
	return a.worded(func(p *Page) color.RGBA { return p.Canvas.Palette.Raised })
}

// Quiet shows just the label, with no box until it is pressed.
func (a Action) Quiet() Widget { return a.worded(func(*Page) color.RGBA { return color.RGBA{} }) }

func (a Action) worded(fill func(*Page) color.RGBA) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		text := p.fit(a.Label, geom.XY(width-p.Slim(12), Target), buttonStyle)
		return box(p, corner, width, Target, text.height(), a.boxed(fill(p), func(c *paint.Canvas, r geom.Rect, label, _ color.RGBA) {
			text.draw(c, r, label)
		}))
	}
}

// width returns the width in which the action is Worded at its ease.
func (a Action) width(c *paint.Canvas) float64 { return max(c.Width(a.Label, buttonStyle)+32, 88) }

// face draws an action's icon and label, in their colours.
type face func(c *paint.Canvas, r geom.Rect, label, icon color.RGBA)

func (a Action) boxed(fill color.RGBA, draw face) Element {
	return a.element(func(c *paint.Canvas, r geom.Rect, s State) {
		label, icon := a.ground(c, r, fill, s)
		draw(c, r, label, icon)
	})
}

// inLine sets the icon before the label in a size, and returns the height that they need.
func (a Action) inLine(p *Page, size geom.Pt) (face, float64) {
	iconSize, lead, margins := p.Slim(20), p.Slim(28), p.Slim(12)
	text := p.fit(a.Label, geom.XY(size.X-margins-lead, size.Y), paint.Style{Size: 15, Strong: true})
	width := min(text.width(p.Canvas)+lead, size.X-margins)
	return func(c *paint.Canvas, r geom.Rect, label, icon color.RGBA) {
		left := r.Centre().X - width/2
		c.Icon(a.Icon, geom.XY(left+iconSize/2, r.Centre().Y), iconSize, icon)
		text.draw(c, geom.XYWH(left+lead, r.Y, width-lead, r.H), label)
		a.drawDot(c, geom.XY(left+iconSize, r.Centre().Y-iconSize/2))
	}, text.height()
}

// Chip shows just the label, in a small box inside r, all of which can be pressed.
func (a Action) Chip(p *Page, r geom.Rect) {
	height := min(r.H, p.Slim(30))
	text := p.fit(a.Label, geom.XY(r.W-10, height), paint.Style{Size: 13, Strong: true, Align: paint.Centre})
	height = max(height, text.height())
	p.cramped = p.cramped || p.Enlarged() && height > r.H
	e := a.element(func(c *paint.Canvas, r geom.Rect, s State) {
		r = r.Inset(0, (r.H-height)/2)
		_, accent := a.ground(c, r, c.Palette.Raised, s)
		text.draw(c, r.Inset(5, 0), accent)
	})
	e.Rect = r
	p.Add(e)
}

// Tile shows the icon over the label. Large text may leave it a row to itself, and it is then a Button.
func (a Action) Tile(height float64) Widget {
	const rowWidth = 150
	return func(p *Page, corner geom.Pt, width float64) float64 {
		if p.Enlarged() && width >= rowWidth {
			return a.Button()(p, corner, width)
		}
		content, needed := a.stacked(p, geom.XY(width, height), 13)
		return box(p, corner, width, height, needed, a.boxed(p.Canvas.Palette.Raised, content))
	}
}

// stacked sets the icon over the label in a size, and returns the height that they need.
func (a Action) stacked(p *Page, size geom.Pt, textSize float64) (face, float64) {
	iconSize, gap := p.Slim(22), p.Slim(3)
	text := p.fit(a.Label, geom.XY(size.X-4, size.Y-iconSize-gap-1), paint.Style{Size: textSize, Strong: true, Align: paint.Centre})
	textHeight := max(text.height(), textSize*tightLeading)
	return func(c *paint.Canvas, r geom.Rect, label, icon color.RGBA) {
		top := r.Centre().Y - (iconSize+gap+textHeight)/2
		c.Icon(a.Icon, geom.XY(r.Centre().X, top+iconSize/2), iconSize, icon)
		text.draw(c, geom.XYWH(r.Centre().X-size.X/2+2, top+iconSize+gap, size.X-4, textHeight), label)
		a.drawDot(c, geom.XY(r.Centre().X+iconSize/2+3, top+2))
	}, iconSize + gap + textHeight
}

func (a Action) drawDot(c *paint.Canvas, centre geom.Pt) {
	if a.Dot {
		c.Box(geom.Around(centre, geom.XY(8, 8)), 4, c.Palette.Good)
	}
}

// Toolbar shows each action in its place, all as large as fits, up to a text scale.
func Toolbar(p *Page, actions []Action, places []geom.Rect, textScale float64) {
	p.MagnifyToFit(textScale, func(p *Page, k float64) bool {
		fits := true
		for i, a := range actions {
			r := places[i].Mul(1 / k)
			var content face
			var height float64
			if r.W > 96 {
				content, height = a.inLine(p, r.Size())
			} else {
				reach := 3.0 // with no box, a label of the usual size can reach into the gaps
				if p.Enlarged() {
					reach = 1
				}
				content, height = a.stacked(p, r.Inset(-reach, 0).Size(), 12)
			}
			e := a.boxed(color.RGBA{}, content)
			e.Rect, fits = r, fits && height <= r.H
			p.Add(e)
		}
		return fits
	})
}

// IconOnly shows just the icon, with no box until it is pressed.
func (a Action) IconOnly(height float64) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		return box(p, corner, width, height, 0, a.icon(p))
	}
}

// IconIn is IconOnly, filling r.
func (a Action) IconIn(p *Page, r geom.Rect) {
	e := a.icon(p)
	e.Rect = r
	p.Add(e)
}

func (a Action) icon(p *Page) Element {
	size := p.Slim(20)
	return a.boxed(color.RGBA{}, func(c *paint.Canvas, r geom.Rect, label, _ color.RGBA) {
		c.Icon(a.Icon, r.Centre(), size, label)
		a.drawDot(c, r.Centre().Add(geom.XY(size/2+2, -size/2)))
	})
}
