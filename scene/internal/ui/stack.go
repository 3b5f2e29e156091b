package ui

import (
	"time"

	"milligan/internal/words"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/table/motion"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/gesture"
	"milligan/scene/internal/ui/paint"
)

const riseTime = 160 * time.Millisecond

// Stack is the open dialogs, of which the top one shows. It keeps each as a
// function that describes it afresh, so none can show stale state. The zero
// Stack has none open.
type Stack struct {
	Keyboard bool // the last input was a key, so a new dialog shows its focus

	sheets  []*sheet
	outside bool // the pointer went down off the dialog
	opened  time.Duration
	showing bool
	rise    float64 // from 0 to 1 as the first dialog appears
}

// Room is where a dialog may lie.
type Room struct {
	Safe      geom.Rect // the screen, clear of notches
	Top       float64   // a notice has the screen above this
	TextScale float64   // 2 for text of 200%; 0 means 1
}

// Push opens a dialog over the others.
func (s *Stack) Push(describe func() Dialog) {
	s.sheets = append(s.sheets, &sheet{describe: describe, dialog: describe()})
}

// Pop closes the dialog that is showing.
func (s *Stack) Pop() { s.sheets = s.sheets[:max(len(s.sheets)-1, 0)] }

// Close closes every dialog.
func (s *Stack) Close() { s.sheets = nil }

// Open reports whether a dialog is showing.
func (s *Stack) Open() bool { return len(s.sheets) > 0 }

// Depth returns how many dialogs are open.
func (s *Stack) Depth() int { return len(s.sheets) }

func (s *Stack) top() *sheet {
	if !s.Open() {
		return &sheet{}
	}
	return s.sheets[len(s.sheets)-1]
}

// Top returns the dialog that is showing, or the zero Dialog.
func (s *Stack) Top() Dialog { return s.top().dialog }

// Controls returns the controls of the dialog that is showing.
func (s *Stack) Controls() *Controls { return &s.top().Controls }

// Box returns where the dialog that is showing lies.
func (s *Stack) Box() geom.Rect { return s.top().box }

// Lay describes and lays out the top dialog afresh.
func (s *Stack) Lay(c *paint.Canvas, language words.Language, room Room) {
	if !s.Open() {
		return
	}
	dismiss := Action{ID: "close", Label: language.Say(words.Close), Do: s.Pop}
	if s.Depth() > 1 {
		dismiss.Label = language.Say(words.GoBack)
	}
	top := s.top()
	top.lay(c, room, dismiss, s.Depth() > 1)
	switch {
	case top.HasFocus():
	case s.Keyboard:
		top.Focus(top.dialog.Focus, true)
	default: // with no ring to show, the dialog stays scrolled to its start
		top.focused, top.ringed = top.dialog.Focus, false
	}
	if room.TextScale != top.textScale { // the control that changed it stays in sight
		top.textScale = room.TextScale
		top.reveal(top.used)
	}
}

// Tick lets time pass, and reports whether anything is still moving.
func (s *Stack) Tick(now time.Duration, animate bool) bool {
	if !s.showing {
		s.opened = now
	}
	s.showing, s.rise = s.Open(), 1
	if !s.showing {
		return false
	}
	if animate {
		s.rise = motion.Ease(float64(now-s.opened) / float64(riseTime))
	}
	coasting := s.top().Tick(now)
	return coasting || s.rise < 1 || s.Top().Then != nil
}

// Gesture follows a step of the pointer, and returns the action it completes, or nil.
func (s *Stack) Gesture(g gesture.Gesture) func() {
	if g.Kind == gesture.Press {
		// With a field, such a tap is to hide the keyboard, and must lose no text.
		s.outside = !s.Box().Has(g.At) && s.Field() == nil && !s.Top().Outcome
	}
	do := s.Controls().Gesture(g)
	if do == nil && g.Kind == gesture.Tap && s.outside {
		return s.Close
	}
	return do
}

// Key follows a key press, and returns the action it asks for, or nil.
func (s *Stack) Key(k input.Key) func() {
	if k.Name == input.Escape {
		return s.Pop
	}
	return s.Controls().Key(k)
}

// Field returns the text field of the dialog that is showing, or nil.
func (s *Stack) Field() *Input {
	for _, e := range s.Controls().elements {
		if e.Input != nil {
			return e.Input
		}
	}
	return nil
}

// Draw draws the top dialog, over a dimmed screen.
func (s *Stack) Draw(c *paint.Canvas, screen geom.Pt) {
	if !s.Open() {
		return
	}
	c.Opacity = s.rise
	c.Box(geom.At(geom.Pt{}, screen), 0, paint.Fade(paint.Grey(0), 0.66))
	c.Plate(s.Box(), dialogRadius, 22)
	s.Controls().Draw(c)
	c.Opacity = 1
}

// Covered is the dialogs that have made way for a screen.
type Covered []*sheet

// Cover puts the open dialogs away.
func (s *Stack) Cover() Covered {
	covered := s.sheets
	s.Close()
	return covered
}

// Uncover brings dialogs back as they were, in place of any that are open.
func (s *Stack) Uncover(covered Covered) { s.sheets = covered }
