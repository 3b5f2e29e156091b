//go:build !js

package words

import (
	"errors"
	"strings"
	"testing"

	"milligan/rules"
)

func everyLanguage(t *testing.T) map[string]Language {
	languages := map[string]Language{"en": {}}
	for tag, file := range Files() {
		l, err := Load(file)
		if err != nil {
			t.Fatal(err)
		}
		languages[tag] = l
	}
	return languages
}

func TestASignIsReadAloudAsItsCardsNameInEveryForm(t *testing.T) {
	for tag, l := range everyLanguage(t) {
		for _, form := range l.file().forms {
			for card := rules.NewCard(rules.Ace, rules.Clubs); card <= rules.NewCard(rules.King, rules.Spades); card++ {
				signed, want := l.WithSigns().inForm(card, form), l.inForm(card, form)
				if got := l.Spoken("… " + signed); got != "… "+want || signed == want {
					t.Fatalf("%s, form %q: %q is read as %q, want %q", tag, form, signed, got, want)
				}
			}
		}
	}
}

func TestASignKeepsItsArticle(t *testing.T) {
	languages := everyLanguage(t)
	for _, c := range []struct {
		tag, form     string
		rank          rules.Rank
		drawn, spoken string
	}{
		{"de", "akk", rules.Jack, "den JS", "den Pik-Buben"},
		{"de", "dat", 8, "der 8S", "der Pik-8"},
		{"fr", "du", rules.Ace, "de l’AS", "de l’as de pique"},
		{"fr", "au", rules.Queen, "à la QS", "à la dame de pique"},
		{"es", "del", rules.King, "del KS", "del rey de picas"},
		{"es", "un", rules.Jack, "una JS", "una jota de picas"},
		{"ru", "acc", rules.Queen, "QS", "Даму пик"},
	} {
		l, drawn := languages[c.tag].WithSigns(), ""
		text := l.inForm(rules.NewCard(c.rank, rules.Spades), c.form)
		for _, r := range text {
			if card, ok := CardSigned(r); ok {
				drawn += card.String()
			} else {
				drawn += string(r)
			}
		}
		checkSaid(t, [][2]string{{drawn, c.drawn}, {l.Spoken(text), c.spoken}})
	}
}

func TestSomeonesOwnTextIsNeverACard(t *testing.T) {
	l := english.WithSigns()
	sign := l.Name(queenOfClubs)
	_, badCard := rules.ParseCard(sign)
	for _, text := range []string{Verbatim("Q♣ " + sign), l.Reason(errors.New("open " + sign)), l.Reason(badCard)} {
		if spoken := l.Spoken(text); spoken != text || !strings.Contains(text, "\ufffd") {
			t.Errorf("%q is read as %q", text, spoken)
		}
	}
	if name := "8♠ 👩‍🚀 Zoë"; l.Spoken(Verbatim(name)) != name {
		t.Errorf("%q is changed", name)
	}
}
