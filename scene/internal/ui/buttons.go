package ui

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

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
	Bad       bool // it destroys something, or tells of a loss or a danger
}

// Ground draws a control's box, lighter under the mouse and darker when pressed.
func Ground(c *paint.Canvas, r geom.Rect, radius float64, fill color.RGBA, s State) {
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
	c.Box(r, radius, fill)
}

var buttonStyle = paint.Style{Size: 15, Strong: true, Align: paint.Centre}

// Button shows the label in a box.
func (a Action) Button() Widget { return a.button(Target + 4) }

func (a Action) button(height float64) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		text := p.label(a.Label, width-p.Slim(12), buttonStyle)
		return box(p, corner, width, height, text.height(), a.boxed(Radius, p.Canvas.Palette.Raised, func(c *paint.Canvas, r geom.Rect, ink, _ color.RGBA) {
			text.draw(c, r, ink)
		}))
	}
}

// width returns the width in which the action is a Button at its ease.
func (a Action) width(c *paint.Canvas) float64 { return max(c.Width(a.Label, buttonStyle)+32, 88) }

// boxed returns the action as an element, which draws its face in the colours of its label and icon.
func (a Action) boxed(radius float64, fill color.RGBA, face func(c *paint.Canvas, r geom.Rect, ink, icon color.RGBA)) Element {
	return Element{
		ID: a.ID, Label: a.Label, Role: RoleButton, Do: a.Do, Disabled: a.Disabled, Direct: a.Direct,
		Draw: func(c *paint.Canvas, r geom.Rect, s State) {
			fill, ink, icon := fill, c.Palette.Text, c.Palette.Accent
			switch {
			case a.Disabled:
				fill, ink = paint.Fade(fill, 0.45), paint.Fade(c.Palette.Muted, 0.55)
				icon = ink
			case a.Primary:
				fill, ink, icon = c.Palette.Accent, c.Palette.OnAccent, c.Palette.OnAccent
			case a.Bad:
				ink, icon = c.Palette.Bad, c.Palette.Bad
			}
			Ground(c, r, radius, fill, s)
			face(c, r, ink, icon)
		},
	}
}

// stacked returns the action as an element in a place, with its icon over any lines of its label.
func (a Action) stacked(place geom.Rect, radius float64, fill color.RGBA, iconSize float64, text label) Element {
	gap := min(text.height(), iconSize/8)
	e := a.boxed(radius, fill, func(c *paint.Canvas, r geom.Rect, ink, icon color.RGBA) {
		top := r.Centre().Y - (iconSize+gap+text.height())/2
		c.Icon(a.Icon, geom.XY(r.Centre().X, top+iconSize/2), iconSize, icon)
		text.draw(c, geom.XYWH(r.X-2, top+iconSize+gap, r.W+4, text.height()), ink)
	})
	e.Rect = place
	return e
}

// AsCard shows the action in a card's place. The icon stands alone, rather than over broken words.
func (a Action) AsCard(p *Page, place geom.Rect) {
	const cardRounding = 0.06 // Any rounder, and the place's own outline would show at the corners.
	text := label{strings.Fields(a.Label), paint.Style{Size: geom.Clamp(place.W/5, 11, 15), Align: paint.Centre}}
	iconSize := min(place.W/2, 32)
	if iconSize+text.height() > place.H || text.width(p.Canvas) > place.W-2 {
		text.lines = nil
	}
	p.Add(a.stacked(place, place.W*cardRounding, p.Canvas.Palette.Raised, iconSize, text))
}

// Tile shows the action as a number in a grid, under its icon if it is marked.
func (a Action) Tile(number int, marked, ringed bool) Widget {
	text, iconSize := label{[]string{strconv.Itoa(number)}, paint.Style{Size: 14, Strong: true, Align: paint.Centre}}, 0.0
	if marked {
		iconSize = 13
	}
	return func(p *Page, corner geom.Pt, width float64) float64 {
		e := a.stacked(geom.At(corner, geom.XY(width, Target)), Radius, p.Canvas.Palette.Raised, iconSize, text)
		face := e.Draw
		e.Draw = func(c *paint.Canvas, r geom.Rect, s State) {
			if ringed {
				c.Outline(r, Radius+2, 1.5, c.Palette.Text)
			}
			face(c, r.Inset(2, 2), s)
		}
		return p.Add(e)
	}
}

// Toolbar shows each action in its place, as large as fits, up to a text scale.
// Where a label would not fit even at its usual size, the icons stand alone.
func Toolbar(p *Page, actions []Action, places []geom.Rect, textScale float64) {
	style := paint.Style{Size: 12, Strong: true, Align: paint.Centre}
	p.MagnifyToFit(textScale, func(p *Page, k float64) bool {
		room := places[0].Mul(1 / k)
		// With no box, a label can reach into the gaps.
		labelled := !slices.ContainsFunc(actions, func(a Action) bool { return p.Canvas.Width(a.Label, style) > room.W+4/k })
		for i, a := range actions {
			text := label{style: style}
			if labelled {
				text.lines = []string{a.Label}
			}
			p.Add(a.stacked(places[i].Mul(1/k), Radius, color.RGBA{}, p.Slim(22), text))
		}
		return labelled && p.Slim(25)+style.Size*tightLeading <= room.H
	})
}

// IconOnly shows just the icon, with no box until it is pressed.
func (a Action) IconOnly(height float64) Widget {
	return func(p *Page, corner geom.Pt, width float64) float64 {
		size := p.Slim(20)
		return box(p, corner, width, height, 0, a.boxed(Radius, color.RGBA{}, func(c *paint.Canvas, r geom.Rect, ink, _ color.RGBA) {
			c.Icon(a.Icon, r.Centre(), size, ink)
		}))
	}
}
