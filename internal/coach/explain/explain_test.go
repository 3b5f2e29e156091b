package explain_test

import (
	"fmt"
	"strings"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/explain"
	"milligan/internal/words"
	"milligan/rules"
)

var english words.Language

// table lays out piles written as "KS QH | | 4D", and the reserve after a slash.
// Both 3s of Hearts and one 3 of Spades are home, and a stock is left if there is no slash.
func table(text string) rules.Position {
	p := rules.Position{Foundations: [4][2]rules.Rank{rules.Hearts: {3, 3}, rules.Spades: {3, 0}}}
	piles, reserve, open := strings.Cut(text, "/")
	for i, pile := range strings.Split(piles, "|") {
		p.Piles[i] = each(pile, rules.ParseCard)
	}
	if p.Reserve = each(reserve, rules.ParseCard); !open {
		p.Stock = rules.NewDealNumber(1).Position().Stock
	}
	return p
}

func each[T any](text string, parse func(string) (T, error)) (list []T) {
	for word := range strings.FieldsSeq(text) {
		item, err := parse(word)
		if err != nil {
			panic(err)
		}
		list = append(list, item)
	}
	return list
}

func moves(text string) []rules.Move { return each(text, rules.ParseMove) }

func TestPurpose(t *testing.T) {
	for _, test := range []struct {
		table, line string
		planned     int
		want        string
	}{
		{"9C AD", "1-f", 1, "Send the Ace of Diamonds home: no card needs to build on it"},
		{"4H 9C | TD", "1-2 1-f", 2, "Build the 9 of Clubs on the 10 of Diamonds, so that the 4 of Hearts can go home"},
		{"4H 4H", "1-f 1-f", 2, "Send the 4 of Hearts home, so that the other 4 of Hearts can go home"},
		{"9C KD | TD /", "1-r 1-2 r-1", 3, "Waive the King of Diamonds, to empty pile 1 and come back there"},
		{"4H QS 9C | TD /", "1-2 1-r 1-f", 3, "Build the 9 of Clubs on the 10 of Diamonds, to dig down to the 4 of Hearts"},
		{"4H 9C | TD 2C /", "2-r 1-2 1-f", 2, "Waive the 2 of Clubs, to uncover the 10 of Diamonds for the 9 of Clubs"},
		{"9C | TD | 2C KD", "1-2 3-1 d", 2, "Build the 9 of Clubs on the 10 of Diamonds, to empty pile 1 for the King of Diamonds"},
		{"9C | TD | KD", "1-2 3-1 d", 1, "Build the 9 of Clubs on the 10 of Diamonds, to make a space for a King"},
		{"5D 9C | TD | 2C KD | 6S", "1-2 1-4 3-1 d", 3, "Build the 9 of Clubs on the 10 of Diamonds, to start emptying pile 1 for the King of Diamonds"},
		{"2C KD 9C | TD", "1-2 1-3 d", 2, "Build the 9 of Clubs on the 10 of Diamonds, so that the King of Diamonds can take a space"},
		{"2C 5D 9C | TD | 6S", "1-2 1-3 d", 2, "Build the 9 of Clubs on the 10 of Diamonds, so that the 5 of Diamonds can move to the 6 of Spades"},
		{"TD | 4H QS / 9C", "r-1 2-r 2-f", 2, "Build the 9 of Clubs on the 10 of Diamonds, to free the reserve for the Queen of Spades"},
		{"TD | 2C 8H / 9C", "r-1 2-1", 2, "Build the 9 of Clubs on the 10 of Diamonds, so that the 8 of Hearts can move to the 9 of Clubs"},
		{"TD / 9C", "r-1", 1, "Build the 9 of Clubs on the 10 of Diamonds, to free the reserve"},
		{"4H TD 9C | TH | JS /", "1-2 1-3 1-f", 1, "Build the 9 of Clubs on the 10 of Hearts"},
		{"2C TD 9C | TH | 4H 8D /", "1-2 3-2 3-f", 3, "Build the 9 of Clubs on the 10 of Hearts, to clear the way home for the 4 of Hearts"},
		{"AD 5C 4H | 6D", "1-f 1-2 1-f", 1, "Send the 4 of Hearts home: no card on the table is waiting for it"},
		{"9C 4H | 9D 5H", "1-f 2-f", 2, "Send the 4 of Hearts home, so that the 5 of Hearts can follow"},
		{"9C 4H | 9D 5H | 2C 4H", "1-f 2-f", 1, "Send the 4 of Hearts home: the other 4 of Hearts in pile 3 takes the same cards"},
		{"9C 4H | 4D | 3C", "1-f d", 1, "Send the 4 of Hearts home: the 4 of Diamonds in pile 2 takes the same cards"},
		{"9C 4H | 4D 3C", "1-f d", 1, "Send the 4 of Hearts home: no card on the table is waiting for it"},
		{"9C 4H | 3C 9D", "1-f d", 1, "Send the 4 of Hearts home, to uncover the 9 of Clubs"},
		{"2C KD", "1-2 d", 1, "Move the King of Diamonds to the space, to uncover the 2 of Clubs"},
		{"2C 9C | TD", "1-2 d", 1, "Build the 9 of Clubs on the 10 of Diamonds, to uncover the 2 of Clubs"},
		{"2C TD 9C | QS TH", "1-2 d", 1, "Build the 9 of Clubs on the 10 of Hearts, to leave fewer cards on the 2 of Clubs"},
		{"QS TD 9C | 2C TH", "1-2 d", 1, "Build the 9 of Clubs on the 10 of Hearts"},
		{"2C | 9D", "d", 1, "Time to deal: no card can go home, and no whole run can move"},
		{"9C 4H", "d", 1, "Deal, and keep the 4 of Hearts on the table for other cards to build on"},
		{"QS 9C | 2C TD", "d", 1, "Deal, and leave the 9 of Clubs where it is: moving it would bury the 2 of Clubs deeper"},
		{"QS KD", "d", 1, "Deal, and leave pile 2 empty: the card that lands there will cover nothing"},
	} {
		reason, plan := explain.Purpose(table(test.table), moves(test.line))
		if got := english.Why(reason); got != test.want || len(plan) != test.planned {
			t.Errorf("%s, then %s: got %q for %v; want %q for %d moves", test.table, test.line, got, plan, test.want, test.planned)
		}
	}
}

func TestPurposesLeaveOutWhatTeachesNothing(t *testing.T) {
	var got []string
	for _, reason := range explain.Purposes(table("4H 9C | TD | KS | 2C 5S | 6D"), moves("3-8 1-2 1-f d")) {
		got = append(got, string(reason.Kind))
	}
	if want := ",uncovers-for-home,empties-pile,"; strings.Join(got, ",") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCompareSaysWhatAMoveCostAndWhatToDo(t *testing.T) {
	for _, test := range []struct {
		table, played, line string
		technique           advice.Technique
		want                []string // the cost, the plan, and each step
	}{
		{"4H 9C | TD", "d", "1-2 1-f d", advice.DigLow, []string{
			"The 9C in pile 1 could have moved before this deal covered the piles",
			"Build the 9C on the TD before you deal. That opens the way home for the 4H.",
			"Build the 9C on the TD, so that the 4H can go home",
		}},
		// The moves that have nothing to do with it are put off.
		{"4H | 5D 9C | TD | 6S | 9D 3C | QS 8S", "1-f", "2-3 2-4 5-1 6-5 d", advice.KeepBase, []string{
			"The 3C in pile 5 needed the 4H, which this move sent home",
			"Keep the 4H for the 3C in pile 5. That opens the way for the 8S to move to the 9D.",
			"Build the 3C on the 4H, to uncover the 9D for the 8S",
			"Build the 8S on the 9D, to uncover the QS",
		}},
		{"4S | 8C 9D 4S | TS", "1-f", "2-f 2-3 d", advice.WhichCard, []string{
			"The 4S in pile 2 needed the foundation that its twin took",
			"Get the 4S in pile 2 home instead. That opens the way for the 9D to move to the TS.",
			"Send the 4S home, so that the 9D can move to the TS",
			"Build the 9D on the TS, to uncover the 8C",
		}},
		{"9H KD | 2C 4H KS | | JD | JD | JH | JH | 9D", "1-3", "2-3 2-f d", advice.MakeSpace, []string{
			"The KS in pile 2 needed the space, which this move gave to the KD",
			"Give the space to the KS in pile 2. That opens the way home for the 4H. Your move only uncovers the 9H, which has no move.",
			"Move the KS to the space, so that the 4H can go home",
		}},
		// The rival need not wait for a move that only carries its base elsewhere.
		{"QS 4C | 9D 6S 5D | 7H | 4H 4C", "1-2", "2-3 4-3 4-f d", advice.WhichCard, []string{
			"The 4C in pile 4 needed the 5D, which this move gave to the other 4C",
			"Keep the 5D for the 4C in pile 4. That opens the way home for the 4H. Your move only uncovers the QS, which has no move.",
			"Build the 4C on the 5D, so that the 4H can go home",
		}},
		// Either twin lets the 5 follow, and a King that has a pile needs no space.
		{"QD 4S | 8C 4S | 9C 5S", "1-f", "2-f 3-f d", "", []string{"", "There is no simple reason why another move does better. Send the other 4S home instead."}},
		{"QD 4S | 8C 4S | 9C 5S | 9D", "1-f", "2-f 3-f 2-4 d", advice.WhichCard, []string{
			"The 4S in pile 2 needed the foundation that its twin took",
			"Get the 4S in pile 2 home instead. That leads to a space in pile 2. Your move only uncovers the QD, which has no move.",
			"Send the 4S home, so that the 8C can move to the 9D",
			"Build the 8C on the 9D, to make a space for a King",
		}},
		{"9H KD | KS | | 2C 4H KC | JD | JH | JH | 9D", "1-3", "2-3 4-2 4-f d", advice.MakeSpace, []string{
			"The KC in pile 4 needed the space, which this move gave to the KD",
			"Give the space to the KC in pile 4. That opens the way home for the 4H. Move the KS to the space first. Your move only uncovers the 9H, which has no move.",
			"Move the KS to the space, to empty pile 2 for the KC",
			"Move the KC to the space, so that the 4H can go home",
		}},
		// The game goes on with the card where it was.
		{"4H 5D 9C | TD | 6S | 2C 9S | JD | JD | JH | JH", "4-2 d", "1-2 1-3 1-f d", advice.WhichCard, []string{
			"The 9C in pile 1 needed the TD, which this move gave to the 9S. The 9C has not moved since, and the 4H is still buried under it.",
			"Keep the TD for the 9C in pile 1. That opens the way home for the 4H. Your move only uncovers the 2C, which has no move.",
			"Build the 9C on the TD, to dig down to the 4H",
			"Build the 5D on the 6S, so that the 4H can go home",
		}},
		// The rival leads to nothing, to no more than the played move, or to a gain that comes anyway.
		{"8D 9C | 2H 9S | TD", "1-3", "2-3 d", "", []string{"", "There is no simple reason why another move does better. Build the 9S on the TD instead."}},
		{"4S 9C | 4H 9S | TD", "1-3", "2-3 2-f d", "", []string{"", "There is no simple reason why another move does better. Build the 9S on the TD instead."}},
		{"QD 9C | 4H 9S | TD | JD 4H", "1-3", "2-3 2-f d", "", []string{"", "There is no simple reason why another move does better. Build the 9S on the TD instead."}},
		// A twin is told from the one that was played, and a safe card is no part of the difference.
		{"8D 9S | 2H 9S | TD", "1-3", "2-3 d", "", []string{"", "There is no simple reason why another move does better. Build the other 9S on the TD instead."}},
		{"QS 9C | 2C TD | 8D AC", "1-2", "3-f d", "", []string{"", "There is no simple reason why another move does better. Deal the next row instead. Send the AC home first."}},
		// What a move may cost in later deals cannot be shown.
		{"QS 9C | 2C TD | 8D 9S", "3-2", "d", "", []string{"", "There is no simple reason why another move does better. Deal the next row instead."}},
		{"2C TD 9C | QS TH", "d", "1-2 d", "", []string{"", "There is no simple reason why another move does better. Build the 9C on the TH instead."}},
	} {
		loss, better := explain.Compare(rules.Game{Start: table(test.table), Moves: moves(test.played)}, moves(test.line), false)
		got := []string{english.Loss(loss), english.Better(better)}
		for _, step := range better.Steps {
			got = append(got, english.Why(step.Reason))
		}
		if short(strings.Join(got, "\n")) != strings.Join(test.want, "\n") || loss.Technique != test.technique {
			t.Errorf("%s, then %s and not %s: got %q, %q", test.table, test.line, test.played, got, loss.Technique)
		}
	}
}

func TestACardThatCanGoHomeIsNotSaidToNeedABase(t *testing.T) {
	game := rules.Game{Start: table("4S 4H | 5S | 9C 4D /"), Moves: moves("3-2")}
	if loss, _ := explain.Compare(game, moves("1-2 1-f"), false); loss.Known() {
		t.Error(english.Loss(loss))
	}
}

// short writes the cards of a sentence as the tables here do.
func short(text string) string {
	for card := rules.NewCard(rules.Ace, rules.Clubs); card <= rules.NewCard(rules.King, rules.Spades); card++ {
		text = strings.ReplaceAll(text, card.Name(), card.String())
	}
	return text
}

func TestATechniqueIsNamedOnlyWhereItIsSeenAtWork(t *testing.T) {
	for _, test := range []struct {
		name, table, played, line string
		want                      advice.Technique
	}{
		{"a waive", "4H QS | KD | 9C /", "3-r", "1-r 1-f r-2", advice.WayBack},
		{"a build takes the reserve's base", "2C 9C | TD / 9S", "1-2", "r-2", advice.WayBack},
		{"the base is followed as it moves", "2C 9C | 5S TD | JS / 9S", "1-2", "2-3 r-3", advice.WayBack},
		{"a build takes the base for a split", "2C 3C | 4D | 4H 3S", "1-2", "3-2 3-f", advice.SplitRun},
		{"a build covers a card that goes home", "2C 3C | 4H", "1-2", "2-f", advice.DigLow},
		{"the other card leads to more", "2C 9C | TD | 7D 9S | 8S", "1-2", "3-2 3-4", advice.WhichCard},
		{"the line wants nothing that the move took", "2C 9C | TD | 5S KD", "1-2", "3-4", ""},
		{"a deal comes before a space is filled", "5S KD", "d", "1-2 d", advice.MakeSpace},
		{"what follows a deal is not read", "9C 4H", "d", "d 1-f", ""},
		{"the move is not legal", "2C 9C | TS", "1-2", "d", ""},
	} {
		if got := explain.Illustrated(table(test.table), moves(test.played)[0], moves(test.line)); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestRegroupBringsEachPayoffForward(t *testing.T) {
	p := table("5D 9C | TD | 2C 7S | 8D | 6S QH | KC")
	if got := fmt.Sprint(explain.Regroup(p, moves("1-2 3-4 5-6 1-5 d"))); got != "[1-2 5-6 1-5 3-4 d]" {
		t.Errorf("got %s", got)
	}
}

func TestEssentialsKeepOnlyWhatTheLastMoveNeeds(t *testing.T) {
	p := table("5H 9C | TD | 2C 7S | 8D | 4H /")
	if got := fmt.Sprint(explain.Essentials(p, moves("1-2 3-4 5-f 1-f"))); got != "[1-2 5-f 1-f]" {
		t.Errorf("got %s", got)
	}
}
