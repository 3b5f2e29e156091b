package ui

import (
	"math"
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

	Passing bool // it goes by itself, too soon to be scrolled
	Tip     bool // it waits until no notice is showing
	// Prompt marks a panel that waits for its Primary, which then has the keyboard.
	Prompt bool
}

// Empty reports whether the panel says nothing.
func (m Panel) Empty() bool { return m.Heading == "" && m.Text == "" }

// Saying returns the panel with some passing words in the place of its own. A tip gives way whole.
func (m Panel) Saying(text string) Panel {
	if m.Tip {
		m = Panel{}
	}
	m.Tone, m.Heading, m.Text, m.Passing = Plain, "", text, true
	return m
}

// OnlyWords reports whether there is nothing to press.
func (m Panel) OnlyWords() bool { return len(m.buttons()) == 0 && m.Close.Do == nil && m.Figure == nil }

func (m Panel) buttons() []Action {
	m.Primary.Primary, m.Secondary.Primary = true, false
	return slices.DeleteFunc([]Action{m.Secondary, m.Primary}, func(a Action) bool { return a.Do == nil })
}

// Berth is where a panel may lie.
type Berth struct {
	geom.Rect       // it takes the whole width, and at most the height
	Hangs      bool // from the top; otherwise it stands on the foot
	LeftHanded bool // the highlighted button is on the left
}

const (
	panelRadius  = 14
	panelPadding = 10
	wordsMargin  = 4 // more, before the words
)

// Lay puts the panel in a berth, and returns its box. Its buttons are always in
// sight, and its words scroll in what height they leave.
func (m Panel) Lay(p *Page, in Berth, textScale float64) geom.Rect {
	const leastColumn = 150 // in a narrower one, long words break
	k := geom.Clamp(in.W/leastColumn, 1, textScale)
	set := m.arrange(p.Canvas, in, k)
	for m.Passing && k > 1 && set.height() > in.H {
		k = max(k-magnifyStep, 1)
		set = m.arrange(p.Canvas, in, k)
	}
	box := geom.XYWH(in.X, in.Y, in.W, geom.Clamp(set.height(), min(Target, in.H), in.H))
	if !in.Hangs {
		box.Y = in.Bottom() - box.H
	}
	p.Add(Element{Rect: box, Draw: func(c *paint.Canvas, r geom.Rect, _ State) { c.Plate(r, panelRadius, 6) }})

	// The words and what is pinned share the middle of the box, unless one is under the other.
	left, window := box.X+panelPadding, box.Inset(0, 2)
	words, pinned := box.Centre().Y-set.words.height/2, box.Centre().Y-set.pinned.height/2
	if set.under {
		pinned = box.Bottom() - panelPadding - set.pinned.height
		window.H = pinned - 4 - window.Y
	}
	if set.under || set.words.height > window.H {
		words = box.Y + panelPadding
	}
	p.addScrolling(set.words.Page, geom.XY(left, words), window, 4)
	p.addAll(set.pinned.Page, geom.XY(left, pinned))
	if m.Close.Do != nil {
		corner := geom.XY(box.Right()-Target, box.Y)
		if !set.under && box.H < 2*Target {
			corner.Y = box.Centre().Y - Target/2
		}
		m.Close.Icon = sprites.IconClose
		m.Close.IconOnly(Target)(p, corner, Target)
	}
	return box
}

// setting is one arrangement of a panel.
type setting struct {
	words, pinned part
	under         bool // the figure and the buttons are under the words, and not after them
}

func (s setting) height() float64 {
	if s.under {
		return s.words.height + s.pinned.height + 3*panelPadding
	}
	return max(s.words.height, s.pinned.height) + 2*panelPadding
}

// arrange returns the lowest setting.
func (m Panel) arrange(c *paint.Canvas, in Berth, k float64) setting {
	buttons := m.buttons()
	if in.LeftHanded {
		slices.Reverse(buttons)
	}
	set := m.over(c, buttons, in, k)
	if beside, ok := m.beside(c, buttons, in, k); ok && beside.height() < set.height() {
		return beside
	}
	return set
}

// lineWidth returns the width that the words have with nothing but Close after them.
func (m Panel) lineWidth(in Berth) float64 {
	if m.Close.Do == nil {
		return in.W - 2*(panelPadding+wordsMargin)
	}
	return in.W - panelPadding - wordsMargin - Target + 4
}

// over sets the words over the figure and the buttons. If not all fits, the figure scrolls
// with the words. Large buttons that would leave those under two lines are magnified less.
func (m Panel) over(c *paint.Canvas, buttons []Action, in Berth, k float64) setting {
	line := k * (&Page{magnified: k}).lineHeight(textStyle)
	pin := func(figure Widget, k float64) part {
		return layPart(Page{Canvas: c}, Column(Gap, figure, buttonRow(buttons, k)), 0, in.W-2*panelPadding, k)
	}
	set := setting{words: layPart(Page{Canvas: c}, m.words(), wordsMargin, m.lineWidth(in), k), pinned: pin(m.Figure, k), under: true}
	spare := in.H - 3*panelPadding - min(set.words.height, 2*line)
	if set.height() > in.H || set.pinned.cramped {
		set.words, set.pinned = layPart(Page{Canvas: c}, Column(Gap, m.words(), m.Figure), wordsMargin, m.lineWidth(in), k), pin(nil, k)
	}
	for k > 1 && (set.pinned.height > spare || set.pinned.cramped) {
		k = max(k-magnifyStep, 1)
		set.pinned = pin(nil, k)
	}
	set.under = set.pinned.height > 0
	if in.Hangs && m.Figure != nil {
		set.words.height = max(set.words.height, 3*line) // so that the figure keeps still as it changes the words
	}
	return set
}

// beside sets the figure and the buttons after the words, if that leaves those a good line.
func (m Panel) beside(c *paint.Canvas, buttons []Action, in Berth, k float64) (setting, bool) {
	const leastLine, figureWidth = 200, 240
	row, width := buttonRow(buttons, k), 0.0
	for _, a := range buttons {
		width = max(width, float64(len(buttons))*(a.width(c)+Gap))
	}
	if m.Figure != nil {
		row, width = Trailing(m.Figure, row, width-Gap), width+figureWidth+Gap
	}
	line := m.lineWidth(in) - width*k
	if row == nil || line < leastLine*k {
		return setting{}, false
	}
	set := setting{words: layPart(Page{Canvas: c}, m.words(), wordsMargin, line, k), pinned: layPart(Page{Canvas: c}, row, line+2*wordsMargin+Gap*k, (width-Gap)*k, k)}
	return set, set.height() <= in.H
}

// words sets the tone's icon before the heading or, with none, before the text.
func (m Panel) words() Widget {
	if m.Heading == "" {
		return m.Tone.Mark(Text(m.Text))
	}
	return Column(2, m.Tone.Mark(paragraph(m.Heading, paint.Style{Size: textStyle.Size, Strong: true}, m.Tone)), Text(m.Text))
}

// buttonRow shows actions side by side if they fit. With large text they grow only as their labels need.
func buttonRow(actions []Action, textScale float64) Widget {
	var buttons []Widget
	for _, a := range actions {
		buttons = append(buttons, a.button(Target/math.Sqrt(textScale)))
	}
	return When(len(buttons) > 0, Row(buttons...))
}
