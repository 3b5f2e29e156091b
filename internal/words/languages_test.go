//go:build !js

package words

import (
	"maps"
	"slices"
	"testing"
	"time"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"milligan/rules"
)

func load(t *testing.T, tag string) Language {
	t.Helper()
	if tag == "en" {
		return english
	}
	l, err := Load(Files()[tag])
	if err != nil {
		t.Fatalf("%s: %v", tag, err)
	}
	return l
}

func TestEveryFileLoadsAndIsOffered(t *testing.T) {
	want := []Offer{{"en", "English"}}
	for _, tag := range slices.Sorted(maps.Keys(Files())) {
		want = append(want, Offer{tag, load(t, tag).file().name})
	}
	if got := Offered(); !slices.Equal(got, want) {
		t.Errorf("%v are offered, and the files are %v: run make languages", got, want)
	}
}

func TestPluralRulesAreCLDRs(t *testing.T) {
	names := map[plural.Form]string{
		plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
	}
	for _, offer := range Offered() {
		own, tag := load(t, offer.Tag).file().plurals, language.MustParse(offer.Tag)
		for n := range 2000 {
			if got, want := own.category(n), names[plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0)]; got != want {
				t.Fatalf("%s: %d is %s, want %s", offer.Tag, n, got, want)
			}
		}
	}
}

func TestCardsPlacesAndDatesAgreeWithTheirSentence(t *testing.T) {
	p := rules.NewDealNumber(1).Position()
	p.Piles[0] = []rules.Card{queenOfClubs, jackOfHearts}
	firstOfMay := time.Date(2026, time.May, 1, 0, 0, 0, 0, time.UTC)
	for tag, want := range map[string][]string{
		"fr": {
			"Sur la dame de trèfle, il faut un valet rouge",
			"Sur le roi de cœur, il faut une dame noire",
			"Avant le 2 de pique, il faut monter l’as de pique",
			"Le valet de cœur ne peut aller nulle part",
			"Dame de trèfle avec 1 carte dessus de la colonne\u00a01 vers la réserve",
			"1er mai 2026", "Mai 2026", "1\u202f234",
		},
		"de": {
			"An die Kreuz-Dame passt nur ein roter Bube",
			"An den Herz-König passt nur eine schwarze Dame",
			"Vor der Pik-2 muss das Pik-Ass auf die Ablage",
			"Der Herz-Bube passt nirgends",
			"Kreuz-Dame mit 1 Karte darauf von Spalte\u00a01 in die Reserve",
			"1. Mai 2026", "Mai 2026", "1.234",
		},
		"es": {
			"Sobre la reina de tréboles solo va una jota roja",
			"Sobre el rey de corazones solo va una reina negra",
			"Antes que el 2 de picas debe subir el as de picas",
			"La jota de corazones no tiene adónde ir",
			"Reina de tréboles con 1 carta encima de la columna\u00a01 a la reserva",
			"1 de mayo de 2026", "Mayo de 2026", "1234",
		},
		"ru": {
			"На даму треф кладётся только красный валет",
			"На короля червей кладётся только чёрная дама",
			"Перед двойкой пик в дом нужно положить туза пик",
			"Валета червей некуда положить",
			"Дама треф с 1 картой сверху из стопки\u00a01 в резерв",
			"1 мая 2026\u00a0г.", "Май 2026", "1\u00a0234",
		},
	} {
		l := load(t, tag)
		for i, got := range []string{
			l.Reason(rules.Refusal{Rule: rules.MustBuild, Card: queenOfClubs}),
			l.Reason(rules.Refusal{Rule: rules.MustBuild, Card: rules.NewCard(rules.King, rules.Hearts)}),
			l.Reason(rules.Refusal{Rule: rules.NotNextHome, Card: rules.NewCard(2, rules.Spades)}),
			l.Reason(rules.Refusal{Rule: rules.NowhereToGo, Card: jackOfHearts}),
			l.Move(p, rules.Move{To: rules.Reserve, Count: 2}),
			l.Date(firstOfMay), l.Month(firstOfMay), l.Number(1234),
		} {
			checkSaid(t, [][2]string{{got, want[i]}})
		}
	}
}

// A language is loaded before the first frame that speaks it.
func BenchmarkLoad(b *testing.B) {
	file := Files()["ru"]
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		if _, err := Load(file); err != nil {
			b.Fatal(err)
		}
	}
}
