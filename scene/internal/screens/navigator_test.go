package screens

import (
	"testing"

	"milligan/scene/internal/dialogs"
)

func TestBackRetracesEachScreenAndTheDialogsThatItCovered(t *testing.T) {
	r := newRig(t, oneWayOut, "1-r")
	r.Press("menu")
	r.review()
	r.Press("reveal")
	r.Env.Open(dialogs.Keys)
	for _, want := range []struct {
		steps          int
		drawn, covered string
	}{{3, "What went wrong", ""}, {2, "Move 1 lost the game", ""}, {1, "Hint", "menu"}, {0, "Stuck", ""}} {
		r.Back()
		r.Want(want.drawn)
		if steps, dialog := r.Depth()+r.dialogs.Depth(), r.dialogs.Top().Name; steps != want.steps || dialog != want.covered {
			t.Fatalf("at %q, Back has %d steps to take, and the dialog is %q", want.drawn, steps, dialog)
		}
	}
}

func TestAGameThatIsOpenedTakesTheTableFromEveryScreen(t *testing.T) {
	r := newRig(t, oneWayOut, "1-r")
	r.Press("review", "reveal")
	r.open("617")
	if r.Want("Deal 617"); r.Depth() != 0 || r.look().Name != "game" {
		t.Errorf("it shows %q, %d deep", r.look().Name, r.Depth())
	}
}
