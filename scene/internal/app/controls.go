package app

import (
	"time"

	"milligan/scene/internal/screens"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// controls is everything around the cards: the toolbar, the status and the panel. None of it covers a card.
type controls struct {
	look       screens.Look
	words      string // that the panel has
	message    string // what view() reports: a notice, or the panel's words unless they are a tip
	prompt     prompt
	absent     time.Duration // when there was last no panel
	fading     bool
	around     ui.Controls // those around the cards
	overDialog ui.Controls // a notice, while a dialog covers its usual place

	// The cards take back the panel's room only after the player has done something,
	// so that a notice which passes by itself moves no card from under their aim.
	mayShrink bool
}

func (k *controls) lay(s *screens.Stage, stack *ui.Stack, c *paint.Canvas, look screens.Look) {
	k.look = look
	shown := k.layDialog(s, stack, c)
	if shown.Text != k.words { // new words are read from their start
		k.words = shown.Text
		k.around.ScrollToTop()
	}

	page := ui.Page{Canvas: c}
	ui.Toolbar(&page, look.Buttons[:], s.Frame.Buttons[:], s.Frame.TextScale)
	if look.UndoWaive.Do != nil { // The stock is empty in any trial, and lies just above the reserve.
		look.UndoWaive.AsCard(&page, s.Frame.Stock)
	}
	first, height, forStatus := len(page.Elements), 0.0, look.Panel.Empty() && fitsForStatus(c, shown, s.Frame)
	room := layout.Board{Frame: s.Frame, Position: look.Position}.PanelRoom()
	switch f := s.Frame; {
	case forStatus:
		shown.Lay(&page, statusBerth(f), f.TextScale)
	case !shown.Empty():
		height = layPanel(&page, shown, f, room).H
	}
	k.fadeIn(&page, first, s)
	k.makeRoom(s, height, room.H)
	if s.Frame.Status.H > 0 && !forStatus {
		look.Status.Lay(&page, s.Frame.Status, s.Frame.TextScale)
	}
	k.around.Set(page)
	k.followPrompt(s, stack)
}

// layDialog lays out the dialog, if one is open, with any notice above it. It returns the panel for the table.
func (k *controls) layDialog(s *screens.Stage, stack *ui.Stack, c *paint.Canvas) ui.Panel {
	const margin = 4
	f, above, shown := s.Frame, ui.Page{Canvas: c}, k.look.Panel
	room := ui.Room{Safe: f.Safe, TextScale: f.TextScale}
	news := s.Feedback.Over(ui.Panel{})
	switch caption := s.Table.Caption(); {
	case stack.Open() && !news.Empty():
		news.Secondary = ui.Action{} // the dialog has the input
		width := min(f.Safe.W-2*ui.Gap, 560*f.TextScale)
		berth := ui.Berth{Rect: geom.XYWH(f.Safe.Centre().X-width/2, f.Safe.Y+margin, width, f.Safe.H*0.4), Hangs: true}
		room.Top = news.Lay(&above, berth, f.TextScale).Bottom() + margin
	case stack.Open():
	case caption != "":
		shown = shown.Saying(caption)
		news = shown
	default:
		shown = s.Feedback.Over(shown)
		news = shown
	}
	k.message = news.Text
	if news.Tip {
		k.message = ""
	}
	k.overDialog.Set(above)
	stack.Lay(c, s.Language, room)
	return shown
}

func (k *controls) draw(c *paint.Canvas, f layout.Frame) {
	c.Box(f.Bar, f.BarRadius, c.Palette.Bar)
	if f.BarRadius == 0 {
		c.Box(geom.XYWH(f.Bar.X, f.Bar.Y, f.Bar.W, 1), 0, paint.Fade(c.Palette.Accent, 0.3))
	}
	if mark := geom.Around(geom.XY(f.Safe.Centre().X, f.Status.Centre().Y), geom.XY(120, 32)); f.Shape == layout.Wide &&
		mark.Intersect(f.Status).Area()+mark.Intersect(f.Buttons[layout.MenuButton]).Area() == 0 {
		c.Wordmark(mark.Centre(), mark.H, paint.Fade(c.Palette.Accent, 0.8))
	}
	k.around.Draw(c)
	if k.look.Progress > 0 {
		button := f.Buttons[layout.HintButton]
		track := geom.XYWH(button.X+8, button.Bottom()-2, button.W-16, 3)
		c.Box(track, 1.5, c.Palette.Line)
		track.W *= k.look.Progress
		c.Box(track, 1.5, c.Palette.Accent)
	}
}
