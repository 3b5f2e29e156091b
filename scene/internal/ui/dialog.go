package ui

import (
	"milligan/scene/internal/geom"
	"milligan/scene/internal/paint"
	"milligan/sprites"
)

// Dialog describes a box over the table.
type Dialog struct {
	Name    string
	Title   string // or none, for the wordmark
	Body    Widget // scrolls if it must
	Footer  Widget // stays in view
	Problem string // what is wrong with the last entry, if anything
	Focus   string // the control that has the keyboard at first
	Wide    bool   // spreads out on a screen too short for it
	// Ending marks a dialog that the last move brought up. The Undo key works
	// through it, and a stray tap outside does not close it.
	Ending bool
	AtTop  bool // keeps clear of a phone's keyboard
}

const (
	headerHeight = 56
	padding      = 16
	dialogRadius = 20
)

// Sheet is a Panel that shows a Dialog.
type Sheet struct {
	Panel
	Box geom.Rect
}

// Lay lays a dialog out inside the safe area. Its corner button does dismiss,
// and points back if another dialog lies under this one.
func (s *Sheet) Lay(c *paint.Canvas, d Dialog, safe geom.Rect, back bool, dismiss func()) {
	room := safe.Inset(Gap, Gap)
	width := min(room.W, 420)
	if d.Wide && room.H < 600 && room.W > 440 {
		width = min(room.W, 700)
	}
	inner := width - 2*padding
	body, footer := Page{Canvas: c}, Page{Canvas: c}
	bodyHeight, footerHeight := d.Body(&body, geom.Pt{}, inner)+4, 0.0
	if d.Footer != nil {
		footerHeight = d.Footer(&footer, geom.XY(0, 12), inner) + 12
	}

	height := min(headerHeight+bodyHeight+footerHeight+padding, room.H)
	s.Box = geom.Around(room.Centre(), geom.XY(width, height))
	if d.AtTop {
		s.Box.Y = min(s.Box.Y, room.Y+room.H*0.12*geom.Clamp((room.H-400)/300, 0, 1))
	} else if room.W < 500 {
		s.Box.Y = room.Bottom() - height // under the thumb
	}
	window := geom.XYWH(s.Box.X, s.Box.Y+headerHeight, width, height-headerHeight-footerHeight-padding)
	s.scroll.window, s.scroll.most = window, max(bodyHeight-window.H-0.01, 0)
	s.Scroll(0)

	page := Page{Canvas: c}
	for _, e := range body.Elements {
		e.Rect, e.scrolls = e.Rect.Add(geom.XY(window.X+padding, window.Y+2)), true
		page.Add(e)
	}
	for _, e := range footer.Elements {
		e.Rect = e.Rect.Add(geom.XY(window.X+padding, window.Bottom()))
		page.Add(e)
	}
	s.layHeader(&page, d.Title, back, dismiss)
	s.Set(page.Elements)
}

func (s *Sheet) layHeader(page *Page, title string, back bool, dismiss func()) {
	header := geom.XYWH(s.Box.X, s.Box.Y+2, s.Box.W, headerHeight-2)
	page.Add(Element{Rect: header.Inset(Target+10, 0), Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
		if title == "" {
			c.Wordmark(r.Centre(), 38, c.Palette.Accent)
		}
		c.Text(title, r, paint.Style{Size: 19, Strong: true, Colour: c.Palette.Text, Align: paint.Centre})
	}})
	button, left := Action{ID: "close", Label: "Close", Icon: sprites.IconClose, Do: dismiss}, header.Right()-Target-Gap
	if back {
		button.Label, button.Icon, left = "Back", sprites.IconBack, header.X+Gap
	}
	button.IconOnly(Target)(page, geom.XY(left, header.Centre().Y-Target/2), Target)
}

// Draw draws the box and what is in it.
func (s *Sheet) Draw(c *paint.Canvas) {
	c.Shadow(s.Box, dialogRadius, 22, 0.55)
	c.Box(s.Box, dialogRadius, c.Palette.Panel)
	c.Outline(s.Box, dialogRadius, 1, paint.Mix(c.Palette.Line, c.Palette.Accent, 0.25))
	s.Panel.Draw(c)
}
