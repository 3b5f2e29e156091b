package ui

import (
	"slices"

	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// Panel is the one way in which the game speaks beside the cards: a message, and
// what can be done about it. The zero Panel says nothing.
type Panel struct {
	Tone    Tone   // shown by an icon as well as a colour
	Heading string // a word or two, such as "Solved"
	Text    string
	Figure  Widget // a small picture under the words
	// Primary is the highlighted button. An action that does nothing is left out.
	Primary, Secondary, Close Action

	Tip bool // it waits until no notice is showing
	// Prompt marks a panel that waits for its Primary, which then has the keyboard.
	Prompt bool
}

// Empty reports whether the panel says nothing.
func (m Panel) Empty() bool { return m.Heading == "" && m.Text == "" }

// HasButtons reports whether there is anything to press.
func (m Panel) HasButtons() bool { return len(m.buttons()) > 0 || m.Close.Do != nil }

func (m Panel) buttons() []Action {
	m.Primary.Primary, m.Secondary.Primary = true, false
	return slices.DeleteFunc([]Action{m.Secondary, m.Primary}, func(a Action) bool { return a.Do == nil })
}

// Berth is where a panel may lie.
type Berth struct {
	geom.Rect         // it takes the whole width, and at most the height
	Hangs     bool    // from the top; otherwise it stands on the foot
	Least     float64 // of its height
}

const (
	panelRadius  = 16
	panelPadding = 10
	closeWidth   = 40
)

// Lay puts the panel in a berth, and returns its box. Its buttons are always in
// sight, and its words scroll in what height they leave.
func (m Panel) Lay(p *Page, in Berth, textScale float64) geom.Rect {
	const leastColumn = 130 // a narrower one breaks words at any size
	k := geom.Clamp(in.W/leastColumn, 1, textScale)
	inside := geom.XY(in.W, in.H).Sub(geom.XY(2*panelPadding, 2*panelPadding))
	set := m.over(p.Canvas, inside, k)
	if beside, ok := m.beside(p.Canvas, inside, k); ok && beside.height() < set.height() {
		set = beside
	}

	box := geom.XYWH(in.X, in.Y, in.W, geom.Clamp(set.height()+2*panelPadding, min(in.Least, in.H), in.H))
	if !in.Hangs {
		box.Y = in.Bottom() - box.H
	}
	p.Add(Element{Rect: box, Draw: func(c *paint.Canvas, r geom.Rect, _ State) { drawCard(c, r, panelRadius, 8) }})
	content := box.Inset(panelPadding, panelPadding)
	window := geom.XYWH(box.X, box.Y+2, box.W, content.Bottom()-set.under-box.Y-2)
	top := content.Y
	if set.under == 0 {
		window.H, top = box.H-4, top+max(content.H-set.words.height, 0)/2
	}
	p.addScrolling(set.words.Page, geom.XY(content.X, top), window, 4)
	p.addAll(set.pinned.Page, geom.XY(content.X, content.Bottom()-set.pinned.height))
	if m.Close.Do != nil {
		cross := geom.XYWH(box.Right()-Target, box.Y, Target, Target)
		if box.H < 2*Target {
			cross.H = box.H
		}
		m.Close.Icon = sprites.IconClose
		m.Close.IconIn(p, cross)
	}
	return box
}

// part is a widget, laid out on a page of its own.
type part struct {
	*Page
	height float64
}

func layPart(c *paint.Canvas, w Widget, left, width, k float64) part {
	page := &Page{Canvas: c}
	if w == nil {
		return part{page, 0}
	}
	return part{page, magnified(k, w)(page, geom.XY(left, 0), width)}
}

// setting is one arrangement of a panel.
type setting struct {
	words, pinned part
	under         float64 // the height that what is pinned takes from the words
}

func (s setting) height() float64 { return max(s.words.height+s.under, s.pinned.height) }

// over sets the words over the figure and the buttons. Where large text would
// leave the words under two lines, the buttons are magnified less.
func (m Panel) over(c *paint.Canvas, size geom.Pt, k float64) setting {
	const gap = 10
	words, buttons := m.words(), buttonRow(m.buttons())
	set := setting{words: layPart(c, words, 0, size.X-m.closeRoom(), k)}
	spare := size.Y - gap - min(set.words.height, 2*k*textStyle.LineHeight())
	if m.Figure != nil && layPart(c, Column(Gap, m.Figure, buttons), 0, size.X, k).height > spare {
		m.Figure, set.words = nil, layPart(c, Column(Gap, words, m.Figure), 0, size.X-m.closeRoom(), k)
	}
	for ; set.pinned.Page == nil || k >= 1 && (set.pinned.height > spare || set.pinned.cramped); k -= magnifyStep {
		set.pinned = layPart(c, Column(Gap, m.Figure, buttons), 0, size.X, k)
	}
	if set.pinned.height > 0 {
		set.under = set.pinned.height + gap
	}
	return set
}

// beside sets the figure and the buttons after the words, if that leaves those a good line.
func (m Panel) beside(c *paint.Canvas, size geom.Pt, k float64) (setting, bool) {
	const leastLine, figureWidth, gap = 210, 220, 12
	row, width := buttonRow(m.buttons()), 0.0
	for _, a := range m.buttons() {
		width += a.width(c) + Gap
	}
	if m.Figure != nil {
		row, width = Trailing(m.Figure, row, width-Gap), width+figureWidth+Gap
	}
	width = (width - Gap) * k
	line := size.X - m.closeRoom() - width - gap
	if row == nil || line < leastLine*k {
		return setting{}, false
	}
	set := setting{words: layPart(c, m.words(), 0, line, k), pinned: layPart(c, row, line+gap, width, k)}
	return set, set.pinned.height <= size.Y
}

func (m Panel) closeRoom() float64 {
	if m.Close.Do == nil {
		return 0
	}
	return closeWidth - panelPadding
}

// words sets the tone's icon before the heading or, with none, before the text.
func (m Panel) words() Widget {
	if m.Heading == "" {
		return m.Tone.Mark(Text(m.Text))
	}
	return Column(2, m.Tone.Mark(paragraph(m.Heading, paint.Style{Size: textStyle.Size, Strong: true}, m.Tone)), Text(m.Text))
}

// buttonRow shows actions by their labels alone, side by side if those fit.
func buttonRow(actions []Action) Widget {
	var buttons []Widget
	for _, a := range actions {
		buttons = append(buttons, a.Worded())
	}
	return When(len(buttons) > 0, Row(buttons...))
}

// drawCard draws the ground of a panel or a dialog.
func drawCard(c *paint.Canvas, r geom.Rect, radius, height float64) {
	c.Shadow(r, radius, height, 0.45)
	c.Box(r, radius, c.Palette.Panel)
	c.Outline(r, radius, 1, paint.Fade(c.Palette.Text, 0.1))
}
