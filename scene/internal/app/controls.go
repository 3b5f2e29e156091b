package app

import (
	"slices"

	"milligan/scene/internal/screens"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/feedback"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// controls is everything around the cards: the buttons, the status, the message
// and the dock. None of it covers a card.
type controls struct {
	look       screens.Look
	message    string // the one that is showing
	dockWords  string // the first in a dock that scrolls
	prompt     prompt
	panel      ui.Controls // around the table
	overDialog ui.Controls // a message, while a dialog covers its usual place

	// The piles take back the dock's room only after the player has done something,
	// so that a message which passes by itself moves no card from under their aim.
	docks     layout.Docks
	mayShrink bool
}

func (k *controls) lay(s *screens.Stage, stack *ui.Stack, c *paint.Canvas, look screens.Look) {
	k.look = look
	message, opacity := s.Feedback.Showing()
	room := ui.Room{Safe: s.Frame.Safe, TextScale: s.Frame.TextScale}
	above := ui.Page{Canvas: c}
	if opacity > 0 && stack.Modal() {
		room.Top = layAboveDialog(&above, message, opacity, s.Frame)
	}
	k.message = message.Text
	if opacity == 0 || stack.Modal() {
		message, opacity = look.Note, 1
	}
	if k.message == "" && !stack.Modal() && message.Dismiss.Do == nil { // a tip is not news
		k.message = message.Text
	}
	if k.message == "" && !stack.Modal() && !look.Panel.Tip {
		k.message = look.Panel.Text
	}
	k.overDialog.Set(above)

	page := ui.Page{Canvas: c}
	ui.Toolbar(&page, look.Buttons[:], s.Frame.Buttons[:], room.TextScale)
	look.LayUndoWaive(&page, s.Frame.Stock)
	needed := layDocked(&page, s, stack, room, look, dockHeight(c, s.Frame, message))
	if page.FirstScrolled() != k.dockWords && !s.HandsOn { // new words are read from their start
		k.panel.ScrollToTop()
	}
	k.dockWords = page.FirstScrolled()
	// The foundations keep still while a dock's words change.
	if needed.Side == 0 || needed.Side > k.docks.Side {
		k.docks.Side = needed.Side
		fitTable(s, k.docks)
	}
	place, inPlace := layInPlace(&page, s.Frame, message, opacity)
	if !inPlace && message.Text != "" {
		foot, most := s.Frame.FootRoom, s.Frame.FootHeight()
		above := geom.XYWH(foot.X, foot.Y-most, foot.W, most-needed.Foot-dockMargin)
		needed.Foot += message.LayStrip(&page, above, false, room.TextScale, opacity).H + dockMargin
	}
	if !inPlace && s.Frame.Shape == layout.Wide && s.Frame.Message != s.Frame.Status {
		page.Add(ui.Element{Rect: s.Frame.Message, Draw: drawWordmark})
	}
	if s.Frame.Status.H > 0 && place.Intersect(s.Frame.Status).Area() == 0 {
		look.Status.Lay(&page, s.Frame.Status, room.TextScale)
	}
	k.panel.Set(page)
	k.followPrompt(s, stack)
	if needed.Foot > k.docks.Foot || k.mayShrink && !s.HandsOn {
		k.docks.Foot = needed.Foot
	}
	k.mayShrink = k.mayShrink && s.HandsOn
	fitTable(s, k.docks)
}

// prompt is a panel that waits for its highlighted button. The zero prompt is none.
type prompt struct{ button, text string }

// followPrompt gives the keyboard to each new prompt, and takes it back afterwards.
func (k *controls) followPrompt(s *screens.Stage, stack *ui.Stack) {
	var next prompt
	if shown := k.look.Panel; shown.Prompt && !stack.Open() && k.panel.Action(shown.Primary.ID) != nil {
		next = prompt{shown.Primary.ID, shown.Text}
	}
	before, focus := k.prompt, k.panel.FocusID()
	k.prompt = next
	inToolbar := slices.ContainsFunc(k.look.Buttons[:], func(a ui.Action) bool { return a.ID == focus })
	switch {
	case next == before, inToolbar: // where Enter may be stepping through a game
	case next == prompt{}:
		k.panel.Focus("", false)
	case stack.UsingKeyboard():
		k.focusPrompt(s)
	}
}

func (k *controls) focusPrompt(s *screens.Stage) {
	if k.prompt.button != "" {
		s.Table.Blur(s.Now)
		k.panel.Focus(k.prompt.button, true)
	}
}

// layDocked lays out the top dialog, and the screen's dock unless a dialog has its
// place. Either goes beside the piles if it fits there, and otherwise at their foot.
func layDocked(page *ui.Page, s *screens.Stage, stack *ui.Stack, room ui.Room, look screens.Look, most float64) layout.Docks {
	others := len(page.Elements)
	layOn := func(place geom.Rect, most float64) (height float64) {
		page.Elements, room.Dock, room.DockHeight = page.Elements[:others], place, most
		stack.Lay(page.Canvas, s.Language, room)
		switch {
		case stack.Top().Docked:
			return stack.Box().H
		case !look.Panel.Empty():
			return look.Panel.Lay(page, ui.Berth{Rect: geom.XYWH(place.X, place.Bottom()-most+1, place.W, most-1)}, room.TextScale).H
		case look.Dock != nil:
			return ui.Dock(page, look.Dock, room).H
		}
		return 0
	}
	if side := s.Frame.SideRoom; side.H > 0 {
		if height := layOn(side, side.H+1); height <= side.H {
			return layout.Docks{Side: height}
		}
	}
	return layout.Docks{Foot: layOn(s.Frame.FootRoom, most)}
}

// dockHeight returns the most that a dock may take at the foot of the piles. Large
// text would take all that it could, and must leave some to the piles, and to a message.
func dockHeight(c *paint.Canvas, f layout.Frame, m feedback.Message) float64 {
	most, trial := f.FootHeight()*geom.Lerp(1, 0.75, f.TextScale-1), ui.Page{Canvas: c}
	if f.TextScale == 1 || m.Text == "" {
		return most
	}
	if _, inPlace := layInPlace(&trial, f, m, 1); inPlace {
		return most
	}
	strip := m.LayStrip(&trial, geom.XYWH(0, 0, f.FootRoom.W, f.FootHeight()/2), true, f.TextScale, 1)
	return min(most, max(f.FootHeight()-strip.H-dockMargin-1, ui.Target))
}

func drawWordmark(c *paint.Canvas, r geom.Rect, _ ui.State) {
	c.Wordmark(r.Centre(), 32, paint.Fade(c.Palette.Accent, 0.8))
}

const dockMargin = 4

// layInPlace lays a message out where the frame has a place for it, if it fits
// there: beside or under the status if it can, and otherwise in the status's stead.
func layInPlace(p *ui.Page, f layout.Frame, m feedback.Message, opacity float64) (geom.Rect, bool) {
	whole := f.Message
	if f.Shape == layout.Wide {
		whole = whole.Inset(0, 2)
	}
	underStatus := geom.XYWH(whole.X, f.Status.Bottom(), whole.W, whole.Bottom()-f.Status.Bottom())
	for _, place := range [...]geom.Rect{underStatus, whole} {
		if m.Text != "" && place.H >= ui.Target && m.LayIn(p, place, f.TextScale, opacity) {
			return place, true
		}
	}
	return geom.Rect{}, false
}

// fitTable makes the cards leave room for the docks, on the screen as it now is.
func fitTable(s *screens.Stage, docks layout.Docks) {
	screen := s.Frame.Screen
	screen.Docks = docks
	if screen != s.Frame.Screen {
		s.Frame = layout.NewFrame(screen)
	}
	if board := s.Table.Board(); board.Frame != s.Frame {
		s.Table.Refit(layout.NewBoard(s.Frame, board.Position), s.Now)
	}
}

// layAboveDialog puts a message at the top of the screen, and returns where it ends.
func layAboveDialog(p *ui.Page, message feedback.Message, opacity float64, f layout.Frame) float64 {
	message.Button = ui.Action{} // a dialog has the input
	width := min(f.Safe.W-2*ui.Gap, 560*f.TextScale)
	room := geom.XYWH(f.Safe.Centre().X-width/2, f.Safe.Y+dockMargin, width, f.Safe.H*0.4)
	return message.LayStrip(p, room, true, f.TextScale, opacity).Bottom() + dockMargin
}

func (k *controls) draw(c *paint.Canvas, f layout.Frame) {
	c.Box(f.Bar, f.BarRadius, c.Palette.Bar)
	if f.BarRadius == 0 {
		c.Box(geom.XYWH(f.Bar.X, f.Bar.Y, f.Bar.W, 1), 0, paint.Fade(c.Palette.Accent, 0.3))
	}
	k.panel.Draw(c)
	if k.look.Progress > 0 {
		button := f.Buttons[layout.HintButton]
		track := geom.XYWH(button.X+8, button.Bottom()-2, button.W-16, 3)
		c.Box(track, 1.5, c.Palette.Line)
		track.W *= k.look.Progress
		c.Box(track, 1.5, c.Palette.Accent)
	}
}
