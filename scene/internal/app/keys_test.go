package app

import (
	"strings"
	"testing"

	"milligan/scene/internal/host/input"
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

func TestEnterOnASpentUndoMovesNoCard(t *testing.T) {
	r := newRig(t, "deal: 3\nmoves: d d")
	r.enter("undo")
	r.keys(input.Enter, input.Enter, input.Enter, input.Enter)
	r.wantMoves("")
	r.keys(input.Tab, input.Enter)
	r.wantMoves("d")
}

func TestTabGoesRoundTheTableAndOut(t *testing.T) {
	r := newRig(t, "deal: 1\nmoves: d")
	var stops []string
	for !r.TabLeaves(false) && len(stops) < 9 {
		r.keys(input.Tab)
		stops = append(stops, r.View().Cursor)
	}
	if got := strings.Join(stops, " "); got != "1:1 menu hint undo todays-deal" {
		t.Errorf("Tab stops at %s", got)
	}
}

func TestBrowserShortcutsAreLeftAlone(t *testing.T) {
	for key, want := range map[input.Key]bool{
		{Name: "z", Command: true}: true, {Name: "Z", Command: true, Shift: true}: true, {Name: "r"}: true,
		{Name: "r", Command: true}: false, {Name: "+", Command: true}: false, {Name: "v", Command: true}: false,
		{Name: input.Tab, Command: true}: false, {Name: "F5"}: false, {Name: "F11"}: false,
	} {
		if Claims(key) != want {
			t.Errorf("%+v is the game's: %t", key, !want)
		}
	}
}

func TestWithLetterKeysOffTheOthersStillPlayAndFieldsTakeLetters(t *testing.T) {
	r := newRig(t, "1")
	r.press("menu", "settings", "letterkeys", "close", "close")
	r.keys("d", "0", "n", "h", "m", "?", "1")
	if v := r.settle(); len(v.Moves) > 0 || v.Deal != "1" || v.Dialog != "" || v.Hint != "" || v.Cursor != "" {
		t.Fatalf("a letter did something: %+v", v)
	}
	r.keys(input.Tab, input.ArrowLeft, input.ArrowLeft)
	if at := r.View().Cursor; at != "stock" {
		t.Fatalf("the arrows lead to %q", at)
	}
	r.keys(input.Enter, input.Enter, "Ctrl+z")
	r.wantMoves("d")

	r.press("menu", "choose")
	r.keys("4", "2", input.Enter)
	if v := r.settle(); v.Deal != "42" {
		t.Errorf("typing 42 opens deal %s", v.Deal)
	}
}
