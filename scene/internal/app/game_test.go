package app

import (
	"slices"
	"testing"
	"time"

	"milligan/internal/record/library"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/sound"
)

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
		r.wantDrawn("is kept", "Bring it back")
		if v := r.press("bring-back"); v.Deal != "617" {
			t.Fatalf("deal %s came back", v.Deal)
		}
		r.wantMoves("d")
	}
}

func TestAStillBoardDrawsOnlyWhenTheMinuteChanges(t *testing.T) {
	r := newRig(t, "617")
	r.press("stock")
	r.Paint()
	for r.wait(r.Alarm()); r.session.Table.Game().Elapsed() < time.Minute; r.wait(r.Alarm()) {
		if r.Active() || r.Paint().Changed {
			t.Fatalf("it draws at %v", r.session.Table.Game().Elapsed())
		}
	}
	if elapsed := r.session.Table.Game().Elapsed(); !r.Paint().Changed || elapsed != time.Minute {
		t.Errorf("it wakes at %v, and draws nothing new", elapsed)
	}
	r.wantDrawn("1 move · 1 min")
}

func TestTheClockStopsUnderAMenuAndOutOfSight(t *testing.T) {
	r := newRig(t, "617")
	r.press("stock", "menu")
	before := r.session.Table.Game().Elapsed()
	r.wait(time.Hour)
	r.Handle(input.Visibility{Hidden: true})
	r.keys(input.Escape)
	r.wait(time.Hour)
	r.Handle(input.Visibility{})
	if r.wait(time.Second); r.session.Table.Game().Elapsed() != before+time.Second {
		t.Errorf("the clock went from %v to %v", before, r.session.Table.Game().Elapsed())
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
