package ui

import (
	"testing"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/gesture"
)

func TestADialogScrollsOnlyIfSomethingIsOutOfSight(t *testing.T) {
	for height := 200.0; height < 500; height++ {
		r := newRig(t)
		r.open(Dialog{Body: Column(0, Rows(r.items(5)...), Space(900))}, 844, height, 1)
		if hidden := r.rect("row 4").H < Target+4; r.Scrolls() != hidden {
			t.Fatalf("%v high, the last row shows %v, and scrolling is %t", height, r.rect("row 4"), r.Scrolls())
		}
	}
}

func TestAWideDialogSetsItsColumnsSideBySideWhereTheyFit(t *testing.T) {
	for _, c := range []struct {
		width, textScale float64
		abreast          bool
	}{{1280, 1, true}, {844, 1, true}, {390, 1, false}, {844, 2, false}} {
		r := newRig(t)
		r.open(Dialog{Wide: true, Body: Columns(r.items(2)...)}, c.width, 800, c.textScale)
		if a, b := r.rect("row 0"), r.rect("row 1"); (a.Y == b.Y) != c.abreast || a.W < LeastWidth {
			t.Errorf("%v wide with text at %v, they are at %v and %v", c.width, c.textScale, a, b)
		}
	}
}

func TestALabelTakesMoreRoomAndIsNeverShrunk(t *testing.T) {
	for _, textScale := range []float64{1, 1.5, 2} {
		r := newRig(t)
		r.open(Dialog{Body: Row(r.action("Wiederherstellen").Button(), r.action("Herunterladen").Button(), r.action("Von hier aus weiterspielen").Button())}, 340, 800, textScale)
		for _, word := range []string{"Wiederherstellen", "Herunterladen", "weiterspielen"} {
			if size := r.caption(word).Size; size != buttonStyle.Size*textScale {
				t.Errorf("with text at %v, %q has letters of %v", textScale, word, size)
			}
		}
	}
}

func TestATapOutsideClosesADialogUnlessThatWouldLoseSomething(t *testing.T) {
	for name, c := range map[string]struct {
		dialog Dialog
		stays  bool
	}{
		"plain":   {Dialog{Body: Text("words")}, false},
		"outcome": {Dialog{Outcome: true}, true},
		"field":   {Dialog{Body: Field("name", "Name", &Input{}, nil)}, true},
	} {
		r := newRig(t)
		r.open(c.dialog, 1280, 800, 1)
		for _, kind := range []gesture.Kind{gesture.Press, gesture.Tap} {
			r.do(r.stack.Gesture(gesture.Gesture{Kind: kind, At: geom.XY(5, 5)}))
		}
		if r.stack.Open() != c.stays {
			t.Errorf("%s: open is %t", name, r.stack.Open())
		}
	}
}

func TestEscapeGoesBackOneDialog(t *testing.T) {
	r := newRig(t)
	r.open(Dialog{Name: "first"}, 400, 600, 1)
	r.open(Dialog{Name: "second"}, 400, 600, 1)
	if r.do(r.stack.Key(input.Key{Name: input.Escape})); r.stack.Top().Name != "first" {
		t.Errorf("the dialog is %q", r.stack.Top().Name)
	}
}

func TestASwitchSaysHowItStandsAndAsksForTheOtherWay(t *testing.T) {
	r, set := newRig(t), true
	r.open(Dialog{Body: Switch("sound", "Sound", "", true, func(on bool) { set = on })}, 400, 600, 1)
	at := r.rect("sound").Centre()
	if r.tap(at); set || !r.Under(at).On || r.Under(at).Role != RoleSwitch {
		t.Errorf("it asks for %t, and is %+v", set, r.Under(at))
	}
}
