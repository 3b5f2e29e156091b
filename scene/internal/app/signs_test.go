//go:build !js

package app

import (
	"slices"
	"strings"
	"testing"

	"milligan/internal/record/library"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/ui"
)

func TestASentenceDrawsACardAsASignAndReadsItInFull(t *testing.T) {
	for tag, want := range map[string]struct{ drawn, spoken string }{
		"en": {"J♠", "Jack of Spades"}, "de": {"B♠", "Pik-Bube"}, "ru": {"В♠", "алет"},
	} {
		r := speaking(tag).play(t, nearlyWon)
		r.stage.Report(rules.Refusal{Rule: rules.NowhereToGo, Card: rules.NewCard(rules.Jack, rules.Spades)})
		message := r.settle().Message
		r.wantDrawn(want.drawn)
		mirrored := slices.ContainsFunc(r.Outline().Elements, func(e ui.Element) bool { return e.Label == message })
		if speech := r.Speech(); !strings.Contains(message, want.spoken) || !strings.Contains(speech, message) || !mirrored {
			t.Errorf("%s: the message is %q, the speech %q, and it is mirrored: %t", tag, message, speech, mirrored)
		}
		r.change(func(s *library.Settings) { s.EnglishLetters = true })
		r.wantDrawn("J♠")
	}
}

func TestAPlayersNameIsNeverDrawnOrReadAsACard(t *testing.T) {
	r := newRig(t, nearlyWon)
	l := r.stage.Language
	r.stage.Feedback.Say(l.Say(words.NowPlaying, l.Player(library.Player{Name: "Q♥ " + l.Name(rules.NewCard(8, rules.Spades))})))
	if got := r.settle().Message; got != "Playing as Q♥ \ufffd" {
		t.Errorf("the message is %q", got)
	}
	r.wantNotDrawn("8♠")
}
