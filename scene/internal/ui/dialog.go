package ui

import (
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
	"milligan/sprites"
)

// Dialog describes a box over the table.
type Dialog struct {
	Name     string
	Title    string
	Wordmark bool     // shown in the title's place
	Corner   []Action // icons in the header, opposite the one that closes it
	Body     Widget   // scrolls if it must
	Footer   Widget   // stays in view
	Problem  string   // what is wrong with the last entry, if anything
	Focus    string   // the control that has the keyboard at first
	Wide     bool     // enough for two Columns, wherever they fit
	// Outcome marks a dialog that the last move brought up. The Undo key works
	// through it, and a stray tap outside does not close it.
	Outcome bool
	AtTop   bool // keeps clear of a phone's keyboard
	// Waiting says that what the dialog is to show is still with the solver.
	Waiting bool
	// Then is set by a dialog that has only been waiting, to move on.
	Then func()
}

const (
	titleHeight   = 56
	padding       = 16
	dialogRadius  = 20
	wordmarkWidth = 3 // times its height
)

// A sheet is an open dialog, and its controls.
type sheet struct {
	Controls
	describe func() Dialog

	// As it was last laid out.
	dialog    Dialog
	box       geom.Rect
	textScale float64
}

// lay describes the dialog and lays it out. Its dismiss button points back if another lies under it.
func (s *sheet) lay(c *paint.Canvas, room Room, dismiss Action, back bool) {
	s.dialog = s.describe()
	d, k, screen := s.dialog, max(room.TextScale, 1), room.Safe.Inset(Gap, Gap)
	width, side := min(screen.W, 440*k), float64(padding)
	if d.Wide {
		width = min(screen.W, 800*k)
	}
	if width < 340*k {
		side = 10
	} else if width > 600*k {
		side = 24
	}
	page, bar := Page{Canvas: c}, Page{Canvas: c}
	barHeight, title := layTitle(&bar, d, dismiss, back, width, k)

	// With large text, a footer that would leave the body too little room scrolls with it.
	const footerGap = 12
	body, footer := Column(Gap, title, d.Body), layPart(page, d.Footer, side, width-2*side, k)
	if k > 1 && barHeight+footer.height > (screen.Bottom()-max(room.Top, screen.Y))*0.42 {
		body, footer = Column(Gap, body, d.Footer), layPart(page, nil, 0, 0, k)
	}
	content := layPart(Page{Canvas: c, scrolled: s.offset, window: screen.H}, body, side, width-2*side, k)
	under, margin := 2.0, side // the height under the body's window, and the margin at the end of its scrolling
	height := barHeight + 2 + content.height + side
	if footer.height > 0 {
		under, margin = footerGap+footer.height+side, 2
		height += footerGap + footer.height + 2
	}
	s.box = place(geom.XY(width, height), screen, room.Top, d.AtTop)
	window := geom.XYWH(s.box.X, s.box.Y+barHeight, width, s.box.H-barHeight-under)
	page.addScrolling(content.Page, window.Corner().Add(geom.XY(0, 2)), window, margin)
	page.addAll(footer.Page, geom.XY(window.X, window.Bottom()+footerGap))
	page.addAll(&bar, s.box.Corner())
	s.Set(page)
}

// place puts a box of at most that size on the screen, with nothing of it above top.
func place(size geom.Pt, screen geom.Rect, top float64, atTop bool) geom.Rect {
	top = max(top, screen.Y)
	size.Y = min(size.Y, screen.Bottom()-top)
	box := geom.Around(screen.Centre(), size)
	if atTop {
		box.Y = min(box.Y, screen.Y+screen.H*0.12*geom.Clamp((screen.H-400)/300, 0, 1))
	} else if screen.W < 500 {
		box.Y = screen.Bottom() - size.Y // under the thumb
	}
	box.Y = max(box.Y, top)
	return box
}

// layTitle lays out a dialog's title between its icons, and returns their height.
// If it does not fit there, it returns a heading to put in the body.
func layTitle(page *Page, d Dialog, dismiss Action, back bool, width, textScale float64) (height float64, heading Widget) {
	page.Magnify(textScale, func(p *Page) {
		icon := p.Slim(Target)
		bar := geom.XYWH(0, 2, width/textScale, p.Slim(titleHeight)-2)
		height = bar.Bottom() * textScale
		between := bar.Inset(icon+p.Slim(Gap), 0)
		style := paint.Style{Size: 18, Strong: true, Align: paint.Centre}
		title := label{p.Canvas.Wrap(d.Title, between.W, style), style}
		// A wordmark keeps clear of the corner's icons.
		wordmark := min(p.Slim(38), (bar.W-2*icon*float64(len(d.Corner)))/wordmarkWidth)
		if !d.Wordmark && (title.height() > bar.H-4 || !wordsAreWhole(d.Title, title.lines)) {
			title, heading = label{}, paragraph(d.Title, style, Plain)
		}
		p.Add(Element{Rect: between, Draw: func(c *paint.Canvas, r geom.Rect, _ State) {
			if d.Wordmark {
				c.Wordmark(r.Centre(), wordmark, c.Palette.Accent)
			} else {
				title.draw(c, r, c.Palette.Text)
			}
		}})
		at := func(x float64) geom.Pt { return geom.XY(x, bar.Centre().Y-icon/2) }
		left, right := bar.X+p.Slim(Gap/2), bar.Right()-icon-p.Slim(Gap/2)
		for i, action := range d.Corner {
			x := left + float64(i)*icon
			if back {
				x = right - float64(i)*icon
			}
			action.IconOnly(Target)(p, at(x), icon)
		}
		dismiss.Icon = sprites.IconClose
		if back {
			dismiss.Icon, right = sprites.IconBack, left
		}
		dismiss.IconOnly(Target)(p, at(right), icon)
	})
	return height, heading
}
