package feedback

import (
	"strings"
	"time"
	"unicode/utf8"

	"milligan/internal/words"
	"milligan/scene/internal/ui/geom"
)

const (
	fadeTime   = 140 * time.Millisecond
	glanceTime = 1800 * time.Millisecond
	letterTime = 55 * time.Millisecond
	offerTime  = 6 * time.Second // more, to decide and reach the button
)

// toast is a message that passes.
type toast struct {
	Message
	since, until time.Duration
	lasting      bool // it stays through moves and other messages
}

func (f *Feedback) show(next toast) {
	if next.Text == "" {
		return
	}
	next.Text = abridged(next.Text)
	f.Announce(next.Text)
	next.since = f.now
	if f.toast.unreadWarning(f.now) && !strings.Contains(f.toast.Text, next.Text) {
		next.Text, next.lasting = words.Sentences(f.toast.Text, next.Text), true
	} else if f.now < f.toast.until && f.toast.Text == next.Text {
		next.since = f.toast.since // it stays, and does not flash
	}
	next.until = f.now + glanceTime + letterTime*time.Duration(utf8.RuneCountInString(next.Text))
	if next.hasButton() {
		next.until += offerTime
	}
	f.toast = next
}

// abridged leaves out the middle of a text that quotes something endless, such as a file's name.
func abridged(text string) string {
	const end = 150 // letters
	letters := []rune(text)
	if len(letters) <= 2*end {
		return text
	}
	return string(letters[:end]) + "…" + string(letters[len(letters)-end:])
}

// unreadWarning reports whether the toast must not give way to another yet.
func (t toast) unreadWarning(now time.Duration) bool {
	const leastSeen, longest = 2 * time.Second, 200
	return t.lasting && now < t.since+leastSeen && len(t.Text) < longest
}

// Dismiss takes the message away, unless it is a warning.
func (f *Feedback) Dismiss() {
	if !f.toast.lasting {
		f.toast = toast{}
	}
}

// Showing returns the passing message, and its opacity, which is 0 with none.
func (f *Feedback) Showing() (Message, float64) {
	if f.now >= f.toast.until {
		return Message{}, 0
	}
	fromEnd := min(f.now-f.toast.since, f.toast.until-f.now)
	return f.toast.Message, geom.Clamp(float64(fromEnd)/float64(fadeTime), 0.1, 1)
}

// Fading reports whether the message is coming or going.
func (f *Feedback) Fading() bool {
	_, opacity := f.Showing()
	return 0 < opacity && opacity < 1
}

// Alarm returns how soon the message starts to fade, if there is one.
func (f *Feedback) Alarm() (time.Duration, bool) {
	return f.toast.until - fadeTime - f.now, f.now < f.toast.until
}
