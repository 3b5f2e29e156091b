package shortest

import (
	"fmt"
	"testing"

	"milligan/rules"
)

func TestSearchFindsTheShortestLineOrSaysWhetherThereIsNone(t *testing.T) {
	// The Queen lies on a Jack that must go home before her, and has no King to go to.
	game, err := rules.ParseGame("#foundations=KC,KC,KD,KD,KH,KH,KS,TS&1=KS,JS,QS")
	if err != nil {
		t.Fatal(err)
	}
	// The rest is plain after the waive, but the reserve is full until she goes home.
	if got := fmt.Sprint(Solution(game.Start, 100)); got != "[1-r 1-f r-f]" {
		t.Errorf("the solution is %s", got)
	}
	waives := func(_ rules.Position, m rules.Move) bool { return m.To == rules.Reserve }
	if line, complete := (Search{Goal: Solved, Banned: waives, Budget: 100}).From(game.Start); line != nil || !complete {
		t.Errorf("with no waive: %v, complete: %v", line, complete)
	}
	if line, complete := (Search{Goal: Solved}).From(game.Start); line != nil || complete {
		t.Errorf("with no budget: %v, complete: %v", line, complete)
	}
}
