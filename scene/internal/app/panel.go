package app

import (
	"slices"
	"time"

	"milligan/scene/internal/screens"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// fadeIn lets a panel, which is the elements from the first on, appear gently.
func (k *controls) fadeIn(page *ui.Page, first int, s *screens.Stage) {
	const fadeTime = 160 * time.Millisecond
	if len(page.Elements) == first {
		k.absent = s.Now
	}
	shown := s.Now - k.absent
	k.fading = len(page.Elements) > first && shown < fadeTime && s.Pace > 0
	if k.fading {
		page.Fade(first, max(float64(shown)/float64(fadeTime), 0.1))
	}
}

// layPanel stands the panel near the thumb or, on a wide window, hangs it near the cards, in letters to match them.
func layPanel(page *ui.Page, panel ui.Panel, f layout.Frame, room geom.Rect) geom.Rect {
	const wideText = 1.125
	berth, textScale := ui.Berth{Rect: room, LeftHanded: f.LeftHanded}, f.TextScale
	if f.Shape == layout.Wide {
		berth.Hangs, textScale = f.Beside, max(textScale, wideText)
	}
	return panel.Lay(page, berth, textScale)
}

// fitsForStatus reports whether a notice can stand in for the status, and so spare the piles from closing up.
func fitsForStatus(c *paint.Canvas, notice ui.Panel, f layout.Frame) bool {
	if f.Shape != layout.Tall || notice.Empty() || !notice.OnlyWords() {
		return false
	}
	trial := ui.Page{Canvas: c}
	notice.Passing = false // at its full size
	notice.Lay(&trial, statusBerth(f), f.TextScale)
	return !trial.Scrolls()
}

func statusBerth(f layout.Frame) ui.Berth { return ui.Berth{Rect: f.Status.Inset(-2, 1)} }

// makeRoom has the cards leave a height for the panel, and never more than it may have.
func (k *controls) makeRoom(s *screens.Stage, height, most float64) {
	screen := s.Frame.Screen
	// Foundations that have been cut for a panel keep still while a replay changes its words.
	shrinks := k.mayShrink && !s.HandsOn && !(s.Frame.Beside && k.look.Steps)
	if height > screen.PanelHeight || shrinks {
		screen.PanelHeight = height
	}
	screen.PanelHeight = min(screen.PanelHeight, most)
	k.mayShrink = k.mayShrink && s.HandsOn
	if screen != s.Frame.Screen {
		s.Frame = layout.NewFrame(screen)
	}
	if board := s.Table.Board(); board.Frame != s.Frame {
		s.Table.Refit(layout.NewBoard(s.Frame, board.Position), s.Now)
	}
}

// prompt is a panel that waits for its highlighted button. The zero prompt is none.
type prompt struct{ button, text string }

// followPrompt gives the keyboard to each new prompt, and takes it back afterwards.
func (k *controls) followPrompt(s *screens.Stage, stack *ui.Stack) {
	var next prompt
	if shown := k.look.Panel; shown.Prompt && !stack.Open() && k.around.Action(shown.Primary.ID) != nil {
		next = prompt{shown.Primary.ID, shown.Text}
	}
	before, focus := k.prompt, k.around.FocusID()
	k.prompt = next
	inToolbar := slices.ContainsFunc(k.look.Buttons[:], func(a ui.Action) bool { return a.ID == focus })
	switch {
	case next == before, inToolbar: // where Enter may be stepping through a game
	case next == prompt{}:
		k.around.Focus("", false)
	case stack.Keyboard:
		k.focusPrompt(s)
	}
}

func (k *controls) focusPrompt(s *screens.Stage) {
	if k.prompt.button != "" {
		s.Table.Blur(s.Now)
		k.around.Focus(k.prompt.button, true)
	}
}
