package app

import (
	"errors"
	"slices"
	"testing"
	"time"

	"milligan/internal/library"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/input"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/sound"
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
			if gap := r.point("undo").Sub(r.point("new")).Len(); gap < 150 {
				t.Errorf("New deal is %v px from Undo", gap)
			}
			if r.on = displayOf(390, 844, 1); r.settle().Dialog != "stuck" || r.point("new").Sub(r.env.Frame.Buttons[layout.UndoButton].Centre()).Len() < 150 {
				t.Error("on a phone, New deal comes up under a thumb that was reaching for Undo")
			}
			if v := r.press("back-to-winnable"); v.Message == "" {
				t.Error("Take me back says nothing")
			}
		})
	}
}

func TestAnAbandonedGameComesBack(t *testing.T) {
	for _, d := range []Display{displayOf(1280, 800, 1), displayOf(390, 844, 1), displayOf(844, 390, 1), displayOf(320, 480, 1)} {
		r := newRig(t, "617")
		r.on = d
		r.settle()
		undo := r.point("undo")
		r.press("stock", "menu")
		if gap := r.point("new").Sub(undo).Len(); gap < 200 {
			t.Errorf("at %v New deal is %v px from Undo", d.Size, gap)
		}
		if v := r.press("new"); v.Deal == "617" {
			t.Fatal("there is no new deal")
		}
		r.wantDrawn("kept in My", "Bring it back")
		if v := r.press("bring-back"); v.Deal != "617" {
			t.Fatalf("deal %s came back", v.Deal)
		}
		r.wantMoves("d")
	}
}

func TestBadInputIsNamedAndChangesNothing(t *testing.T) {
	for want, event := range map[string]input.Event{
		"Move 2 (1-r)":       input.Link{Text: "#deal=1&moves=d,1-r"},
		"Line 1: “ZZ”":       input.File{Name: "a.txt", Data: []byte("1: ZZ")},
		"b.txt. It is gone":  input.File{Name: "b.txt", Err: errors.New("it is gone")},
		"could be a decimal": input.Paste{Text: "1.5"},
	} {
		r := newRig(t, "deal: 617\nmoves: d")
		r.Handle(event)
		r.wantMessage(want)
		r.wantMoves("d")
	}
	r := newRig(t, "deal: 617\nmoves: d")
	r.press("menu", "choose")
	r.keys("0", input.Enter)
	r.wantMessage("deals start at 1")
	r.wantMoves("d")
	if r.keys("4", "2", "x", input.Backspace, input.Enter); r.View().Deal != "42" || r.View().Dialog != "" {
		t.Errorf("deal %s is open, under dialog %q", r.View().Deal, r.View().Dialog)
	}
}

func TestAStillBoardDrawsOnlyWhenTheMinuteChanges(t *testing.T) {
	r := newRig(t, "617")
	r.press("stock")
	r.Paint()
	for r.wait(r.Alarm()); r.session.Game().Elapsed() < time.Minute; r.wait(r.Alarm()) {
		if r.Active() || r.Paint().Changed {
			t.Fatalf("it draws at %v", r.session.Game().Elapsed())
		}
	}
	if elapsed := r.session.Game().Elapsed(); !r.Paint().Changed || elapsed != time.Minute {
		t.Errorf("it wakes at %v, and draws nothing new", elapsed)
	}
	r.wantDrawn("1 move · 1 min")
}

func TestTheClockStopsUnderAMenuAndOutOfSight(t *testing.T) {
	r := newRig(t, "617")
	r.press("stock", "menu")
	before := r.session.Game().Elapsed()
	r.wait(time.Hour)
	r.Handle(input.Visibility{Hidden: true})
	r.keys(input.Escape)
	r.wait(time.Hour)
	r.Handle(input.Visibility{})
	if r.wait(time.Second); r.session.Game().Elapsed() != before+time.Second {
		t.Errorf("the clock went from %v to %v", before, r.session.Game().Elapsed())
	}
}

func TestSoundWaitsForAGestureAndCanBeMuted(t *testing.T) {
	r := newRig(t, "617")
	if r.started || len(r.effects) > 0 {
		t.Fatal("sound started by itself")
	}
	if r.press("stock"); !r.started || !slices.Equal(r.effects, []sound.Effect{sound.Deal}) {
		t.Fatalf("a deal sounds %v", r.effects)
	}
	r.change(func(s *library.Settings) { s.Muted = true })
	if r.press("stock", "undo"); len(r.effects) > 1 {
		t.Errorf("muted, it sounds %v", r.effects)
	}
}

func TestAReaderHearsMovesAndCanReadEachPile(t *testing.T) {
	r := newRig(t, "deal: 1\nmoves: d")
	r.Speech()
	if r.press("3:1"); r.Speech() != "Ace of Spades from pile 3 to the foundation" {
		t.Error("the move was not announced")
	}
	var labels []string
	for _, e := range r.Outline().Elements {
		labels = append(labels, e.Label)
	}
	for _, want := range []string{"Pile 1, 2 cards, 1 movable, from the top: 8 of Diamonds, 3 of Diamonds", "Stock: 11 deals left", "Reserve: closed", "Foundations: Ace of Spades"} {
		if !slices.Contains(labels, want) {
			t.Errorf("%q is not among %q", want, labels)
		}
	}
}
