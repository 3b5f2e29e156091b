package words

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"milligan/rules"
	"milligan/solve"
)

var (
	english      Language
	christmas    = time.Date(2026, time.December, 25, 0, 0, 0, 0, time.UTC)
	queenOfClubs = rules.NewCard(rules.Queen, rules.Clubs)
	jackOfHearts = rules.NewCard(rules.Jack, rules.Hearts)
)

// checkSaid takes pairs of what was said and what should have been.
func checkSaid(t *testing.T, pairs [][2]string) {
	t.Helper()
	for _, pair := range pairs {
		if pair[0] != pair[1] {
			t.Errorf("said %q, want %q", pair[0], pair[1])
		}
	}
}

func TestSayFillsPlaceholders(t *testing.T) {
	const moves = "{n, plural, =0 {No moves} one {# move} other {# moves}}"
	say := english.Say
	checkSaid(t, [][2]string{
		{say("verb|Deal"), "Deal"},
		{say("It's #1 | or not"), "It's #1 | or not"},
		{say(moves, 0), "No moves"},
		{say(moves, 1), "1 move"},
		{say(moves, 1234567), "1,234,567 moves"},
		{say("{b} {a} {b}", 1, -123456), "1 -123,456 1"},
		{say("{name} won", "ann {n} #"), "ann {n} # won"},
		{say("{n, plural, other {{on, select, true {# on} other {# off}}}}", 2, true), "2 on"},
		{say("{card, select, queen {She} other {He}} is the {card}", queenOfClubs), "She is the Queen of Clubs"},
		{say("{a} is full. {a} is not {b}", rules.Reserve, rules.Place(2)), "The reserve is full. The reserve is not pile 3"},
		{say("Deal {deal}", rules.NewDealNumber(12345)), "Deal 12345"},
		{say("{d}; {d, date, short}; {d, date, long}; {d, date, month}", christmas), "25 December; 25 Dec; 25 December 2026; December 2026"},
		{say("{t} or {t, duration, minutes}", 3750*time.Second), "1:02:30 or 62 min"},
		{say("Press {button}", Message("verb|Deal")), "Press Deal"},
		{say("{forgotten}"), "{forgotten}"},
	})
}

func TestHelpers(t *testing.T) {
	p := rules.NewDealNumber(1).Position()
	p.Piles[0] = []rules.Card{queenOfClubs, jackOfHearts}
	checkSaid(t, [][2]string{
		{english.Clock(247 * time.Second), "4:07"},
		{english.Percent(2.0 / 3), "67%"},
		{english.Level(solve.Hard), "Hard"},
		{english.Level(0), ""},
		{english.ShortWeekday(english.FirstWeekday()), "Mo"},
		{english.List([]string{"a"}), "a"},
		{english.List([]string{"a", "b", "c"}), "a, b and c"},
		{english.Move(p, rules.Deal()), "Deal from the stock"},
		{english.Move(p, rules.Move{To: 3}), "Queen of Clubs and 1 card on it from pile 1 to pile 4"},
		{english.Played(p, rules.Deal()), "Dealt 8 of Diamonds, Jack of Diamonds, Ace of Spades, 8 of Clubs, " +
			"6 of Clubs, 6 of Hearts, 10 of Clubs, 8 of Diamonds. 11 deals left"},
		{english.Reason(errors.New("disk full")), "Disk full"},
	})
}

func TestRefusalsInEnglishAreTheRulesOwn(t *testing.T) {
	for rule := rules.StockEmpty; rule <= rules.NowhereToGo; rule++ {
		for _, card := range rules.NewDealNumber(1).Position().Stock {
			if rule == rules.NotNextHome && card.Rank() == rules.Ace {
				continue
			}
			refusal := rules.Refusal{Rule: rule, Card: card}
			checkSaid(t, [][2]string{{english.Reason(fmt.Errorf("wrapped: %w", refusal)), refusal.Error()}})
		}
	}
}

func TestRefusalsNameTheColoursOfAFourColourDeck(t *testing.T) {
	reason := english.ForDeck(true).Reason
	checkSaid(t, [][2]string{
		{reason(rules.Refusal{Rule: rules.MustBuild, Card: queenOfClubs}), "Only an orange or red Jack builds on the Queen of Clubs"},
		{reason(rules.Refusal{Rule: rules.MustBuild, Card: jackOfHearts}), "Only a blue or black 10 builds on the Jack of Hearts"},
		{reason(rules.Refusal{Rule: rules.NotARun}), "Only a run can move: down by one, orange or red in turn with blue or black"},
	})
}

func BenchmarkSay(b *testing.B) {
	b.Run("label", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			english.Say(dealMove)
		}
	})
	b.Run("card", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			english.Say(refusedNowhere, queenOfClubs)
		}
	})
}
