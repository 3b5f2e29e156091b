package app

import (
	"testing"

	"milligan/scene/internal/input"
)

func TestShortcutsWorkOnAnyLayout(t *testing.T) {
	r := newRig(t, "1")
	r.Handle(input.Key{Name: "в", Code: "KeyD"})
	r.Handle(input.Key{Name: "\"", Code: "Digit3"})
	r.Handle(input.Key{Name: "а", Code: "KeyF"})
	r.wantMoves("d 3-f")
	r.Handle(input.Key{Name: "г", Code: "KeyU"})
	r.wantMoves("d")
}

func TestAHeldKeyDealsOnceButGoesOnUndoing(t *testing.T) {
	r := newRig(t, "1")
	hold := func(name string) {
		for i := range 5 {
			r.Handle(input.Key{Name: name, Repeat: i > 0})
		}
	}
	hold("d")
	hold("d")
	r.wantMoves("d d")
	hold("u")
	r.wantMoves("")
}

func TestNAndF2Deal(t *testing.T) {
	for _, key := range []string{"n", input.F2} {
		r := newRig(t, "1")
		r.keys("d", key)
		if v := r.settle(); v.Deal == "1" {
			t.Errorf("%s deals nothing new", key)
		}
		r.press("bring-back")
		r.wantMoves("d")
	}
}

func TestBackClosesOneThingAtATime(t *testing.T) {
	r := newRig(t, "1")
	r.press("menu", "help", "lesson:0")
	for depth, want := range []string{"help", "menu", ""} {
		if r.host.BackDepth != 3-depth {
			t.Fatalf("before %q, Back is caught %d times", want, r.host.BackDepth)
		}
		r.Handle(input.Back{})
		if v := r.settle(); v.Dialog != want || v.Screen != "game" {
			t.Fatalf("Back leads to %q on %q, want %q", v.Dialog, v.Screen, want)
		}
	}
	if r.host.BackDepth != 0 {
		t.Error("Back can never leave the page")
	}
}
