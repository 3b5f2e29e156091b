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
		for _, part := range m.Loss.Parts {
			pages = append(pages, page{english.Reasons(part.Reasons), part.Marks, path[m.Index+1+part.Later]})
		}
	}
	pages = append(pages, page{english.Better(m.Better), m.Better.Marks, path[m.Index]})
	for _, step := range m.Better.Steps {
		pages = append(pages, page{english.Why(step.Reason), step.Marks, rules.Game{Start: path[m.Index], Moves: m.Better.Moves}.Positions()[step.Index]})
	}
	for i := range pages {
		pages[i].said = shortened(pages[i].said)
	}
	return pages
}

func shortened(said string) string {
	for _, card := range deck() {
		said = strings.ReplaceAll(said, card.Name(), card.String())
	}
	return said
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
			"The KH in pile 2 needed the space, which this move gave to the other KH. The way out for the 5C depends on the 4C, which lies under the KH.",
			"The 5C can never leave the reserve now: no 6D or 6H can be uncovered. The 5C cannot go home before the 4C.",
			"Give the space to the KH in pile 2. Aim to send the 4C home, so that the 5C can follow from the reserve.",
			"Move the KH to the space, so that the 4C can go home",
			"Send the 4C home, so that the 5C can follow",
			"Send the 5C home, to free the reserve",
		},
		8300003: {
			"The 7S can never leave the reserve now: no 8D or 8H can be uncovered. For example, the 8D in pile 3 lies under the KH, which has nowhere to go. The 7S cannot go home before the 6S.",
			"Waive the KH in pile 3 instead. That uncovers the 8D. Aim to empty pile 3, and bring the KH back there from the reserve.",
			"Waive the KH, to empty pile 3 and come back there",
			"Build the 8D on the 9S, to empty pile 3 for the KH",
			"Move the KH to the space, to free the reserve",
		},
		8300009: {
			"The 6D in the reserve needed the 7C, which this move gave to the 6H",
			"The 6D can never leave the reserve now: no 7C or 7S can be uncovered. The 6D cannot go home before the 5D.",
			"Keep the 7C for the 6D in the reserve. That empties the reserve.",
			"Build the 6D on the 7C, to free the reserve",
		},
		8300011: {
			"The 7H in pile 2 needed the 8S, which this move gave to the other 7H",
			"The 7H has not moved since, and the 2S is still buried under it",
			"Keep the 8S for the 7H in pile 2. That opens the way home for the 2S.",
			"Build the 7H on the 8S, to dig down to the 2S",
			"Build the JS on the QH, to dig down to the 2S",
			"Build the 5C on the 6D, so that the 2S can go home",
		},
		8300012: {
			"The QD in pile 8 needed the KS, which this move gave to the other QD. The other QD could have waited, and gone on the KC later.",
			"The QD is stuck in pile 8: no KC or KS is free in another pile, and getting it out in any other way would now block the reserve for good. Nor can the QD go home, with 7 cards still to go before it.",
			"Keep the KS for the QD in pile 8. That opens the way home for the 2H. Waive the 4C first.",
			"Waive the 4C, to dig down to the 2H",
			"Build the QD on the KS, so that the 2H can go home",
			"Send the 3C home, so that the 4C can follow",
		},
		8300016: {
			"The 3H in pile 4 needed the 4C, which this move sent home. The way out for the 8D depends on the 9C, which lies under the 3H.",
			"The 8D can never leave the reserve now: no 9C or 9S can be uncovered. Nor can the 8D go home, with 6 cards still to go before it.",
			"Keep the 4C for the 3H in pile 4. Aim to bring the 8D back from the reserve onto the 9C, now in pile 4.",
			"Build the 3H on the 4C, to uncover the 9C for the 8D",
			"Build the 8D on the 9C, to free the reserve",
		},
		8300030: {
			"The 3H in pile 2 needed the 4S, which this move sent home",
			"The 3H has not moved since, and the JH is still buried under it",
			"Keep the 4S for the 3H in pile 2. That opens the way for the TC to move to the JH.",
			"Build the 3H on the 4S, to uncover the JH for the TC",
			"Build the TC on the JH, to uncover the 6D",
		},
		// The way back is named, though the last card to be freed does not wait for it.
		8300055: {
			"The TC can never leave the reserve now: no JD or JH can be uncovered. For example, the JD in pile 1 lies under the TS, which has nowhere to go. Nor can the TC go home, with 3 cards still to go before it.",
			"Waive the 7S in pile 8 instead. That uncovers the 5S. Aim to bring the 7S back from the reserve onto the 8H, now in pile 8.",
			"Waive the 7S, so that the 5S can go home",
			"Build the 4C on the 5H, so that the 5D can go home",
			"Send the 7C home, to uncover the 8H for the 7S",
		},
		8300087: {
			"The KS can never leave the reserve now: no pile can be emptied. Each pile holds a card that can never move. Nor can the KS go home, with 7 cards still to go before it.",
			"Build the QH on the KC first. Later, waive the KC, now in pile 2. Aim to empty pile 3, and bring the KC back there from the reserve.",
			"Build the QH on the KC, to uncover the KS for the QD",
			"Waive the KC, so that the 3S can go home",
			"Build the QD on the KS, to empty pile 3 for the KC",
		},
		8300127: {
			"Build the 6S on the 7H first. Aim to bring the 9D back from the reserve onto the TS, now in pile 6.",
			"Build the 6S on the 7H, so that the 7D can go home",
			"Send the 8C home, to uncover the TS for the 9D",
			"Build the 9D on the TS, to free the reserve",
		},
		// Twins are told apart, and a way back that is too far to see is to be tried.
		8500007: {
			"The QD can never leave the reserve now: no KC or KS can be uncovered. For example, the KC in pile 4 lies under the other QD, which has nowhere to go. Nor can the QD go home, with 7 cards still to go before it.",
			"Waive the 8C in pile 8 instead. That uncovers the 7H. Aim to bring the 8C back from the reserve onto the 9D, now in pile 7. The rest takes 8 moves, too far for anyone to see, so try it: play on, and go back if you get stuck.",
			"Waive the 8C, so that the 7H can go home",
			"Build the 7C on the 8H, so that the other 8H can go home",
			"Build the JS on the QH, to uncover the 9D for the 8C",
		},
		// Of twins, the one to waive is the other.
		8700060: {
			"The KH can never leave the reserve now: no pile can be emptied. Each pile holds a card that can never move. Nor can the KH go home, with 4 cards still to go before it.",
			"Waive the other KH in pile 4 instead. That uncovers the 5S. Aim to empty pile 6, and bring the other KH back there from the reserve.",
			"Waive the KH, so that the JS can move to the QH",
			"Build the JS on the QH, to uncover the TH for the 9C",
			"Build the 9C on the TH, to empty pile 6 for the KH",
		},
		// The space is missed only after the nearest stuck card has moved.
		8500011: {
			"The KH in pile 6 needed the space, which this move gave to the KC. The KC could have waited for a later space.",
			"The KH is stuck in pile 6: no pile is empty, and getting it out in any other way would now block the reserve for good. Nor can the KH go home, with 8 cards still to go before it.",
			"Give the space to the KH in pile 6. That uncovers the 9C. Waive the 6C first.",
			"Waive the 6C, so that the KH can take a space",
			"Move the KH to the space, to uncover the 9C",
			"Send the 6S home, to uncover the 7H for the 6C",
		},
		// The card that is stuck is tied to the one that lost its base.
		8500029: {
			"The 5C in pile 2 needed the 6H, which this move sent home. Moving the 5C would have started a chain of moves that gets the JH out.",
			"The JH can never leave the reserve now: no QC or QS can be uncovered. Nor can the JH go home, with 4 cards still to go before it.",
			"Keep the 6H for the 5C in pile 2. Aim to bring the JH back from the reserve onto the QC, now in pile 5. Send the 6C home first. The rest takes 19 moves, too far for anyone to see, so try it: play on, and go back if you get stuck.",
			"Send the 6C home, to dig down to the 7D",
			"Build the 5C on the 6H, to dig down to the 7D",
			"Send the 3H home, to uncover the QC for the JH",
		},
		// The first of the moves that come before the one that matters is named, and is a step.
		8600006: {
			"This move put the 4D on the 5C in pile 3, which has to stay clear to go home. The way out for the 9D depends on the 8D, which lies under the 5C.",
			"The 9D is stuck in pile 2: no TC or TS is free in another pile, and getting it out in any other way would now block the reserve for good. Nor can the 9D go home, with 4 cards still to go before it.",
			"Get the 5C in pile 3 home instead. That opens the way home for the 9D. Waive the 8D first. The rest takes 19 moves, too far for anyone to see, so try it: play on, and go back if you get stuck.",
			"Waive the 8D, so that the 5C can move to the 6D",
			"Send the 5C home, so that the 6D can go home",
			"Send the 9D home, to free the reserve",
		},
		// The line goes on through a waive, as far as a card home.
		9100039: {
			"The QD in pile 5 needed the KS, which this move gave to the QH. The QH could have waited, and gone on the other KS later.",
			"The QD is stuck in pile 5: no KC or KS is free in another pile, and getting it out in any other way would now block the reserve for good. Nor can the QD go home, with 7 cards still to go before it.",
			"Keep the KS for the QD in pile 5. That opens the way home for the 3D.",
			"Build the QD on the KS, to dig down to the 3D",
			"Waive the 3H, to dig down to the 3D",
			"Send the 2H home, so that the 3H can follow",
		},
		// The rival moves at once, though the remedy that was found has it wait.
		8800005: {
			"The 7S in the reserve needed the 8H, which this move gave to the other 7S. Moving the 7S would have started a chain of moves that gets the KC out.",
			"The KC can never leave the reserve now: no pile can be emptied. Nor can the KC go home, with 5 cards still to go before it.",
			"Keep the 8H for the 7S in the reserve. Aim to empty pile 5, and bring the KC back there from the reserve.",
			"Build the 7S on the 8H, so that the 8D can go home",
			"Build the 3D on the 4S, so that the 8C can go home",
			"Send the TD home, to empty pile 5 for the KC",
		},
		// The move is worse whatever the stock holds, and its base is missed only after a deal.
		40305: {
			"The 7D in pile 7 needed the 8C, which this move gave to the 7H",
			"The 7D has not moved since, and the 2C is still buried under it",
			"Keep the 8C for the 7D in pile 7. That opens the way home for the 2C. Deal the next row first. Your move only uncovers the 8D, which has no move.",
			"Deal the next row",
			"Build the 7D on the 8C, so that the 9S can move to the TD",
			"Build the 4C on the 5H, so that the 2C can go home",
		},
		// Neither move opens another, but one digs for a lower card.
		41411: {
			"The 4H in pile 6 needed the 5C, which this move gave to the 4D",
			"The 4H has not moved since, and the 2H is still buried under it",
			"Keep the 5C for the 4H in pile 6. That uncovers the 5D. The 4H lies over the 2H, which is lower than any card under the one that you moved.",
			"Build the 4H on the 5C, to uncover the 5D",
		},
		// No step only takes off a card that the line has put there.
		8600025: {
			"The 4C can never leave the reserve now: no 5D or 5H can be uncovered. For example, the 5D in pile 8 lies under the KC, which has nowhere to go. The 4C cannot go home before the 3C.",
			"Waive the 5S in pile 2 instead. That uncovers the 7C. Aim to send the 4S home, so that the 5S can follow from the reserve. The rest takes 9 moves, too far for anyone to see, so try it: play on, and go back if you get stuck.",
			"Waive the 5S, so that the 8D can move to the 9S",
			"Build the 8D on the 9S, to uncover the TH for the 9C",
			"Send the 4S home, so that the 5S can follow",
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
			if !maps.Equal(named, marked) && !strings.Contains(page.said, "Each pile holds a card") {
				t.Errorf("deal %d: %q marks %v", deal, page.said, marked)
			}
		}
	}
}

func TestWhatAMoveCostIsWhatAPlayerWouldAskAbout(t *testing.T) {
	var c coach.Coach
	for deal, want := range map[uint64]string{
		41336:    "The 3C has a base already, but the other 4D under it is wanted",
		8900026:  "The 6S in pile 6 needed the 7H, which this move waived",
		10200016: "The foundation would take the 3C too, but that also loses.",
		10300002: "Pile 8 would take the 5C too, but that also loses.",
		1504:     "Pile 5 would take the 5C too, but that also loses.",
		1090:     "The 4D in pile 2 needed the 5C, which this move put over it",
		1060:     "The 9H can still leave the reserve, but only if the",
		80184:    "The 9S in pile 3 needed the TD", // It only uncovers a card, but the move is known to be worse.
		81081:    "The QC in the stock needed the KH, which this move gave to the QS",
		1061:     "The KD can still leave",                                                  // and not that it took a Queen, as the other is free
		3033:     "Moving the 5S would have started a chain of moves that gets the 8C out.", // No base for it lies under the rival.
		40137:    "The way out for the 3S depends on the 4D, which lies under the 9C.",
		40035:    "The 4H in pile 1 needed the foundation that its twin took", // and not the 3C a base, as the move uncovers another
		1075:     "The 6C lies deeper down, and was waiting for the 6S to move.",
		1131:     "a chain of moves that gets the JH out.", // It lies under the rival, but in one run with it.
		1159:     "a chain of moves that gets the 9C out.", // The rival has left the pile before it goes home.
		1184:     "Moving the TS would have led to a space in pile 4, for the KS.",
		1050:     "The QD could have waited, and gone on the KS later.",
		1166:     "The KD could have waited for a later space.",
		11400023: "The 9S has to stay in play as a base for the 8H, so going home would not help.",
		11500019: "The 8H in pile 1 needed the 9C, which this move sent home", // The card could have waited.
		1146:     "The stock dealt the TD to pile 2, where it blocks the 2H and every other card under it.",
	} {
		pages := pagesOf(t, &c, deal)
		if !strings.Contains(pages[0].said, want) {
			t.Errorf("deal %d: got %q", deal, pages[0].said)
		}
	}
}

func TestACardIsNotSaidToHaveWaitedForABaseThatItTookOrCovers(t *testing.T) {
	for _, deal := range []uint64{1055, 84220} {
		if said := pagesOf(t, new(coach.Coach), deal)[0].said; !strings.Contains(said, "which this move gave to") || strings.Contains(said, "waited") {
			t.Errorf("deal %d: got %q", deal, said)
		}
	}
}

func TestACardThatCanStillMoveIsNotSaidToHaveStayedBuried(t *testing.T) {
	if pages := pagesOf(t, new(coach.Coach), 4012); !strings.HasPrefix(pages[0].said, "The 5D in pile 7 could have moved") || strings.Contains(pages[1].said, "buried") {
		t.Errorf("got %q, and then %q", pages[0].said, pages[1].said)
	}
}

func TestTheGainFromKeepingABaseIsNotThatItGoesHome(t *testing.T) {
	if plan := pagesOf(t, new(coach.Coach), 4025)[2].said; !strings.HasPrefix(plan, "Keep the TC for the 9D in pile 7. That leads to a space") {
		t.Error(plan)
	}
}

func TestACardThatGoesHomeMuchLaterIsNotOneToDigOut(t *testing.T) {
	review, _ := new(coach.Coach).Review(t.Context(), casual.Play(10100037), coach.Options{}, nil)
	if turn := review.Moments[0]; turn.Loss.Reasons[0].Kind != advice.Covered || turn.Technique != "" {
		t.Errorf("%+v is said to show %q", turn.Loss.Reasons, turn.Technique)
	}
}

func TestABaseThatLiesOverACardIsNotSaidToBeFreeForIt(t *testing.T) {
	for _, deal := range []uint64{20554, 20758} {
		if said := pagesOf(t, new(coach.Coach), deal)[0].said; !strings.Contains(said, "needed the") || strings.Contains(said, "would take") {
			t.Errorf("deal %d: got %q", deal, said)
		}
	}
}

func TestALongLineIsToBeTriedWhateverItStartsWith(t *testing.T) {
	pages := pagesOf(t, new(coach.Coach), 20230)
	if !slices.ContainsFunc(pages, func(p page) bool { return strings.Contains(p.said, "too far for anyone to see") }) {
		t.Errorf("got %q", pages[1].said)
	}
}

func TestASplitIsNotCreditedWithWhatTheWholeRunGains(t *testing.T) {
	review, _ := new(coach.Coach).Review(t.Context(), casual.Play(10300009), coach.Options{}, nil)
	if said := new(words.Language).Better(review.Moments[0].Better); !strings.HasPrefix(said, "Build the 5 of Spades on the 6 of Diamonds before you deal") {
		t.Error(said)
	}
}

func TestNoSentenceNamesACardThatTheTableBelies(t *testing.T) {
	for deal, want := range map[uint64]string{
		10500004: "The TC cannot go home before the 9C",                                            // and not the 8C, which can go at once
		11100009: "Get the 6S in pile 2 home instead. That opens the way home for the 7H",          // with no waive on the way
		44216:    "Get the 5D in pile 2 home instead. That opens the way home for the 3C",          // and does not empty a reserve that is empty
		44223:    "Keep the QD for the JC in pile 6. That empties pile 6",                          // which is a simple reason
		80209:    "The KD can still leave the reserve, but only if the 9D stays stuck in pile 6",   // as two moves would get the 9D out
		81081:    "Keep the KH for the QC in the stock. You can tell that the QC is still to come", // and not what it will uncover
		84035:    "Keep the 7H for the 6C in pile 1. That leads to a space",                        // and does not send home the 4S, which lies on the 6C
		81789:    "The KS can still leave the reserve, but only if the other KS stays stuck",
		80489:    "Keep the 5S for the 4D in pile 8",                                                   // and does not get a card in the stock home
		12200027: "Get the 6D in pile 7 home instead. That uncovers the 5D",                            // which has to go home before it
		80246:    "a close call, but with this stock it lost the game. The QS in pile 5 needed the KH", // as it was also a slip
		10600031: "Build the 7S on the 8H, to dig down to the 8D",                                      // which goes home much later
		10600027: "Keep the 7C for the 6D in pile 1. That opens the way",                               // and does not uncover the 7C, by moving again
	} {
		review, _ := new(coach.Coach).Review(t.Context(), casual.Play(deal), coach.Options{}, nil)
		m, english := review.Moments[0], words.Language{}
		if said := shortened(english.Explanation(m) + english.Why(m.Better.Steps[0].Reason)); !strings.Contains(said, want) {
			t.Errorf("deal %d: got %q", deal, said)
		}
	}
}

func TestAdviceToPlayTheSameNamesOnlyTheMovesThatWereExcused(t *testing.T) {
	for deal, want := range map[uint64]string{1024: "Deal the next row, just as you did. With this stock", 40033: "Send the 6 of Clubs home, just as you did: nothing was found to change in those 5 moves"} {
		review, _ := new(coach.Coach).Review(t.Context(), casual.Play(deal), coach.Options{}, nil)
		turn, _ := review.TurningPoint()
		if said := new(words.Language).Better(turn.Better); !strings.HasPrefix(said, want) {
			t.Errorf("deal %d: got %q", deal, said)
		}
	}
}

func TestALongChainEndsWithTheCardThatWasStuck(t *testing.T) {
	review, _ := new(coach.Coach).Review(t.Context(), casual.Play(83323), coach.Options{}, nil)
	turn, english := review.Moments[0], words.Language{}
	why, lastStep := shortened(english.Loss(turn.Loss)), shortened(english.Why(turn.Better.Steps[2].Reason))
	if !strings.Contains(why, "a chain of moves that gets the 4S out") || !strings.HasPrefix(lastStep, "Send the 4S home") {
		t.Errorf("got %q, and then %q", why, lastStep)
	}
}

func TestASplitGainsNothingByUncoveringABaseLikeTheOneThatItTakes(t *testing.T) {
	review, _ := new(coach.Coach).Review(t.Context(), casual.Play(81070), coach.Options{}, nil)
	if said := new(words.Language).Better(review.Moments[0].Better); !strings.HasPrefix(said, "There is no simple reason") {
		t.Error(said)
	}
}

func TestAStepDoesNotBuildACardThatThePlanSendsHome(t *testing.T) {
	if pages := pagesOf(t, new(coach.Coach), 11700031); pages[len(pages)-1].said != "Build the 7C on the 8D, to uncover the 4C" {
		t.Errorf("got %q", pages[len(pages)-1].said)
	}
}

func TestAMoveIsNotSaidToClearTheWayForACardThatItCovers(t *testing.T) {
	if step := pagesOf(t, new(coach.Coach), 12100003)[2].said; step != "Build the 6C on the 7D" {
		t.Error(step)
	}
}

func TestATwinIsStillTheOtherOnTheNextPage(t *testing.T) {
	if pages := pagesOf(t, new(coach.Coach), 1531); !strings.Contains(pages[0].said, "The other 5C lies deeper") || !strings.Contains(pages[1].said, "take the other 5C") {
		t.Errorf("got %q, and then %q", pages[0].said, pages[1].said)
	}
}

func TestAMoveThatCanWaitDoesNotComeBeforeTheWaive(t *testing.T) {
	if pages := pagesOf(t, new(coach.Coach), 1044); !strings.HasPrefix(pages[1].said, "Waive the 8H") || pages[2].said != "Waive the 8H, to uncover the 9C" {
		t.Errorf("got %q, and then %q", pages[1].said, pages[2].said)
	}
}

func TestTheDeadEndWaivesTheCardThatIsNamed(t *testing.T) {
	var c coach.Coach
	for _, deal := range []uint64{8300012, 8500011, 8900023, 8900024} {
		game := casual.Play(deal)
		review, _ := c.Review(t.Context(), game, coach.Options{Positions: 30_000}, nil)
		turn := review.Moments[0]
		end, _ := rules.Game{Start: game.Positions()[turn.Index+1], Moves: turn.Loss.DeadEnd}.Position()
		if len(turn.Loss.DeadEnd) > 0 && end.Reserve[0] != turn.Loss.Gist.Card {
			t.Errorf("deal %d speaks of the %v, and waives the %v", deal, turn.Loss.Gist.Card, end.Reserve[0])
		}
	}
}

func TestACardThatIsReadyForHomeIsNotSaidToHaveNowhereToGo(t *testing.T) {
	lost, _ := casual.Play(8900026).Position()
	loss := new(coach.Coach).Explain(t.Context(), lost, coach.Options{})
	if said := new(words.Language).Loss(loss); !strings.Contains(said, "never leave") || strings.Contains(said, "7 of Diamonds") {
		t.Error(said)
	}
}
