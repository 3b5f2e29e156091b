// Package dialogs is the menu and everything that opens from it. Each dialog
// is a function from the session to a description, so none can show stale state.
package dialogs

import (
	"time"

	"milligan/internal/play"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/gesture"
	"milligan/scene/internal/input"
	"milligan/scene/internal/motion"
	"milligan/scene/internal/paint"
	"milligan/scene/internal/ui"
)

// Host is what dialogs need from the window or the page.
type Host interface {
	// Address returns the page's address without its #, or "" in a window.
	// A page has its own text fields and a file picker.
	Address() string
	// Copy puts text on the clipboard. The outcome comes as an input.Copied.
	Copy(text string)
	// Save hands the player a file, and returns where it went.
	Save(name string, data []byte) (string, error)
	// Open reads the file at a path or, on a page, lets the player pick one.
	// It comes as an input.File.
	Open(path string)
}

const riseTime = 160 * time.Millisecond

type layer struct {
	describe func() ui.Dialog
	sheet    ui.Sheet
	dialog   ui.Dialog // as last laid out
}

// Stack is the open dialogs, of which the top one shows.
type Stack struct {
	session *play.Session
	host    Host
	say     func(string)

	layers   []*layer
	keyboard bool // the last input was a key, so a new dialog shows its focus
	outside  bool // the pointer went down off the dialog
	opened   time.Duration
	showing  bool
	rise     float64 // from 0 to 1 as the first dialog appears
}

// New returns an empty stack, whose dialogs report to the player through say.
func New(session *play.Session, host Host, say func(string)) *Stack {
	return &Stack{session: session, host: host, say: say}
}

// Open reports whether a dialog is showing.
func (s *Stack) Open() bool { return len(s.layers) > 0 }

func (s *Stack) top() *layer { return s.layers[len(s.layers)-1] }

// Top returns the dialog that is showing and its panel. One must be open.
func (s *Stack) Top() (ui.Dialog, *ui.Panel) { return s.top().dialog, &s.top().sheet.Panel }

// Depth returns how many dialogs are open.
func (s *Stack) Depth() int { return len(s.layers) }

// Box returns where the dialog that is showing lies.
func (s *Stack) Box() geom.Rect { return s.top().sheet.Box }

// Close closes every dialog.
func (s *Stack) Close() { s.layers = nil }

// UseKeyboard says whether the player is using the keyboard.
func (s *Stack) UseKeyboard(using bool) { s.keyboard = using }

func (s *Stack) push(describe func() ui.Dialog) {
	s.layers = append(s.layers, &layer{describe: describe})
}

func (s *Stack) pop() { s.layers = s.layers[:len(s.layers)-1] }

// then returns an action that closes the dialogs and does something at the table.
func (s *Stack) then(do func()) func() {
	return func() {
		s.Close()
		do()
	}
}

func (s *Stack) onPage() bool { return s.host.Address() != "" }

// Lay describes and lays out the top dialog afresh.
func (s *Stack) Lay(c *paint.Canvas, safe geom.Rect) {
	if !s.Open() {
		return
	}
	l := s.top()
	l.dialog = l.describe()
	l.sheet.Lay(c, l.dialog, safe, len(s.layers) > 1, s.pop)
	if !l.sheet.HasFocus() {
		l.sheet.Focus(l.dialog.Focus, s.keyboard)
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
	return s.top().sheet.Tick(now) || s.rise < 1
}

// Gesture follows a step of the pointer, and returns the action it completes, or nil.
func (s *Stack) Gesture(g gesture.Gesture) func() {
	sheet := &s.top().sheet
	if g.Kind == gesture.Press {
		// With a field, such a tap is to hide the keyboard, and must lose no text.
		s.outside = !sheet.Box.Has(g.At) && s.Field() == nil && !s.top().dialog.Ending
	}
	if do := sheet.Gesture(g); do != nil || g.Kind != gesture.Tap || !s.outside {
		return do
	}
	s.outside = false
	return s.Close
}

// Key follows a key press, and returns the action it asks for, or nil.
func (s *Stack) Key(k input.Key) func() {
	if k.Name == input.Escape {
		return s.pop
	}
	return s.top().sheet.Key(k)
}

// Field returns the text field of the dialog that is showing, or nil.
func (s *Stack) Field() *ui.Input {
	if s.Open() {
		for _, e := range s.top().sheet.Elements() {
			if e.Input != nil {
				return e.Input
			}
		}
	}
	return nil
}

// Draw dims the screen and draws the top dialog.
func (s *Stack) Draw(c *paint.Canvas, screen geom.Pt) {
	if !s.Open() {
		return
	}
	c.Opacity = s.rise
	c.Box(geom.At(geom.Pt{}, screen), 0, paint.Fade(paint.Grey(0), 0.5))
	s.top().sheet.Draw(c)
	c.Opacity = 1
}
