package words

import (
	"fmt"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/offloop"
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
		{english.Turn(advice.Turn{Index: 4, Kind: advice.Mistake}), "Move 5 lost the game, and the cards in sight showed a better one"},
		{english.Turn(advice.Turn{Index: 4, Kind: advice.Luck}), "Move 5 lost the game, but only the order of the stock made it wrong"},
		{english.Turn(advice.Turn{Index: 4, Kind: advice.Unproved}), "The game could be won until move 5. No win was found after it, but there may be one"},
		{english.Reason(fmt.Errorf("hint: %w", &offloop.Failure{Kind: offloop.TimedOut})), "The solver took too long to load. Try again"},
	})
}
