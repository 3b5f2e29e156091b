// Package feedback is how the game answers the player, apart from moving the
// cards: a passing notice, words for a screen reader, and sounds.
package feedback

import (
	"time"

	"milligan/internal/words"
	"milligan/scene/internal/host/sound"
	"milligan/scene/internal/ui"
)

// Speaker plays sound effects.
type Speaker interface {
	Start()
	Play(sound.Effect)
}

// Feedback gathers what there is to tell the player.
type Feedback struct {
	Muted bool

	speaker Speaker
	started bool
	speech  []string
	notice  notice
	now     time.Duration
}

// New returns a Feedback that sounds through a speaker.
func New(speaker Speaker) *Feedback { return &Feedback{speaker: speaker} }

// Tick lets time pass. A new notice's time starts here, as whatever led to it, such as an import, may have taken long.
func (f *Feedback) Tick(now time.Duration) {
	if f.notice.fresh {
		f.notice.since, f.notice.fresh = now, false
	}
	f.now = now
}

// AllowSound says that the player has done something, before which a browser
// plays nothing.
func (f *Feedback) AllowSound() {
	if !f.started && !f.Muted {
		f.started = true
		f.speaker.Start()
	}
}

// SoundStarted reports whether the speaker is running.
func (f *Feedback) SoundStarted() bool { return f.started }

// Sound plays an effect, if sound is on.
func (f *Feedback) Sound(effect sound.Effect) {
	if f.started && !f.Muted {
		f.speaker.Play(effect)
	}
}

// Announce has a screen reader say something that is not shown.
func (f *Feedback) Announce(text string) {
	const kept = 8 // a window has nobody to take them
	if text != "" {
		f.speech = append(f.speech[max(len(f.speech)-kept, 0):], text)
	}
}

// TakeSpeech returns what was announced since it was last called.
func (f *Feedback) TakeSpeech() string {
	text := words.Sentences(f.speech...)
	f.speech = nil
	return text
}

// Say shows and announces a notice for as long as it takes to read.
func (f *Feedback) Say(text string) { f.show(notice{text: text}) }

// Warn says something that the player must not miss, which stays through moves.
func (f *Feedback) Warn(text string) { f.show(notice{text: text, warning: true}) }

// Offer says something with a button, until the next move or for a good while.
func (f *Feedback) Offer(text string, action ui.Action) {
	do := action.Do
	action.Do = func() {
		f.notice = notice{}
		do()
	}
	f.show(notice{text: text, offer: action})
}
