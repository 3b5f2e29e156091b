package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/input"
	"milligan/scene/internal/paint"
)

// maxInputBytes is far above any name, number or path, and keeps a stray paste
// from being laid out on every frame.
const maxInputBytes = 4096

// Input is the text in a field, which outlives the field's widget.
type Input struct {
	Text    string
	Numeric bool // a phone should offer digits
	// Native says that the platform lays its own field over this one, and draws
	// and edits the text.
	Native bool
}

// Insert adds text at the end, as one line.
func (in *Input) Insert(text string) {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
	in.Text += text
	if len(in.Text) > maxInputBytes {
		in.Text = strings.ToValidUTF8(in.Text[:maxInputBytes], "")
	}
}

// key edits the text, and reports whether the key was for that.
func (in *Input) key(k input.Key) bool {
	switch {
	case in.Native:
		return false
	case k.Name == input.Backspace && k.Command:
		in.Text = ""
	case k.Name == input.Backspace:
		_, size := utf8.DecodeLastRuneInString(in.Text)
		in.Text = in.Text[:len(in.Text)-size]
	case !k.Command && utf8.RuneCountInString(k.Name) == 1:
		in.Insert(k.Name)
	default:
		return false
	}
	return true
}

// Field is a line of text to type in. Enter submits it.
func Field(id, label string, in *Input, submit func()) Widget {
	return Fixed(Target+4, Element{
		ID: id, Label: label, Role: RoleField, Input: in, Do: submit,
		Draw: func(c *paint.Canvas, r geom.Rect, s State) {
			c.Box(r, Radius, paint.Fade(paint.Grey(0), 0.3))
			c.Outline(r, Radius, 1, c.Palette.Muted)
			if !in.Native {
				drawInput(c, r.Inset(14, 0), in.Text, label, s.Focused)
			}
		},
	})
}

func drawInput(c *paint.Canvas, r geom.Rect, text, placeholder string, focused bool) {
	const mostLetters = 80 // more than any field shows
	style := paint.Style{Size: 17, Colour: c.Palette.Text}
	if text == "" {
		c.Text(placeholder, r.Add(geom.XY(3, 0)), paint.Style{Size: 17, Colour: c.Palette.Muted})
	}
	letters := []rune(text)
	text = string(letters[max(len(letters)-mostLetters, 0):])
	width := c.Width(text, style)
	left := min(r.X, r.Right()-width-2) // the end stays in view
	c.Clip(r)
	c.Text(text, geom.XYWH(left, r.Y, width, r.H), style)
	c.Unclip()
	if focused {
		c.Box(geom.XYWH(left+width, r.Centre().Y-11, 2, 22), 0, c.Palette.Accent)
	}
}
