package app

import (
	"strings"
	"testing"
	"time"

	"milligan/internal/play"
	"milligan/scene/internal/input"
	"milligan/scene/internal/ui"
	"milligan/solve"
)

func TestTheCelebrationWaitsForAnOpenMenu(t *testing.T) {
	r := newRig(t, nearlyWon)
	r.drag("1", "r")
	if v := r.press("menu"); v.Dialog != "menu" || r.ending.stage != landing {
		t.Fatalf("the dialog is %q, at stage %d", v.Dialog, r.ending.stage)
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

func TestShowMeSurvivesADoubleClickAndUsesNoTips(t *testing.T) {
	r := newRig(t, solve.Deals(solve.Easy)[0].String())
	r.press("menu")
	at := r.point("show-me")
	r.click(at)
	r.wait(100 * time.Millisecond)
	r.click(at)
	for _, searching := r.session.Searching(); searching; _, searching = r.session.Searching() {
		<-r.woken
		r.wait(0)
	}
	for r.session.Showing() {
		r.wait(time.Second)
	}
	if seen := r.session.Settings().TipsSeen; !r.session.Game().Won() || seen != 0 {
		t.Errorf("it stopped after %d moves, with tips %b seen", len(r.View().Moves), seen)
	}
}

func TestInputStopsTheSearchForShowMe(t *testing.T) {
	r := newRig(t, solve.Deals(solve.Easy)[0].String())
	r.session.ShowMe()
	if r.keys("m"); r.settle().Dialog != "menu" || r.session.Showing() {
		t.Error("Show me is waiting behind the menu")
	}
}

func TestATipIsNotSpentOnAGameThatALinkReplaced(t *testing.T) {
	r := newRig(t, "deal: 1\nmoves: d")
	if r.Handle(input.Link{Text: "#deal=2"}); !r.tip.showing || r.tip.index != 0 {
		t.Errorf("the first fresh deal has tip %+v", r.tip)
	}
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
	r.change(func(s *play.Settings) { s.Tips = false })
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

func TestEveryLessonStartsInViewOnASmallPhoneHeldSideways(t *testing.T) {
	r := newRig(t, "1")
	r.on = displayOf(568, 320, 2)
	r.settle()
	r.press("menu", "help")
	for lesson := range 6 {
		_, panel := r.dialogs.Top()
		var texts []ui.Element
		for _, e := range panel.Elements() {
			if e.Role == "" && e.Label != "" {
				texts = append(texts, e)
			}
		}
		if heading, text := texts[0].Rect, texts[1].Rect; heading.H < 15 || text.H < 30 {
			t.Errorf("lesson %d shows %v px of its heading and %v of its text", lesson+1, heading.H, text.H)
		}
		r.keys(input.PageDown)
		r.press("next")
	}
}
