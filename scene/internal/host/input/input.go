// Package input is the vocabulary in which a window or a page tells the game
// what happened. Mouse, pen and finger all become a Pointer.
package input

import (
	"time"

	"milligan/scene/internal/ui/geom"
)

// Event is one of the types in this package.
type Event interface{ event() }

// Phase is what a pointer did.
type Phase uint8

// The phases. A Move with nothing pressed is a hover.
const (
	Move Phase = iota
	Down
	Up
)

// Pointer is a mouse, pen or finger going down, moving or lifting.
type Pointer struct {
	Phase     Phase
	ID        int
	At        geom.Pt
	Time      time.Duration // the event's own stamp, on the clock that frames are given
	Touch     bool
	Secondary bool // the right button
}

// Wheel scrolls by a distance, downwards if it is positive.
type Wheel struct{ Distance float64 }

// Interrupt ends whatever the pointer was doing: the system took the touch, or
// the window lost focus.
type Interrupt struct{}

// Refocus says that the window or the page has the focus again. Another may
// have changed the save meanwhile.
type Refocus struct{}

// Back is the browser's or Android's Back, when the game has asked to catch it.
type Back struct{}

// Visibility says that the game went out of sight, or came back.
type Visibility struct{ Hidden bool }

// Activate presses a control by name, as a screen reader does.
type Activate struct{ ID string }

// Focus says that the player has gone into a text field that the platform edits itself.
type Focus struct{ ID string }

// Edit is the new content of a text field that the platform edits itself.
type Edit struct{ Text string }

// Paste is text from the clipboard.
type Paste struct{ Text string }

// Copied is the outcome of copying to the clipboard.
type Copied struct{ Err error }

// Shared is the outcome of offering text through the share sheet.
type Shared struct{ Err error }

// Saved is the outcome of handing the player a file.
type Saved struct {
	Name   string
	Path   string // where a window put it; a page cannot tell
	Shared bool   // it went through the share sheet, not among the downloads
	Err    error
}

// Language is a language's file, or the reason that it cannot be had.
type Language struct {
	Tag  string
	Data []byte
	Err  error
}

// SafetyChanged says that the host's Safety has changed.
type SafetyChanged struct{}

// File is a file that was dropped or picked, or the reason it cannot be read.
type File struct {
	Name string
	Data []byte
	Err  error
}

// Link is the part of the page's address from the #.
type Link struct{ Text string }

func (Pointer) event()       {}
func (Key) event()           {}
func (Wheel) event()         {}
func (Interrupt) event()     {}
func (Visibility) event()    {}
func (Activate) event()      {}
func (Focus) event()         {}
func (Edit) event()          {}
func (Paste) event()         {}
func (Copied) event()        {}
func (File) event()          {}
func (Link) event()          {}
func (Refocus) event()       {}
func (Back) event()          {}
func (Shared) event()        {}
func (Saved) event()         {}
func (Language) event()      {}
func (SafetyChanged) event() {}
