//go:build !js

package app

import (
	"slices"
	"testing"

	"milligan/internal/words"
	"milligan/scene/internal/host/input"
	"milligan/sprites"
)

func TestCardsCarryTheLanguagesLettersUnlessEnglishOnesAreChosen(t *testing.T) {
	const courts = "#deal=617&moves=d,d,d"
	cards := func(r *rig) []byte { return r.Paint().Batches[0].Texture.Image.Pix }
	english := cards(speaking("en").play(t, courts))
	for tag, want := range map[string]string{"de": "A B D K", "fr": "A V D R", "ru": "Т В Д К"} {
		r := speaking(tag).play(t, courts)
		if slices.Equal(cards(r), english) {
			t.Errorf("%s has the English cards", tag)
		}
		r.press("menu", "settings")
		r.wantDrawn(want, "A J Q K")
		r.press("letters:english")
		r.keys(input.Escape, input.Escape)
		if r.settle(); !slices.Equal(cards(r), english) {
			t.Errorf("%s keeps its letters", tag)
		}
	}
}

func TestEveryLanguagesLettersCanBePrinted(t *testing.T) {
	for tag, file := range words.Files() {
		language, err := words.Load(file)
		if letters := sprites.Letters(language.Say(words.CourtLetters)); err != nil || !letters.Printable() {
			t.Errorf("%v has %q (%v)", tag, letters, err)
		}
	}
}
