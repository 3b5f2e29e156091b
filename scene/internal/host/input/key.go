package input

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Key is a key press.
type Key struct {
	Name    string // the character typed, or one of the constants
	Code    string // where the key is, as browsers name it: "KeyD", "Digit1"; it may be empty
	Command bool   // Ctrl, or Cmd on a Mac
	Shift   bool
	Repeat  bool // the key is being held down
}

// Shortcut names the key whatever the layout: a Latin letter in lower case, a
// digit, or else Name. A key that types a letter of another script goes by the
// letter that a US keyboard has there, and the top row needs no Shift for its
// digits, as it does in France.
func (k Key) Shortcut() string {
	typed, size := utf8.DecodeRuneInString(k.Name)
	digit, onDigit := strings.CutPrefix(k.Code, "Digit")
	letter, onLetter := strings.CutPrefix(k.Code, "Key")
	switch {
	case size != len(k.Name):
		return k.Name
	case onDigit && !k.Shift:
		return digit
	case onLetter && typed > unicode.MaxASCII:
		return strings.ToLower(letter)
	}
	return strings.ToLower(k.Name)
}

// Keys that type nothing, by the names that browsers give them.
const (
	Enter      = "Enter"
	Escape     = "Escape"
	Tab        = "Tab"
	Space      = " "
	Backspace  = "Backspace"
	Delete     = "Delete"
	Home       = "Home"
	End        = "End"
	ArrowUp    = "ArrowUp"
	ArrowDown  = "ArrowDown"
	ArrowLeft  = "ArrowLeft"
	ArrowRight = "ArrowRight"
	PageUp     = "PageUp"
	PageDown   = "PageDown"
	F2         = "F2"
)
