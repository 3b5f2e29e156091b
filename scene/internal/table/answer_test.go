package table

import (
	"strings"
	"testing"
	"time"

	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/table/layout"
)

func (r *rig) wantCaption(want string) {
	r.t.Helper()
	if got := r.Caption(); got != want {
		r.t.Errorf("the caption is %q, want %q", got, want)
	}
}

const (
	waysOfTheNine = "Ways out for the 9 of Hearts: onto the 10 of Clubs or 10 of Spades, or home after the 8 of Hearts. " +
		"Open now: the 10 of Clubs in pile 2."
	whereTheyLie = " Marked: 10 of Clubs, on top of pile 2; 10 of Spades, in pile 1 under 2 cards; 8 of Hearts, in pile 3 under 5 cards."
)

func TestHoldingACardShowsEveryWayOut(t *testing.T) {
	for name, hold := range map[string]func(*rig){
		"a long press": func(r *rig) { r.holdAt(r.card("9H")) },
		"right click":  func(r *rig) { r.rightClick(r.card("9H")) },
		"the cursor":   func(r *rig) { r.keys(input.ArrowLeft, input.ArrowLeft, input.ArrowUp, "w") },
		"picked up":    func(r *rig) { r.keys("r", "w") },
		"a tap in a review": func(r *rig) {
			r.options.ReadOnly = true
			r.tapAt(r.card("9H"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, desktop, waived)
			hold(r)
			r.wait(time.Minute)
			r.wantMoves("")
			r.wantCaption(waysOfTheNine)
			r.wantLit("TS TC 8H 9H")
			r.wantRinged(namedColour, r.spotOf("9H"), r.spotOf("TS"), r.spotOf("TC"))
			if !r.ringed(namedColour, r.board.Foundations[5]) {
				t.Error("its foundation is not marked")
			}
			if got := r.intended; got.Reading != waysOfTheNine+whereTheyLie || got.Held.String() != "9H" {
				t.Errorf("it asks for %+v", got)
			}
		})
	}
}

func TestAScreenReaderHearsTheWaysOutOfWhatItPresses(t *testing.T) {
	for _, readOnly := range []bool{false, true} {
		r := newRig(t, upright, waived)
		r.options.ReadOnly = readOnly
		if got := r.Choose(rules.Reserve, r.now); !strings.HasSuffix(got.Reading, waysOfTheNine+whereTheyLie) || got.Held.String() != "9H" {
			t.Errorf("it asks for %+v", got)
		}
	}
}

func TestWhatIsInTheWayOfTheNearestIsNamedAndLitButNotRinged(t *testing.T) {
	r := newRig(t, upright, waived)
	r.holdAt(r.card("8S"))
	r.wantCaption("Way out for the 8 of Spades: home")
	r.holdAt(r.card("QS"))
	r.wantCaption("Ways out for the Queen of Spades: onto the King of Hearts, or home after the 8 of Spades to Jack of Spades. " +
		"Nearest: the King of Hearts in pile 1. In the way: King of Spades.")
	r.wantLit("TS KH 9S JS QS KS 8S")
	if r.ringed(namedColour, r.showing(r.spotOf("KS"))) {
		t.Error("what is in the way looks like a place to go")
	}
}

func TestAKingIsShownHisSpaces(t *testing.T) {
	r := newRig(t, desktop, waived)
	r.holdAt(r.card("KH"))
	r.wantCaption("Ways out for the King of Hearts: to an empty pile, or home after the 8 of Hearts to Queen of Hearts. Open now: pile 4.")
	if !r.ringed(namedColour, r.board.Extent(3)) || !r.ringed(namedColour, r.board.Extent(7)) {
		t.Error("an empty pile is not marked")
	}
}

func TestTheTapThatPutsTheWaysOutAwayMovesNothingButADragDoes(t *testing.T) {
	r := newRig(t, upright, waived)
	r.holdAt(r.card("9H"))
	r.tapAt(r.card("KH"))
	r.wantMoves("")
	r.wantCaption("")
	r.wantRinged(namedColour)
	r.holdAt(r.card("9H"))
	r.dragTo(r.card("9H"), r.place(1))
	r.wantMoves("r-2")
	r.wantCaption("")
}

func TestAFoundationShowsTheCardThatItNeeds(t *testing.T) {
	r := newRig(t, upright, choices)
	r.holdAt(r.board.Foundations[4].Centre())
	r.wantRinged(namedColour, r.board.Top(0), layout.Spot{Place: 3})
	r.wantCaption("The 9 of Hearts goes here next")
	if want := "9 of Hearts, on top of pile 1; 9 of Hearts, in pile 4 under 2 cards."; !strings.HasSuffix(r.intended.Reading, want) {
		t.Errorf("it reads %q", r.intended.Reading)
	}
	r.holdAt(r.board.Foundations[2].Centre())
	r.wantCaption("This foundation is complete")

	r = newRig(t, upright, "617")
	r.tapAt(r.board.Foundations[0].Centre())
	r.wantCaption("The Ace of Clubs goes here next. It is in the stock.")
	if !r.ringed(namedColour, r.rect(r.board.Top(rules.Stock))) {
		t.Error("the stock is not marked")
	}
	if r.intended.Reading != r.Caption() {
		t.Errorf("it reads more of the stock: %q", r.intended.Reading)
	}
}

func TestAdviceThatComesWhileTheWaysOutShowLeavesThem(t *testing.T) {
	r := newRig(t, desktop, waived)
	r.keys("r", "w")
	r.hint(movesOf(t, "r-2")...)
	r.wantCaption(waysOfTheNine)
}
