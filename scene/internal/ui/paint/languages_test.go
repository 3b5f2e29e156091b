//go:build !js

package paint

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode"

	"milligan/internal/words"
)

// One letter that is missing would send its whole line to the system's fonts.
func TestBothWeightsHaveEveryLetterOfEveryLanguage(t *testing.T) {
	letters := map[rune]bool{}
	add := func(text string) {
		for _, letter := range text {
			letters[letter], letters[unicode.ToUpper(letter)] = true, true
		}
	}
	for _, file := range words.Files() {
		var texts map[words.Message]string
		if err := json.Unmarshal(file, &texts); err != nil {
			t.Fatal(err)
		}
		for english, translated := range texts {
			add(english.English() + translated)
		}
	}
	if !letters['ж'] || !letters['\u202f'] {
		t.Fatalf("the languages have only %q", string(slices.Sorted(maps.Keys(letters))))
	}
	c := newTestCanvas(nil)
	for _, w := range []*weight{c.fonts.regular, c.fonts.medium} {
		for letter := range letters {
			if unicode.In(letter, unicode.Cc, unicode.So) { // pictographs are only in text that is shared
				continue
			}
			if blank := w.glyph(letter, 60, 0).Rect.Empty(); w.advance(letter) <= 0 || blank != unicode.IsSpace(letter) {
				t.Errorf("%q (%U) is not drawn", letter, letter)
			}
		}
	}
}

func TestWrapKeepsTogetherWhatANoBreakSpaceJoins(t *testing.T) {
	c := newTestCanvas(nil)
	for _, lines := range [][]string{
		{"Tout recommencer", "ici\u202f?"},
		{"Dans la longue", "colonne\u00a03\u00a0: rien"},
		{"Всего ходов", "1\u00a0234\u00a0567"},
	} {
		text := strings.Join(lines, " ")
		// There is room for the second line up to its first no-break space.
		width := c.Width(text[:strings.IndexAny(text, noBreakSpaces)], body) + 1
		if got := c.Wrap(text, width, body); !slices.Equal(got, lines) {
			t.Errorf("wrapped as %q, want %q", got, lines)
		}
	}
}

func TestAWordWiderThanALineBreaksWhereItIsJoined(t *testing.T) {
	c := newTestCanvas(nil)
	for text, want := range map[string][]string{
		"Kreuz-König":     {"Kreuz-", "König"},
		"colonne\u00a012": {"colonne", "12"},
	} {
		if got := c.Wrap(text, c.Width(text, body)-1, body); !slices.Equal(got, want) {
			t.Errorf("wrapped as %q, want %q", got, want)
		}
	}
}
