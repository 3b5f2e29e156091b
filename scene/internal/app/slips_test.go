package app

import (
	"strings"
	"testing"
	"time"

	"milligan/internal/library"
	"milligan/scene/internal/input"
)

func TestTheCelebrationWaitsForAnOpenMenu(t *testing.T) {
	r := newRig(t, nearlyWon)
	r.drag("1", "r")
	if v := r.press("menu"); v.Dialog != "menu" || r.dancing() {
		t.Fatalf("the dialog is %q, and the cards dance: %t", v.Dialog, r.dancing())
	}
	if v := r.press("close"); v.Dialog != "win" {
		t.Errorf("after the menu comes %q", v.Dialog)
	}
}

func TestADoubleClickOnTheWinningCardLeavesTheWinScreen(t *testing.T) {
	r := newRig(t, nearlyWon)
	r.on.ReducedMotion = true
	r.settle()
	at := r.point("1:1")
	r.click(at)
	r.wait(frameTime)
	r.wait(120 * time.Millisecond)
	if r.click(at); r.settle().Dialog != "win" {
		t.Errorf("the dialog is %q", r.View().Dialog)
	}
}

func TestEnterOnASpentUndoMovesNoCard(t *testing.T) {
	r := newRig(t, "deal: 3\nmoves: d d")
	r.enter("undo")
	r.keys(input.Enter, input.Enter, input.Enter, input.Enter)
	r.wantMoves("")
	r.keys(input.Tab, input.Enter)
	r.wantMoves("d")
}

func TestLoggingInForTheDailyGoesOnToIt(t *testing.T) {
	r := newRig(t, "1")
	r.Speech()
	if r.logIn("Player One"); strings.Contains(r.Speech(), "Took back") {
		t.Error("logging in is announced as an Undo")
	}
	if v := r.press("menu", "players", "logout", "menu", "daily", "login:0"); v.Dialog != "daily" {
		t.Errorf("the dialog is %q", v.Dialog)
	}
}

func TestChooseDealKeepsItsTextAndTakesASharedGame(t *testing.T) {
	r := newRig(t, "1")
	r.change(func(s *library.Settings) { s.Tips = false })
	stock := r.point("stock")
	r.press("menu", "choose", "ok")
	r.wantMessage("Type a deal number")
	if r.click(stock); r.settle().Dialog != "choose" {
		t.Fatal("a tap outside closed the field")
	}
	r.Handle(input.Paste{Text: "deal: 617\nmoves: d"})
	r.wantMoves("d")
}

func TestAPastedGameOpensThroughADialog(t *testing.T) {
	r := newRig(t, "1")
	r.press("menu")
	r.Handle(input.Paste{Text: "617"})
	if v := r.settle(); v.Deal != "617" || v.Dialog != "" {
		t.Errorf("deal %s is open, under dialog %q", v.Deal, v.Dialog)
	}
}
