package ui

import (
	"strings"

	"milligan/internal/words"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// Field is a line of text to type in. Enter submits it.
func Field(id, label string, in *Input, submit func()) Widget {
	const leastWidth = 140
	field := Element{
		ID: id, Label: label, Role: RoleField, Input: in, Do: submit,
		Draw: func(c *paint.Canvas, r geom.Rect, s State) {
			c.Box(r, Radius, paint.Fade(paint.Grey(0), 0.3))
			c.Outline(r, Radius, 1, c.Palette.Muted)
			if !in.Native {
				drawInput(c, r.Inset(12, 0), in, label, s.Focused)
			}
		},
	}
	return func(p *Page, corner geom.Pt, width float64) float64 {
		p.cramped = p.cramped || width < leastWidth
		return box(p, corner, width, Target+4, 0, field)
	}
}

func drawInput(c *paint.Canvas, r geom.Rect, in *Input, placeholder string, focused bool) {
	const mostBytes = 320 // more than any field shows, of a text that may be a whole game
	style := paint.Style{Size: 17, Colour: c.Palette.Text}
	if quiet := (paint.Style{Size: 15, Colour: c.Palette.Muted}); in.Text == "" && c.Width(placeholder, quiet) <= r.W {
		c.Text(placeholder, r.Add(geom.XY(3, 0)), quiet)
	}
	before, after := in.halves()
	before = words.Verbatim(strings.ToValidUTF8(before[max(len(before)-mostBytes, 0):], ""))
	after = words.Verbatim(strings.ToValidUTF8(after[:min(len(after), mostBytes)], ""))
	caret := c.Width(before, style)
	left := min(r.X, r.Right()-caret-2) // the caret stays in view
	line := geom.XYWH(left, r.Centre().Y-11, c.Width(before+after, style), 22)
	c.Clip(r)
	if in.selected {
		c.Box(line, 2, paint.Fade(c.Palette.Accent, 0.3))
	}
	c.Text(before+after, line, style)
	c.Unclip()
	if focused {
		c.Box(geom.XYWH(left+caret, line.Y, 2, line.H), 0, c.Palette.Accent)
	}
}
