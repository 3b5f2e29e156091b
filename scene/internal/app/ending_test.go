package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"milligan/internal/record/library"
	"milligan/internal/record/store"
	"milligan/rules"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/sound"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
	"milligan/solve"
)

// routes are the ways to make the move 1-r with one card.
var routes = map[string]func(*rig){
	"drag":     func(r *rig) { r.drag("1", "r") },
	"keyboard": func(r *rig) { r.keys("1", "r") },
	"reader":   func(r *rig) { r.Handle(input.Activate{ID: "1"}); r.Handle(input.Activate{ID: "r"}) },
	"arrows":   func(r *rig) { r.keys(input.ArrowLeft, " ", input.ArrowLeft, " ") },
}

func TestAutoCompleteLeadsToTheWinScreenByEveryRoute(t *testing.T) {
	for name, waive := range routes {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, nearlyWon)
			waive(r)
			if v := r.View(); v.Status != "won" || v.Dialog != "" || v.Idle {
				t.Fatalf("straight after the move: %+v", v)
			}
			if v := r.settle(); v.Dialog != "win" || !slices.Contains(r.effects, sound.Win) {
				t.Fatalf("at the end: dialog %q, %d wins, sounds %v", v.Dialog, v.Won, r.effects)
			}
			r.keys("Ctrl+z")
			r.wantMoves("")
			r.wantSettled()
		})
	}
}

func (r *rig) dancing() bool {
	_, dancing := r.screens.Celebration().Dancing(r.clock)
	return dancing
}

func TestATapSkipsTheCelebration(t *testing.T) {
	r := newRig(t, nearlyWon)
	r.drag("1", "r")
	for !r.dancing() {
		r.wait(frameTime)
	}
	r.wait(2 * time.Second)
	if batches := r.Paint().Batches; len(batches) > 5 {
		t.Errorf("104 moving cards take %d draw calls", len(batches))
	}
	if r.click(r.point("undo")); r.View().Dialog != "win" {
		t.Errorf("after a tap the dialog is %q", r.View().Dialog)
	}
	r.settle()
	if r.click(geom.XY(20, 20)); r.settle().Dialog != "win" {
		t.Error("one more tap closed the win screen")
	}
}

func TestADeadGameIsAnnouncedByEveryRoute(t *testing.T) {
	for name, waive := range routes {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, nearlyStuck)
			if v := r.settle(); v.Status != "playing" || v.Dialog != "" {
				t.Fatalf("before: %s, dialog %q", v.Status, v.Dialog)
			}
			waive(r)
			v := r.settle()
			if v.Status != "stuck" || v.Dialog != "stuck" {
				t.Fatalf("after: %s, dialog %q", v.Status, v.Dialog)
			}
			if r.on = displayOf(390, 844, 1); r.settle().Dialog != "stuck" || r.point("new").Sub(r.stage.Frame.Buttons[layout.UndoButton].Centre()).Len() < 150 {
				t.Error("on a phone, New deal comes up under a thumb that was reaching for Undo")
			}
			r.press("review", "done", "before-waive")
			r.wantMoves("")
		})
	}
}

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

func TestTheStuckNoticeLeavesEveryCardInSight(t *testing.T) {
	r := newRig(t, nearlyStuck)
	r.drag("1", "r")
	for _, r.on = range usualDisplays {
		r.settle()
		r.wantDrawn("The J♥ can never leave the reserve")
		for _, at := range rules.Places() {
			if r.table.Board().Extent(at).Intersect(r.stack.Box()).Area() > 0 {
				t.Errorf("at %v it covers %v", r.on.Size, at)
			}
		}
	}
	r.click(r.stage.Frame.Buttons[layout.UndoButton].Centre())
	r.wantMoves("")
}

func TestTheWinScreenSaysWhetherThereWasHelp(t *testing.T) {
	deal := solve.Deals(solve.Easy)[0]
	line := solve.Solve(t.Context(), deal.Position(), solve.Options{}).Moves
	for want, helped := range map[string]bool{"A star for no Undo": false, "You won, with help": true} {
		r := newRig(t, deal.String())
		if helped {
			r.press("hint")
		}
		for _, move := range line {
			r.session.Table.Play(move)
		}
		r.settle()
		r.wantDrawn("You won", want)
	}
}

func TestTheTableCanBeReadAndPlayedUnderTheStuckNotice(t *testing.T) {
	r := newRig(t, oneWayOut)
	r.keys("1", "r")
	if v, said := r.settle(), r.Speech(); v.Dialog != "stuck" || !strings.Contains(said, "Stuck. The 10 of Hearts can never leave the reserve") {
		t.Fatalf("under dialog %q, a screen reader hears %q", v.Dialog, said)
	}
	if !slices.ContainsFunc(r.Outline().Elements, func(e ui.Element) bool { return strings.HasPrefix(e.Label, "Reserve: 10 of Hearts") }) {
		t.Error("a screen reader cannot find the reserve")
	}
	r.keys("1", "3")
	r.Handle(input.Activate{ID: "3"})
	r.keys(input.Escape)
	if r.wantMoves("1-r 1-3"); r.table.CanRelease() {
		t.Error("Escape left the card in hand")
	}
}

func TestTheWinScreensNewDealIsFarFromUndo(t *testing.T) {
	r := newRig(t, nearlyWon)
	r.drag("1", "r")
	r.on = displayOf(750, 342, 1)
	for _, leftHanded := range []bool{false, true} {
		r.change(func(s *library.Settings) { s.LeftHanded = leftHanded })
		r.settle()
		if gap := r.point("new").Sub(r.stage.Frame.Buttons[layout.UndoButton].Centre()).Len(); gap < 200 {
			t.Errorf("left-handed %t: it is %v px away", leftHanded, gap)
		}
	}
}

func TestAWaiveIsUndoneByEveryRouteAfterAReload(t *testing.T) {
	for name, undo := range map[string]func(*rig){
		"mouse":    func(r *rig) { r.press("before-waive") },
		"touch":    func(r *rig) { r.touch = true; r.press("before-waive") },
		"keyboard": func(r *rig) { r.keys("b") },
		"reader":   func(r *rig) { r.Handle(input.Activate{ID: "before-waive"}) },
	} {
		t.Run(name, func(t *testing.T) {
			phone := device{save: store.Memory{}}
			phone.play(t, oneWayOut).keys("1", "r", "1", "3")
			r := phone.open(t)
			r.settle()
			r.wantMoves("1-r 1-3")
			if !slices.ContainsFunc(r.Outline().Elements, func(e ui.Element) bool { return e.Label == "Undo waive" && e.Role == ui.RoleButton }) {
				t.Error("a screen reader finds no way back")
			}
			undo(r)
			r.wantMoves("")
			if _, still := r.settle().Points["before-waive"]; still {
				t.Error("the way back is still offered")
			}
		})
	}
}
