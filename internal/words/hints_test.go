//go:build !js

package words

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/solve"
)

// Package explain's tests read the sentence for each reason.
func TestCoachClaimsNoMoreThanIsProved(t *testing.T) {
	plan := []rules.Move{rules.Deal()}
	checkSaid(t, [][2]string{
		{english.Caveat(advice.Hint{Verdict: solve.Winnable, Plan: plan}), ""},
		{english.Caveat(advice.Hint{Verdict: solve.Winnable, Plan: plan, Odd: true}), "An odd move, but with what the stock holds no win was found after the usual ones"},
		{english.Caveat(advice.Hint{Plan: plan, Fair: true}), "Chosen without peeking at the stock, so not a sure win"},
		{english.Caveat(advice.Hint{Plan: plan}), "No win was found from here, so this is only a best try"},
		{english.Caveat(advice.Hint{Verdict: solve.Lost, Plan: plan}), "This position cannot be won, so this is only a best try"},
		{english.Caveat(advice.Hint{Verdict: solve.Lost}), "This position cannot be won"},
		{english.Moment(advice.Moment{Index: 4, Kind: advice.Mistake}), "Move 5 lost the game"},
		{english.Moment(advice.Moment{Index: 4, Kind: advice.Unproved, Excused: true, LostBy: 9}), "Probably bad luck: the game was lost somewhere from move 5 to move 9, but no clear mistake was found in any of those moves"},
		{english.Moment(advice.Moment{Index: 4, Kind: advice.Unproved, Excused: true, LostBy: 9, LaterSlip: 6}), "The game was lost somewhere from move 5 to move 9, perhaps by the slip at move 7. No move in sight was clearly better than move 5."},
		{english.Moment(advice.Moment{Index: 4, Kind: advice.Unproved}), "Move 5 may have lost the game: there was a win before it, and none was found after it"},
		{english.Moment(advice.Moment{Index: 4, Kind: advice.Luck, Excused: true}), "Bad luck: no move in sight was clearly better than move 5, but the order of the stock went against it"},
		{english.Moment(advice.Moment{Index: 4, Kind: advice.Luck}), "Move 5 was a close call, but with this stock it lost the game"},
		{english.Moment(advice.Moment{Index: 4, Kind: advice.Unproved}), "Move 5 may have lost the game: there was a win before it, and none was found after it"},
		{english.Moment(advice.Moment{Index: 4, Kind: advice.Slip, From: 0.9, To: 0.7}), "Move 5 cut the chance of winning from 90% to 70%"},
		{english.Moment(advice.Moment{Kind: advice.UnluckyDeal, From: 0.9, To: 0.7}), "An unlucky deal at move 1 cut the chance of winning from 90% to 70%"},
		{english.Moment(advice.Moment{Index: 4, Kind: advice.OnlyMove, Losing: plan}), "Well found! Move 5 was the only one of 2 ways forward that wins"},
		{english.Reason(fmt.Errorf("hint: %w", &advice.Failure{Kind: advice.TimedOut})), "The solver took too long to load. Try again"},
	})
}

// The test that counts each call's values cannot see into Why's table.
func TestEveryReasonGetsItsValuesInEveryLanguage(t *testing.T) {
	r := advice.Reason{Card: queenOfClubs, Base: rules.NewCard(rules.King, rules.Hearts), Onto: rules.NewCard(rules.King, rules.Diamonds), Target: jackOfHearts, Pile: 2}
	for _, offer := range Offered() {
		l := load(t, offer.Tag)
		for r.Kind = range sayings {
			said := l.Why(r)
			if said == "" || said != Sentence(said) || strings.ContainsAny(said, "{}#?%") {
				t.Errorf("%s: %s is said as %q", offer.Tag, r.Kind, said)
			}
			twins := r
			twins.Twins = advice.Twins{Card: true, Onto: true, Base: true, Target: true}
			if other := l.Why(twins); strings.ContainsAny(other, "{}#?%") || strings.Contains(string(sayings[r.Kind]), "{target}") && other == said {
				t.Errorf("%s: %s is said of twins as %q", offer.Tag, r.Kind, other)
			}
		}
	}
	for kind, message := range sayings {
		_, names, _ := parse(message.English(), nil, english.file().plurals)
		for _, name := range names {
			if !slices.Contains(strings.Fields("move card target base pile place either other moves"), name) {
				t.Errorf("%s has no value for {%s}", kind, name)
			}
		}
	}
	if said := english.Why(advice.Reason{}); said != "" {
		t.Errorf("no reason is said as %q", said)
	}
}
