package feedback

import (
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// Message is some words for the player, and perhaps one thing to do about them.
// The zero Message is none.
type Message struct {
	Text    string
	Button  ui.Action
	Dismiss ui.Action // shown as an icon, for a message that does not pass by itself
}

func (m Message) hasButton() bool { return m.Button.Do != nil }

const (
	sidePadding  = 8
	endPadding   = 6 // only the smallest letters may do without
	dismissWidth = 36
	leading      = 1.18 // in ems
	// A place this high has the button under the text.
	stackedHeight = 70
)

// setting is a message set in a box.
type setting struct {
	lines                 []string
	style                 paint.Style
	text, button, dismiss geom.Rect
}

func (s setting) height() float64 { return float64(len(s.lines)) * s.style.Size * leading }

// set finds the largest letters in which the message fits a box, or else the smallest.
func (m Message) set(p *ui.Page, box geom.Rect, stacked bool) setting {
	c, target, dismissWidth, sidePadding := p.Canvas, p.Slim(ui.Target), p.Slim(dismissWidth), p.Slim(sidePadding)
	s := setting{text: box.Inset(sidePadding, 1)}
	if m.Dismiss.Do != nil {
		s.dismiss = geom.XYWH(box.Right()-dismissWidth, box.Y, dismissWidth, box.H)
		if stacked && m.hasButton() {
			s.dismiss.Y, s.dismiss.H = box.Bottom()-target, target
		} else {
			s.text.W -= dismissWidth - sidePadding
		}
		box.W -= dismissWidth
	}
	if m.hasButton() {
		width := min(c.Width(m.Button.Label, paint.Style{Size: 13, Strong: true})+20, box.W*0.4)
		s.button = geom.XYWH(box.Right()-width-4, box.Y, width, box.H)
		if stacked {
			s.button = geom.XYWH(s.text.X, box.Bottom()-target, box.W-2*sidePadding, target)
			s.text.H -= target - p.Slim(6)
		} else {
			s.text.W -= width + 4
		}
	}
	for size := 14.0; size >= 12; size-- {
		s.style = paint.Style{Size: size, Colour: c.Palette.Text, Align: paint.Centre}
		s.lines = c.Wrap(m.Text, s.text.W, s.style)
		if s.height()+endPadding <= s.text.H {
			break
		}
	}
	return s
}

// LayIn puts the message in a place, if all of it can be read there at a text scale.
func (m Message) LayIn(p *ui.Page, place geom.Rect, textScale, opacity float64) (fits bool) {
	p.Magnify(textScale, func(p *ui.Page) {
		box := place.Mul(1 / textScale)
		s := m.set(p, box, box.H >= stackedHeight)
		squeezed := m.stacksIn(p, box.W) && box.H < stackedHeight
		if fits = s.height() <= s.text.H && !squeezed; fits {
			m.lay(p, box, s, opacity)
		}
	})
	return fits
}

// stacksIn reports whether large text leaves the button no room beside the words.
func (m Message) stacksIn(p *ui.Page, width float64) bool {
	return p.Enlarged() && m.hasButton() && width < 300
}

// LayStrip puts the message in a strip as wide as room, at its top or else on
// its foot, and returns the strip. A message passes too soon to be scrolled, so
// one that would be higher than room is magnified less.
func (m Message) LayStrip(p *ui.Page, room geom.Rect, atTop bool, textScale, opacity float64) (strip geom.Rect) {
	p.MagnifyToFit(textScale, func(p *ui.Page, k float64) bool {
		box, stacked := room.Mul(1/k), m.stacksIn(p, room.W/k)
		box.H = m.set(p, geom.XYWH(0, 0, box.W, p.Slim(ui.Target)), stacked).height() + 10
		if stacked {
			box.H += p.Slim(ui.Target - 6)
		}
		box.H = max(box.H, p.Slim(ui.Target))
		if !atTop {
			box.Y = room.Bottom()/k - box.H
		}
		m.lay(p, box, m.set(p, box, stacked), opacity)
		strip = box.Mul(k)
		return strip.H <= room.H
	})
	return strip
}

func (m Message) lay(p *ui.Page, box geom.Rect, s setting, opacity float64) {
	p.Add(ui.Element{Rect: box, Label: m.Text, Draw: func(c *paint.Canvas, r geom.Rect, _ ui.State) {
		c.Opacity, r = opacity, r.Inset(0, 2) // clear of the cards beside it
		c.Box(r, ui.Radius-2, c.Palette.Panel)
		c.Outline(r, ui.Radius-2, 1, paint.Fade(c.Palette.Accent, 0.7))
		line := geom.XYWH(s.text.X, s.text.Centre().Y-s.height()/2, s.text.W, s.style.Size*leading)
		for _, text := range s.lines {
			c.Text(text, line, s.style)
			line.Y += line.H
		}
		c.Opacity = 1
	}})
	if m.hasButton() {
		m.Button.Chip(p, s.button)
	}
	if m.Dismiss.Do != nil {
		m.Dismiss.IconIn(p, s.dismiss)
	}
}
