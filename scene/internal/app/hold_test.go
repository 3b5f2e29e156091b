package app

import (
	"strings"
	"testing"
	"time"

	"milligan/internal/coach/advice"
	"milligan/scene/internal/host/input"
)

// longPress lasts as a phone's usual one does.
func (r *rig) longPress(point string) View {
	r.t.Helper()
	at := r.point(point)
	r.send(input.Down, at)
	r.wait(550 * time.Millisecond)
	r.wait(frameTime)
	r.send(input.Up, at)
	return r.settle()
}

func TestALongPressShowsSomethingAndPlaysNothing(t *testing.T) {
	r := newRig(t, "101297")
	r.touch = true
	r.resize(displayOf(390, 844, 1))
	r.longPress("2:0")
	r.wantMessage("out for the Ace of Diamonds")
	r.longPress("stock")
	r.wantDrawn("96 cards still to come")
	r.wantMoves("")
}

func TestAHeldCardsWaysOutStayInThePanelAndIncludeHome(t *testing.T) {
	r := newRig(t, advice.EndingLink(45028))
	r.Speech()
	r.longPress("4:12")
	r.wait(time.Minute)
	const want = "or home after the 4 of Hearts to Jack of Hearts"
	r.wantMessage(want)
	r.wantDrawn(asDrawn(want))
	if said := r.Speech(); !strings.Contains(said, want) {
		t.Errorf("a screen reader hears %q", said)
	}
	r.keys(input.Escape)
	r.settle()
	r.wantNotDrawn("Ways out")
}

func TestACardCanBeDraggedOnFromAHoldThoughThePanelHasAppeared(t *testing.T) {
	r := newRig(t, longPile)
	r.touch = true
	r.resize(displayOf(360, 640, 1))
	r.send(input.Down, r.point("2:1"))
	r.wait(time.Second)
	r.wait(time.Second)
	r.wantMessage("Ways out for the Queen of Hearts")
	r.send(input.Move, r.point("3"))
	r.wait(time.Second)
	r.send(input.Up, r.point("3"))
	r.wantMoves("2-3")
}

func TestTheLessonOnHoldingShowsTheWaysOutToTheKeyboard(t *testing.T) {
	r := newRig(t, "617")
	r.press("menu", "help", "lesson:3")
	r.keys("5", "w")
	r.settle()
	r.wantDrawn("Ways out for the 10♥")
	r.keys("4", "w")
	r.settle()
	r.wantDrawn("Ways out for the 9♥")
}

func TestAButtonOrItsKeyPutsTheWaysOutAwayToBeHeardItself(t *testing.T) {
	for _, hint := range []func(*rig){func(r *rig) { r.press("hint") }, func(r *rig) { r.keys("h") }} {
		r := newRig(t, advice.EndingLink(45028))
		r.longPress("4:12")
		hint(r)
		if said := r.settle().Message; said == "" || strings.Contains(said, "Ways out") {
			t.Errorf("asked for a hint, it says %q", said)
		}
	}
}
