package app

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"milligan/scene/internal/host/input"
)

func TestASlowDoubleClickThatClosesADialogPlaysNoCard(t *testing.T) {
	for apart, want := range map[time.Duration]int{100 * time.Millisecond: 0, 350 * time.Millisecond: 0, 480 * time.Millisecond: 0, time.Second: 1} {
		r := newRig(t, twoToGo)
		card := r.point("1:5")
		r.press("menu")
		r.click(card)
		r.wait(apart)
		if r.click(card); len(r.settle().Moves) != want {
			t.Errorf("clicks %v apart make the moves %q", apart, r.View().Moves)
		}
	}
}

func TestASlowDoubleClickOnAPuzzleOpensItUnplayed(t *testing.T) {
	r := newRig(t, "617")
	r.press("menu", "today-list", "puzzles", "all-puzzles", "hundred:0")
	for number := 1; number <= 8; number++ {
		at := r.point(fmt.Sprint("puzzle:", number))
		r.click(at)
		for r.wait(0); r.stack.Open(); r.wait(0) {
			if r.stack.Top().Then == nil {
				<-r.woken
			}
		}
		r.wait(350 * time.Millisecond)
		r.click(at)
		if v := r.settle(); v.Screen != "puzzle" || len(v.Moves) > 0 || v.Message != r.stage.Language.Spoken(r.controls.look.Panel.Text) {
			t.Fatalf("puzzle %d has the moves %q, and says %q", number, v.Moves, v.Message)
		}
		r.press("done")
	}
}

func TestAPressElsewhereIsNotHeldUp(t *testing.T) {
	r := newRig(t, "617")
	r.click(r.point("menu"))
	r.wait(frameTime)
	if r.click(r.point("help")); r.View().Dialog != "help" {
		t.Errorf("the dialog is %q", r.View().Dialog)
	}
}

func TestInputOnItsWayDoesNotActOnADialogThatComesUnasked(t *testing.T) {
	for name, act := range map[string]func(r *rig){
		"a click": func(r *rig) { r.click(r.point("new")) },
		"Enter":   func(r *rig) { r.keys(input.Enter) },
	} {
		r := newRig(t, nearlyWon)
		for r.drag("1", "r"); !r.stack.Open(); {
			r.wait(100 * time.Millisecond)
		}
		r.wait(300 * time.Millisecond)
		if act(r); r.settle().Dialog != "win" {
			t.Fatalf("%s has acted on the win's sheet as it came", name)
		}
		if act(r); r.settle().Dialog != "" {
			t.Errorf("%s does nothing once the sheet has been seen", name)
		}
	}
}

func TestADoubleEnterPressesOnce(t *testing.T) {
	r := newRig(t, "617")
	r.tabTo("menu")
	r.keys(input.Enter, input.Enter)
	if v := r.settle(); v.Dialog != "menu" || v.Deal != "617" {
		t.Errorf("the dialog is %q, over deal %s", v.Dialog, v.Deal)
	}
}

func TestEnterPressesTheHighlightedButtonOfASolvedPuzzle(t *testing.T) {
	for name, byKeyboard := range map[string]bool{"by keyboard": true, "by mouse": false} {
		r := newRig(t, "617")
		r.receive(input.Link{Text: "#puzzle=2"})
		for made := 0; !r.View().Solved && made < 20; made++ {
			r.receive(input.Activate{ID: "hint"})
			move := r.controls.look.Advice.Plan[0]
			if byKeyboard {
				r.keys(move.From.String(), move.To.String())
				r.settle()
			} else {
				r.dragMove(move)
			}
		}
		r.Speech()
		solved, title := r.settle(), r.controls.look.Status.Title
		r.keys(input.Enter)
		if v := r.settle(); !solved.Solved || v.Solved && v.Dialog == "" && r.controls.look.Status.Title == title {
			t.Errorf("%s: solved is %t, and Enter says %q", name, solved.Solved, r.Speech())
		}
	}
}

func TestARefusalMovesNoCardOnAPhone(t *testing.T) {
	r := newRig(t, longestPile)
	r.resize(displayOf(390, 664, 1))
	before := r.table.Board().Extent(0)
	r.drag("5", "6")
	r.settle()
	r.wantDrawn("Only a King")
	if after := r.table.Board().Extent(0); after != before {
		t.Errorf("a pile goes from %v to %v", before, after)
	}
}

func TestANoticeThatPassesMovesNoCardFromUnderTheAim(t *testing.T) {
	r := newRig(t, longestPile)
	r.resize(displayOf(390, 664, 1))
	whole := r.table.Board().Extent(0)
	r.stage.Feedback.Offer("Your game is kept", r.controls.look.Buttons[0])
	r.settle()
	closed := r.table.Board().Extent(0)
	r.wait(time.Minute)
	if r.wantNotDrawn("is kept"); closed == whole || r.table.Board().Extent(0) != closed {
		t.Errorf("a pile goes from %v to %v, and then %v", whole, closed, r.table.Board().Extent(0))
	}
	if r.keys(input.Tab); r.table.Board().Extent(0) != whole {
		t.Error("the pile never takes its room back")
	}
}

func TestTheWordsOfAPanelCanBeScrolledByKeyboard(t *testing.T) {
	r := newRig(t, oneWayOut)
	r.resize(withText(displayOf(568, 320, 1), 2))
	spoil(r)
	r.settle()
	said := strings.Fields(r.controls.words)
	last := said[len(said)-1]
	r.wantNotDrawn(last)
	r.keys(input.PageDown, input.PageDown, input.PageDown, input.PageDown)
	r.wantDrawn(last)
}

func TestAHeldCardsSentenceIsInThePanel(t *testing.T) {
	r := newRig(t, oneWayOut)
	r.send(input.Down, r.point("1:4"))
	r.wait(time.Second)
	if r.wait(time.Minute); r.table.Caption() == "" || r.View().Message != r.stage.Language.Spoken(r.table.Caption()) {
		t.Errorf("the message is %q, and the table says %q", r.View().Message, r.table.Caption())
	}
}

func TestANoticeAtADeadEndTakesThePanelsWordsAndLeavesItsButtons(t *testing.T) {
	r := newRig(t, oneWayOut)
	spoil(r)
	r.settle()
	r.drag("2:4", "3")
	r.settle()
	r.wantDrawn("New deal", "See why")
	r.wantNotDrawn("can never leave")
	r.wait(time.Minute)
	r.wantDrawn("can never leave", "New deal", "See why")
}

func TestAPressThatIsUnderWayDoesNotActOnTheNextScreen(t *testing.T) {
	r := newRig(t, "617")
	at := r.point("hint")
	r.send(input.Down, at)
	r.keys("m")
	r.keys(input.Escape)
	r.send(input.Up, at)
	if v := r.settle(); v.Hint != "" {
		t.Errorf("it has asked for the hint %s", v.Hint)
	}
}
