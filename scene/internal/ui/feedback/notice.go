package feedback

import (
	"strings"
	"time"
	"unicode/utf8"

	"milligan/internal/words"
	"milligan/scene/internal/ui"
)

const (
	glanceTime = 1800 * time.Millisecond
	letterTime = 55 * time.Millisecond
	leastSeen  = 2 * time.Second
	offerTime  = 6 * time.Second // more, to decide and reach the button
)

// notice is a message that passes.
type notice struct {
	text         string
	offer        ui.Action
	since, lasts time.Duration
	fresh        bool // it has had no Tick yet
	warning      bool // it stays through moves and other notices
}

func (f *Feedback) show(next notice) {
	if next.text == "" {
		return
	}
	next.text = abridged(next.text)
	f.Announce(next.text)
	next.since, next.fresh = f.now, true
	if f.notice.unreadWarning(f.now) && !strings.Contains(f.notice.text, next.text) {
		next.text, next.warning = words.Sentences(f.notice.text, next.text), true
	}
	next.lasts = glanceTime + letterTime*time.Duration(utf8.RuneCountInString(next.text))
	if next.offer.Do != nil {
		next.lasts += offerTime
	}
	f.notice = next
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

// unreadWarning reports whether the notice must not give way to another yet.
func (n notice) unreadWarning(now time.Duration) bool {
	const longest = 200
	return n.warning && now < n.since+leastSeen && len(n.text) < longest
}

// Dismiss takes the notice away, unless it is a warning.
func (f *Feedback) Dismiss() {
	if !f.notice.warning {
		f.notice = notice{}
	}
}

// CutShort takes any notice away, as soon as it has been seen.
func (f *Feedback) CutShort() { f.notice.lasts = min(f.notice.lasts, leastSeen) }

// Over returns the one panel to show where a screen has its own, which may be empty.
// A notice takes the place of a tip. Of any other panel it borrows only the words,
// so that the buttons stay, and an offer does not interrupt a prompt at all.
func (f *Feedback) Over(standing ui.Panel) ui.Panel {
	n := f.notice
	switch {
	case f.now >= n.since+n.lasts, n.offer.Do != nil && standing.Prompt:
		return standing
	case n.offer.Do != nil:
		return ui.Panel{Text: n.text, Secondary: n.offer, Passing: true}
	}
	shown := standing.Saying(n.text)
	if n.warning {
		shown.Tone = ui.Bad
	}
	return shown
}

// Alarm returns how soon a notice needs a Tick, to start its time or to end it, if there is one.
func (f *Feedback) Alarm() (time.Duration, bool) {
	if f.notice.fresh {
		return 0, true
	}
	left := f.notice.since + f.notice.lasts - f.now
	return left, left > 0
}
