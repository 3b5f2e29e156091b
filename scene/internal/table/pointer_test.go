package table

import (
	"fmt"
	"testing"
	"time"

	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/paint"
)

func TestAPressThatEndsWhereItBeganIsATap(t *testing.T) {
	for _, size := range []geom.Pt{desktop, upright, sideways} {
		for _, slide := range []geom.Pt{{}, {X: 10}, {X: -18}, {Y: 18}, {Y: -18}} {
			for _, lasting := range []time.Duration{0, 300 * ms, 490 * ms} {
				r := newRig(t, size, threeDeals)
				want := r.spotOf("AH").Place.String() + "-f"
				r.stroke(r.card("AH"), r.card("AH").Add(slide), lasting)
				r.stroke(r.place(rules.Stock), r.place(rules.Stock).Add(slide), lasting)
				r.wantMoves(want + " d")
			}
		}
	}
}

func TestOnceAPressHasShownAnythingLettingGoMovesNothing(t *testing.T) {
	canvas := paint.NewCanvas(nil) // one deck for all
	for _, size := range []geom.Pt{desktop, upright} {
		for _, roll := range []geom.Pt{{}, {X: -30}, {Y: 30}} {
			for _, on := range []rules.Place{1, rules.Stock, rules.Foundation} {
				for lasting := 200 * ms; lasting < time.Second; lasting += 150 * ms {
					r := newRig(t, size, threeDeals)
					r.canvas = canvas
					at := r.place(on)
					r.send(input.Down, at)
					r.wait(lasting)
					_, showsStock := r.written("72 cards still to come")
					shown := showsStock || r.Caption() != "" || len(r.inked(namedColour)) > 0
					if shown {
						at = at.Add(roll)
					}
					r.send(input.Up, at)
					if acted := len(r.moves) > 0 || r.intended.SendHome; acted == shown || shown != (lasting >= 500*ms) {
						t.Fatalf("at %v, a press of %v on %v shows something: %t, and acts: %t", size, lasting, on, shown, acted)
					}
				}
			}
		}
	}
}

func TestACardCanBeDraggedAfterAHold(t *testing.T) {
	r := newRig(t, upright, choices)
	r.send(input.Down, r.card("9H"))
	r.wait(time.Second)
	r.send(input.Move, r.place(2))
	r.send(input.Up, r.place(2))
	r.wantMoves("1-3")
}

func TestAPressStirsTheCardsThatItWouldTake(t *testing.T) {
	r := newRig(t, upright, longRun)
	r.send(input.Down, r.card("4S"))
	var stirred []rules.Card
	for _, sprite := range r.Sprites(r.now + 50*ms) {
		if sprite.Lift > 0 {
			stirred = append(stirred, sprite.Card)
		}
	}
	if got := fmt.Sprint(stirred); got != "[4S 3H 2S]" {
		t.Errorf("%s are lifted", got)
	}
}

func TestAHintThatComesDuringAPressDoesNotCancelIt(t *testing.T) {
	r := newRig(t, upright, twoSafe)
	at := r.card("TH")
	r.send(input.Down, at)
	r.hint(rules.Move{From: 1, To: 5})
	r.send(input.Up, at)
	r.wantMoves("1-f")
}

func TestACardTakenAwayAndBroughtBackStays(t *testing.T) {
	r := newRig(t, upright, threeDeals)
	at := r.card("AH")
	r.send(input.Down, at)
	r.send(input.Move, at.Add(geom.XY(60, 60)))
	r.send(input.Up, at)
	r.wantMoves("")
	r.wantSaid("")
}

func TestADoubleClickMovesOneCardUnlessTheSecondGoesSafelyHome(t *testing.T) {
	for _, c := range []struct {
		game string
		gap  time.Duration
		want string
	}{
		{twoSafe, 150 * ms, "1-f"},
		{twoSafe, 300 * ms, "1-f 1-f"},
		{secondUnsafe, 300 * ms, "1-f"},
		{secondUnsafe, 450 * ms, "1-f"},
		{secondUnsafe, 550 * ms, "1-f 1-f"},
	} {
		r := newRig(t, desktop, c.game)
		at := r.place(0)
		r.stroke(at, at, 0)
		r.wait(c.gap)
		r.stroke(at, at, 0)
		r.wantMoves(c.want)
	}
}

func TestAPressElsewhereEndsADoubleClick(t *testing.T) {
	r := newRig(t, desktop, secondUnsafe)
	at := r.place(0)
	r.stroke(at, at, 0)
	r.stroke(r.place(1), r.place(5), 0)
	r.stroke(at, at, 0)
	r.wantMoves("1-f 2-6 1-f")
}

func TestANearMissIsRefusedAndNotWaived(t *testing.T) {
	game := storedGame(t, "testdata/win-617.txt")
	game.Moves = game.Moves[:114]
	r := newRig(t, upright, game.String())
	for spot, card := range r.board.Cards() {
		if card.String() == "9D" && spot.Place.IsPile() && !r.board.Buried(spot) {
			r.dragTo(r.PressPoint(spot), r.place(0).Add(geom.XY(-5, 0)))
		}
	}
	r.wantMoves("")
	if r.intended.Refusal == nil {
		t.Errorf("the drop gives %+v", r.intended)
	}
}

func TestWhatCannotBeDoneGivesItsReason(t *testing.T) {
	const stockOnly = "Cards leave the stock by a deal, and never go back"
	for _, size := range []geom.Pt{desktop, upright, sideways} {
		r := newRig(t, size, "deal: 617\nmoves: 2-6 1-2 4-3 d 5-3 6-8 5-8 d d 2-f 6-f 5-f")
		r.dragTo(r.board.Foundations[4].Centre(), r.place(0))
		r.wantSaid("A card on a foundation stays there")
		r.dragTo(r.place(rules.Stock), r.place(3))
		r.wantSaid(stockOnly)
		r.dragTo(r.place(3), r.place(rules.Stock))
		r.wantSaid(stockOnly)
		r.dragTo(r.place(3), r.place(rules.Reserve))
		r.wantSaid("The reserve opens when the stock is empty")
		r.tapAt(r.place(rules.Reserve))
		r.wantSaid("The reserve opens after the last deal")
		r.wantMoves("")

		r = newRig(t, size, twoSafe)
		r.tapAt(r.place(rules.Stock))
		r.wantSaid("The stock is empty")
		r.tapAt(r.card("KS"))
		r.wantSaid("Only a run can move: down by one, in alternating colours")
		r.dragTo(r.card("KS"), r.place(5))
		r.wantSaid("Only a run can move: down by one, in alternating colours")
		r.wantMoves("")
	}
}

func TestARunDroppedOnAPilePutsDownThePartThatFits(t *testing.T) {
	r := newRig(t, desktop, longRun)
	r.dragTo(r.card("4S"), r.place(2))
	r.wantSaid("Only a black 6 builds on the 7 of Diamonds")
	r.dragTo(r.card("QS"), r.place(2))
	r.wantMoves("1-3")
	if got := r.spotOf("6S").Place; got != 2 || r.spotOf("7H").Place != 0 {
		t.Errorf("the run parted wrongly:\n%v", r.board.Position)
	}
}

func TestASpreadStaysOpenUntilAPressBesideIt(t *testing.T) {
	for name, open := range map[string]func(*rig){
		"right click":                func(r *rig) { r.rightClick(r.card("2S")) },
		"tap on a cut card":          func(r *rig) { r.tapAt(r.card("8C")) },
		"tap between two thin cards": func(r *rig) { r.tapAt(r.card("7H").Add(geom.XY(0, 5))) },
	} {
		r := newRig(t, sideways, longRun)
		open(r)
		sprites := r.Sprites(r.now)
		pile := sprites[len(sprites)-25:]
		for i, card := range pile[1:] {
			if step := card.At.Sub(pile[i].At).Len(); card.Spot.Place != 0 || step < 30 {
				t.Fatalf("%s: the %v is %v px from the card before", name, card.Card, step)
			}
		}
		r.tapAt(r.card("8C")) // refused, which leaves it open
		r.tapAt(r.place(7))
		r.wantMoves("")
		r.wantSaid("Only a run can move: down by one, in alternating colours")
		if r.CanRelease() {
			t.Errorf("%s: it is still open", name)
		}
	}
}

func TestAnyMovableCardCanBeDraggedFromASpread(t *testing.T) {
	start := positionOf(t, longRun)
	for index := start.RunStart(0); index < len(start.Piles[0]); index++ {
		r := rigAt(t, sideways, start)
		r.tapAt(r.card("8C"))
		r.dragTo(r.card(start.Piles[0][index].String()), r.place(rules.Reserve))
		if reserve := r.board.Position.Reserve; len(reserve) == 0 || reserve[0] != start.Piles[0][index] {
			t.Errorf("the %v was dragged to the reserve, which has %v", start.Piles[0][index], reserve)
		}
	}
}

func TestAPressOnTheFoundationsSendsSafeCardsHome(t *testing.T) {
	for name, ask := range map[string]func(*rig){
		"tap":           func(r *rig) { r.tapAt(r.place(rules.Foundation)) },
		"key":           func(r *rig) { r.keys("a") },
		"screen reader": func(r *rig) { r.carryOut(r.Choose(rules.Foundation, r.now)) },
	} {
		for game, want := range map[string]bool{twoSafe: true, "617": false} {
			r := newRig(t, upright, game)
			ask(r)
			if r.intended.SendHome != want || (r.said+r.Caption() == "") != want {
				t.Errorf("%s asks for %+v, in\n%s", name, r.intended, game)
			}
		}
	}
}

func TestAPressOnTheFoundationsSendsAHintedCardHomeThoughItIsNotSafe(t *testing.T) {
	for _, ask := range []func(*rig){
		func(r *rig) { r.tapAt(r.place(rules.Foundation)) },
		func(r *rig) { r.keys("f") },
	} {
		r := newRig(t, upright, secondUnsafe)
		r.tapAt(r.card("9H"))
		r.hint(rules.Move{From: 0, To: rules.Foundation})
		ask(r)
		r.wantMoves("1-f 1-f")
	}
}

func TestOnlyACardSentHomeCountsAsSentByHand(t *testing.T) {
	r := newRig(t, desktop, threeDeals)
	r.tapAt(r.card("AH"))
	home := r.intended
	r.tapAt(r.place(rules.Stock))
	if !home.HomeByHand() || r.intended.HomeByHand() {
		t.Errorf("the Ace gives %+v, and the deal %+v", home, r.intended)
	}
}

func TestAReadOnlyTableSpreadsAndMovesNothing(t *testing.T) {
	for _, game := range []string{threeDeals, longRun} {
		r := newRig(t, sideways, game)
		r.options.ReadOnly = true
		r.dragTo(r.place(0), r.place(rules.Reserve))
		r.tapAt(r.place(rules.Stock))
		r.tapAt(r.place(rules.Foundation))
		r.keys("d", "a", "1", "r", "2", "f", input.Enter, input.Space, input.Space)
		r.Release(r.now)
		r.tapAt(r.place(0))
		r.wantMoves("")
		if r.intended.SendHome || r.hand.hasCards() || (r.open == spreadOpen) != (game == longRun) {
			t.Errorf("it asks for %+v, holding %v, with spread %v", r.intended, r.hand, r.spread)
		}
	}
}

func TestASlowFrameDoesNotTurnATapIntoAHold(t *testing.T) {
	r := newRig(t, upright, threeDeals)
	at := r.place(rules.Stock)
	r.send(input.Down, at)
	r.wait(time.Second)
	r.follow(r.pointer.Pointer(input.Pointer{Phase: input.Up, At: at, Time: 40 * ms, Touch: true}))
	r.wantMoves("d")
	r.wantWritten("64 cards still to come", false)
}
