package app

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"milligan/internal/record/library"
	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

// A pile of 25, of which eleven can move, in a game that can be won.
const longestPile = "foundations: KC AC KD AD KH AH KS AS\n" +
	"1: KC QD QC TD TC 8D 8C 6D 6C 4D 4C 3C 2D 2C QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S\n" +
	"2: KH KS 5D 3D 9D\n3: JS JD 7C 5C 7D\n4: KD 9C JC 6H 4H 2H 3S\n5: 8H TH QH 5S 7S 9S"

var everySize = []Display{
	displayOf(320, 480, 1), displayOf(390, 664, 1), displayOf(568, 270, 1), displayOf(667, 375, 1),
	displayOf(750, 342, 1), displayOf(800, 600, 1), displayOf(1366, 768, 1),
}

func (r *rig) resize(d Display) {
	r.on = d
	r.settle()
}

func TestASlowShakyTapMovesACardOrDeals(t *testing.T) {
	r := newRig(t, "deal: 617\nmoves: d d d")
	r.touch = true
	r.resize(displayOf(390, 664, 1))
	for _, point := range []string{"2:3", "stock", "undo"} {
		at := r.point(point)
		r.send(input.Down, at)
		r.wait(450 * time.Millisecond)
		r.send(input.Up, at.Add(geom.XY(12, -12)))
		r.settle()
	}
	r.wantMoves("d d d 2-f")
	r.press("redo")
	r.wantMoves("d d d 2-f d")
}

func TestPointsFollowASpreadPileUntilEscapeClosesIt(t *testing.T) {
	r := newRig(t, longestPile)
	r.touch = true
	r.resize(displayOf(750, 342, 1))
	squeezed := r.point("1:18")
	r.press("1:2")
	if r.wantMoves(""); r.point("1:18") == squeezed {
		t.Fatal("the point stays where it was")
	}
	r.keys(input.Escape)
	if v := r.settle(); v.Dialog != "" || r.point("1:18") != squeezed {
		t.Fatalf("Escape opens %q, and leaves the card at %v", v.Dialog, r.point("1:18"))
	}
	r.press("1:2", "1:18")
	r.wantMoves("1-2")
}

func TestSafeCardsGoHomeOnceWithoutHelpAndComeBackTogether(t *testing.T) {
	for name, ask := range map[string]func(*rig){
		"press": func(r *rig) { r.press("f") },
		"key":   func(r *rig) { r.Handle(input.Key{Name: "ф", Code: "KeyA"}) },
	} {
		r := newRig(t, "deal: 617\nmoves: d d d")
		ask(r)
		if v := r.settle(); r.table.Board().Position.CardsHome() < 3 || r.session.Table.Game().Record().Helped {
			t.Errorf("%s: the moves are %v, helped %t", name, v.Moves, r.session.Table.Game().Record().Helped)
		}
		r.press("undo")
		r.wantMoves("d d d")
	}
}

func TestSendingHomeIsOfferedOnceAfterSeveralCardsByHand(t *testing.T) {
	r := newRig(t, longestPile)
	offered := func() bool { return strings.Contains(r.drawnText(), "Turn on") }
	for _, card := range []string{"1:24", "4:6", "4:5", "1:23", "4:4"} {
		r.press(card)
	}
	if offered() {
		t.Fatal("it is offered with Tips off")
	}
	r = newRig(t, longestPile)
	r.change(func(s *library.Settings) { s.Tips, s.TipsSeen = true, math.MaxUint32 })
	for _, card := range []string{"1:24", "4:6", "4:5", "1:23", "4:4"} {
		if offered() {
			t.Fatalf("it is offered after %v", r.View().Moves)
		}
		r.press(card)
	}
	r.press("accept-tip")
	r.openGame("deal: 617\nmoves: d d")
	if v := r.press("stock"); offered() || len(v.Moves) < 6 {
		t.Errorf("it is still offered, or nothing has followed in %v", v.Moves)
	}
	r.press("undo")
	r.wantMoves("d d")
}

func TestAutoCompleteSwitchedOnFinishesAPositionInOrder(t *testing.T) {
	r := newRig(t, nearlyWon)
	r.press("menu", "settings", "autocomplete")
	r.keys(input.Escape, input.Escape)
	r.settle()
	r.drag("1", "r")
	r.settle()
	r.wantMoves("1-r")
	r.press("menu", "settings", "autocomplete")
	if !r.session.Table.Game().Won() {
		t.Errorf("the moves are %v", r.View().Moves)
	}
}

func TestBackClosesOneDialogAtATime(t *testing.T) {
	r := newRig(t, "617")
	r.press("menu", "settings")
	for _, want := range []string{"menu", ""} {
		r.Handle(input.Back{})
		if got := r.settle().Dialog; got != want {
			t.Fatalf("the dialog is %q, want %q", got, want)
		}
	}
}

func TestKeysWorkOnAnyLayoutAndAHeldOneDealsOnce(t *testing.T) {
	r := newRig(t, "617")
	r.Handle(input.Key{Name: "в", Code: "KeyD"})
	r.Handle(input.Key{Name: "в", Code: "KeyD", Repeat: true})
	r.wantMoves("d")
	r.Handle(input.Key{Name: "г", Code: "KeyU"})
	r.Handle(input.Key{Name: "é", Code: "Digit2"})
	r.Handle(input.Key{Name: "-", Code: "Digit6"})
	r.wantMoves("2-6")
	for _, key := range []string{"n", input.F2} {
		before := r.View().Deal
		r.keys(key)
		if r.settle().Deal == before {
			t.Errorf("%s deals nothing new", key)
		}
	}
}

// wantNoWordsOnCards checks that a text is drawn whole and on the screen, and nothing but the table's own labels on a card.
func (r *rig) wantNoWordsOnCards(text string) {
	r.t.Helper()
	board, drawn, text := r.table.Board(), "", asDrawn(text)
	for _, caption := range r.Paint().Captions {
		if !strings.Contains(text, caption.Text) || len(caption.Text) < 2 {
			continue
		}
		drawn += caption.Text + " "
		for _, at := range rules.Places() {
			if caption.Rect.Intersect(board.Extent(at)).Area() > 0 || !r.on.Safe.Has(caption.Rect.Centre()) {
				r.t.Errorf("at %v, %q lies at %v, and %v at %v", r.on.Size, caption.Text, caption.Rect, at, board.Extent(at))
			}
		}
	}
	if text == "" || !strings.Contains(drawn, text) {
		r.t.Errorf("at %v, %q is drawn as %q", r.on.Size, text, drawn)
	}
}

func TestMessagesAreWholeAndCoverNoCard(t *testing.T) {
	r := newRig(t, longestPile)
	for _, d := range everySize {
		r.resize(d)
		r.wantNoWordsOnCards(r.press("hint").Message)
		r.drag("5", "6")
		r.wantNoWordsOnCards(r.settle().Message)
		long := strings.TrimSpace(strings.Repeat("Something went wrong, and this says what. ", 2))
		r.stage.Feedback.Say(long)
		r.settle()
		r.wantNoWordsOnCards(long)
	}
}

func TestAShortMessageLeavesTheStatusInSightOnASidewaysPhone(t *testing.T) {
	r := newRig(t, longestPile)
	r.resize(displayOf(750, 342, 1))
	r.drag("5", "6")
	r.settle()
	r.wantDrawn("Only a King", "0 moves")
}

func TestATallPanelLeavesTheStatusInSightOnASidewaysPhone(t *testing.T) {
	r := newRig(t, nearlyStuck)
	r.resize(displayOf(844, 390, 1))
	r.drag("1", "r")
	r.settle()
	r.wantDrawn("See why", "1 move")
	r.press("review")
	r.wantDrawn("Chance of winning", "After 1 move")
}

func TestAMessageLeavesADialogsTitleInSight(t *testing.T) {
	r := newRig(t, "617")
	r.press("menu", "settings")
	for _, d := range everySize {
		r.stage.Feedback.Say("Copied")
		r.resize(d)
		if message := r.controls.overDialog.Elements()[0].Rect; message.Intersect(r.stack.Box()).Area() > 0 {
			t.Errorf("at %v the message is at %v, and the dialog at %v", d.Size, message, r.stack.Box())
		}
	}
}

func TestARefusalDoesNotFollowThePlayerIntoTheMenu(t *testing.T) {
	r := newRig(t, longestPile)
	r.drag("5", "6")
	if v := r.press("menu"); v.Message != "" {
		t.Errorf("it says %q", v.Message)
	}
}

func TestTheSpreadIsTaughtOnlyWhereAHoldWouldSpread(t *testing.T) {
	r := device{}.open(t)
	r.change(func(s *library.Settings) { s.TipsSeen = 1<<3 - 1 })
	r.openGame(longestPile)
	r.wantNotDrawn("spread")
	r.resize(displayOf(750, 342, 1))
	r.wantDrawn("spread")
}

func TestAFirstVisitOnALaptopShowsEveryRankOfALongPile(t *testing.T) {
	r := device{}.open(t)
	r.openGame(longestPile)
	for _, d := range []Display{displayOf(1280, 800, 1), displayOf(1366, 768, 1)} {
		r.resize(d)
		r.point("tip")
		if board := r.table.Board(); board.Squeezed(0) {
			t.Errorf("at %v a card shows %v px of %v", d.Size, board.Showing(layout.Spot{Index: 20}).H, board.Index)
		}
	}
}

func TestTheStatusIsWholeOnTheSmallestScreens(t *testing.T) {
	const name = "Zoë"
	r := newRig(t, "617")
	r.logIn(name)
	if err := r.session.Games.OpenDaily(r.session.Today()); err != nil { // it has the longest title
		t.Fatal(err)
	}
	r.settle()
	r.press("stock")
	r.change(func(s *library.Settings) { s.Badge = true })
	for _, d := range everySize {
		r.resize(d)
		r.wait(time.Minute)
		var status []paint.Caption
		for _, caption := range r.Paint().Captions {
			if r.stage.Frame.Status.Has(caption.Rect.Centre()) {
				status = append(status, caption)
			}
		}
		if len(status) < 4 && d.Size.Y > 375 || len(status) < 3 || slices.ContainsFunc(status, func(c paint.Caption) bool { return c.Cut }) {
			t.Errorf("at %v the status is %+v", d.Size, status)
		}
	}
}

func TestATapStopsAFlungListAndPressesNothing(t *testing.T) {
	r := newRig(t, "617")
	r.touch = true
	r.resize(displayOf(568, 270, 1))
	r.press("menu", "settings")
	before, at := r.session.Profile.Settings(), r.point("sendhome")
	r.send(input.Down, at.Add(geom.XY(0, 30)))
	r.wait(2 * frameTime)
	r.send(input.Up, at)
	r.wait(frameTime)
	if !r.Active() {
		t.Fatal("the list was not flung")
	}
	at = r.point("autocomplete")
	r.click(at)
	r.wait(frameTime)
	if r.session.Profile.Settings() != before || r.Active() {
		t.Errorf("the tap changed a setting, or did not stop the list")
	}
	r.click(at)
	if r.session.Profile.Settings() == before {
		t.Error("there is no switch where the tap was")
	}
}

func TestWordsFitTheDeckAndTheSystemsMotion(t *testing.T) {
	r := newRig(t, longestPile)
	r.change(func(s *library.Settings) { s.FourColour = true })
	r.drag("3", "5")
	r.wantMessage("Only an orange or red 8 builds on the 9 of Spades")
	r.on.ReducedMotion = true
	r.press("menu", "settings")
	r.wantDrawn("motion")
}

func TestTheClockCanBeHiddenAndTheBackChosen(t *testing.T) {
	r := newRig(t, "617")
	r.wantDrawn("0 moves")
	deck := r.Paint().Batches[0].Texture
	r.press("menu", "settings", "hideclock", "back:4")
	r.keys(input.Escape, input.Escape)
	r.settle()
	r.wantNotDrawn("0 moves")
	if r.Paint().Batches[0].Texture == deck {
		t.Error("the cards are drawn as before")
	}
}

func TestALongMessagePassesWithoutMovingACard(t *testing.T) {
	r := newRig(t, longPile)
	r.on = displayOf(320, 480, 1)
	r.settle()
	free := r.point("1:16")
	r.Handle(input.File{Name: strings.Repeat("long name ", 15), Data: []byte("1: ZZ")})
	r.settle()
	squeezed := r.point("1:16")
	r.wait(30 * time.Second)
	if v := r.settle(); v.Message != "" || squeezed == free || r.point("1:16") != squeezed {
		t.Fatalf("the card went from %v to %v and %v, under %q", free, squeezed, r.point("1:16"), v.Message)
	}
	r.press("menu", "close")
	if at := r.point("1:16"); at != free {
		t.Errorf("after a press the card is at %v, not %v", at, free)
	}
}
