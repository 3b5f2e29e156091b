package words

import (
	"slices"
	"strings"
	"unicode"

	"milligan/rules"
)

// At the table a sentence holds each card as one character, its sign, which is
// drawn as 8♠ and read aloud in full. Signs take up the last plane that Unicode
// leaves for private use. The low byte of one is the card, and the next is the
// grammatical form in which it is to be read.
const firstSign = 0x100000

// WithSigns returns the language that writes each card as its sign. What it says
// must go through [Language.Spoken] before anything but a canvas gets it.
func (l Language) WithSigns() Language {
	l.signs = true
	return l
}

// bareCard is a card with no article: its sign, or else its name.
type bareCard rules.Card

func (w *writer) bareCard(card rules.Card, form string) {
	if !w.signs {
		w.name(cardName, form, card.Rank(), card.Suit())
		return
	}
	number := max(slices.Index(w.file().forms, form), 0)
	w.text = append(w.text, string(firstSign+rune(number)<<8+rune(card))...)
}

// CardSigned returns the card that a character stands for, if it is a sign.
func CardSigned(r rune) (rules.Card, bool) { return rules.Card(r), isSign(r) }

// HasSigns reports whether a text has a card's sign. In UTF-8 they alone start with this byte.
func HasSigns(text string) bool { return strings.IndexByte(text, 0xf4) >= 0 }

func isSign(r rune) bool { return r >= firstSign }

// Spoken returns a text with its cards in words, as a screen reader must have it.
func (l Language) Spoken(text string) string {
	if !HasSigns(text) {
		return text
	}
	l.signs = false
	w, forms := writer{Language: l, capitalises: true}, l.file().forms
	for _, r := range text {
		if card, ok := CardSigned(r); ok {
			// A text may outlast its language, whose forms are not these.
			w.bareCard(card, forms[int(r-firstSign)>>8%len(forms)])
		} else {
			w.text = append(w.text, string(r)...)
		}
	}
	return string(w.text)
}

// Verbatim returns someone's own text, such as a name, with nothing in it that
// could be taken for a card.
func Verbatim(text string) string {
	return strings.Map(func(r rune) rune {
		if isSign(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
