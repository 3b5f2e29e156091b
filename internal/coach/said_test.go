package coach_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"milligan/internal/coach"
	"milligan/internal/coach/advice"
	"milligan/internal/measure/casual"
	"milligan/internal/words"
	"milligan/rules"
)

// A page is what a review says at one stop, with its marks and the table that they are on.
type page struct {
	said  string
	marks []advice.Mark
	table rules.Position
}

// pagesOf returns the walk through the most telling moment of a casual game, with cards written as "TH".
func pagesOf(t *testing.T, c *coach.Coach, deal uint64) (pages []page) {
	t.Helper()
	game := casual.Play(deal)
	review, err := c.Review(t.Context(), game, coach.Options{Positions: 30_000}, nil)
	if err != nil {
		t.Fatal(err)
	}
	var english words.Language
	m, path := review.WayOn, game.Positions()
	if len(m.Better.Moves) == 0 && len(review.Moments) > 0 {
		m = review.Moments[0]
		pages = append(pages, page{english.Loss(m.Loss), m.Loss.Marks, path[m.Index+1]})
	}
	pages = append(pages, page{english.Better(m.Better), m.Better.Marks, path[m.Index]})
	for _, step := range m.Better.Steps {
		pages = append(pages, page{english.Step(step), step.Marks, rules.Game{Start: path[m.Index], Moves: m.Better.Moves}.Positions()[step.Index]})
	}
	for i := range pages {
		for _, card := range deck() {
			pages[i].said = strings.ReplaceAll(pages[i].said, card.Name(), card.String())
		}
	}
	return pages
}

func deck() (cards []rules.Card) {
	for card := rules.NewCard(rules.Ace, rules.Clubs); card <= rules.NewCard(rules.King, rules.Spades); card++ {
		cards = append(cards, card)
	}
	return cards
}

func TestWhatIsSaidOfACasualGame(t *testing.T) {
	var c coach.Coach
	for deal, want := range map[uint64][]string{
		8300001: {
			"The KH in pile 2 needed the space that this move filled. The 5C can never leave the reserve now: no 6D or 6H can be uncovered. The way home needs the 4C first.",
			"Give the space to the KH in pile 2. The way out for the 5C is to follow the 4C home.",
			"Move the KH to the space, so that the 4C can go home",
			"Send the 4C home, so that the 5C can follow",
			"Send the 5C home, to free the reserve",
		},
		8300003: {
			"The 7S can never leave the reserve now: no 8D or 8H can be uncovered. The KH that covers the nearest 8D has nowhere to go. The way home needs the 6S first.",
			"Waive the KH in pile 3 instead. The way back for the KH is a space in pile 3.",
			"Waive the KH, to empty pile 3 and come back there",
			"Build the 8D on the 9S, to empty pile 3 for the KH",
			"Move the KH to the space, to free the reserve",
		},
		8300009: {
			"The 6D in the reserve needed the 7C, which this move used up. The 6D can never leave the reserve now: no 7C or 7S can be uncovered. The way home needs the 5D first.",
			"Keep the 7C for the 6D in the reserve. That empties the reserve.",
			"Build the 6D on the 7C, to free the reserve",
		},
		8300011: {
			"The 7H in pile 2 needed the 8S, which this move used up",
			"Keep the 8S for the 7H in pile 2. That opens the way home for the 2S.",
			"Build the 7H on the 8S, to dig down to the 2S",
			"Build the JS on the QH, to dig down to the 2S",
			"Build the 5C on the 6D, so that the 2S can go home",
		},
		8300012: {
			"The QD in pile 8 needed the KS, which this move used up. The QD now cannot move without filling the reserve for good: no KC or KS is free. Home is too far off.",
			"Keep the KS for the QD in pile 8. To get there, waive the 4C in pile 8. The way out for the 4C is to follow the 3C home.",
			"Waive the 4C, to dig down to the 2H",
			"Build the QD on the KS, so that the 2H can go home",
			"Send the 3C home, so that the 4C can follow",
		},
		8300016: {
			"The 3H in pile 4 needed the 4C, which this move sent home. The 8D can never leave the reserve now: no 9C or 9S can be uncovered. Home is too far off.",
			"Keep the 4C for the 3H in pile 4. The way back for the 8D is the 9C in pile 4.",
			"Build the 3H on the 4C, to uncover the 9C for the 8D",
			"Build the 8D on the 9C, to free the reserve",
		},
		8300030: {
			"The 3H in pile 2 needed the 4S, which this move sent home",
			"Keep the 4S for the 3H in pile 2. That lets the TC move too.",
			"Build the 3H on the 4S, to uncover the JH for the TC",
		},
		8300087: {
			"The KS can never leave the reserve now: no pile can be emptied. The nearest is pile 3, where the 5S has nowhere to go. Home is too far off.",
			"Build the QH on the KC first. Then waive the KC in pile 2. The way back for the KC is a space in pile 3.",
			"Build the QH on the KC, to uncover the KS for the QD",
			"Waive the KC, so that the 3S can go home",
			"Build the QD on the KS, to empty pile 3 for the KC",
		},
		8300127: {
			"Build the 6S on the 7H first. The way back for the 9D is the TS in pile 6.",
			"Build the 6S on the 7H, so that the 7D can go home",
			"Send the 8C home, to uncover the TS for the 9D",
			"Build the 9D on the TS, to free the reserve",
		},
	} {
		var got []string
		for _, page := range pagesOf(t, &c, deal) {
			got = append(got, page.said)
		}
		if !slices.Equal(got, want) {
			t.Errorf("deal %d: got %q", deal, got)
		}
	}
}

func TestTheCardsThatAreMarkedAreThoseThatAreNamed(t *testing.T) {
	var c coach.Coach
	for deal := uint64(1); deal <= 12; deal++ {
		for _, page := range pagesOf(t, &c, deal) {
			named, marked := map[rules.Card]bool{}, map[rules.Card]bool{}
			for _, m := range page.marks {
				if m.Place == rules.Foundation {
					marked[rules.NewCard(page.table.Foundations[m.Index/2][m.Index%2], rules.Suit(m.Index/2))] = true
				} else {
					marked[page.table.Cards(m.Place)[m.Index]] = true
				}
			}
			onTable := slices.Concat(page.table.Reserve, slices.Concat(page.table.Piles[:]...))
			for _, card := range deck() {
				if strings.Contains(page.said, card.String()) && (marked[card] || slices.Contains(onTable, card)) {
					named[card] = true
				}
			}
			if !maps.Equal(named, marked) {
				t.Errorf("deal %d: %q marks %v", deal, page.said, marked)
			}
		}
	}
}
