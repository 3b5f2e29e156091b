package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"milligan/scene/internal/host/input"
)

// Input is the text in a field, which outlives the field's widget.
type Input struct {
	Text    string
	Numeric bool // a phone should offer digits
	// Native says that the platform lays its own field over this one, and draws
	// and edits the text.
	Native bool

	tail     int  // bytes after the caret
	selected bool // all of it, so that the next edit replaces it
}

// halves returns the text before and after the caret.
func (in *Input) halves() (before, after string) {
	caret := max(len(in.Text)-in.tail, 0)
	return in.Text[:caret], in.Text[caret:]
}

func (in *Input) set(before, after string) {
	in.Text, in.tail, in.selected = before+after, len(after), false
}

// Insert adds text at the caret, as one line. It cuts nothing, as part of a
// pasted game would open as a shorter one.
func (in *Input) Insert(text string) {
	if in.selected {
		in.set("", "")
	}
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
	before, after := in.halves()
	in.set(before+text, after)
}

// edit follows a key, and reports whether it was for editing.
func (in *Input) edit(k input.Key) bool {
	before, after := in.halves()
	_, last := utf8.DecodeLastRuneInString(before)
	_, next := utf8.DecodeRuneInString(after)
	far := k.Command || in.selected
	switch {
	case in.Native:
		return false
	case k.Command && strings.EqualFold(k.Name, "a"):
		in.selected = true
	case k.Name == input.Home, k.Name == input.ArrowLeft && far:
		in.set("", in.Text)
	case k.Name == input.End, k.Name == input.ArrowRight && far:
		in.set(in.Text, "")
	case k.Name == input.ArrowLeft:
		in.tail += last
	case k.Name == input.ArrowRight:
		in.tail -= next
	case in.selected && (k.Name == input.Backspace || k.Name == input.Delete):
		in.set("", "")
	case k.Name == input.Backspace && k.Command:
		in.set("", after)
	case k.Name == input.Backspace:
		in.set(before[:len(before)-last], after)
	case k.Name == input.Delete:
		in.set(before, after[next:])
	case !k.Command && utf8.RuneCountInString(k.Name) == 1:
		in.Insert(k.Name)
	default:
		return false
	}
	return true
}
