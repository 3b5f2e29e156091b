package screens

import (
	"testing"

	"milligan/internal/record/stats"
)

func TestUndoWaiveGoesBackToBeforeTheWaiveAndIsNoHelp(t *testing.T) {
	r := newRig(t, lockable, "3-f")
	r.WantNo("Undo waive")
	r.play("1-r", "1-4", "4-5")
	r.Want("Undo waive")
	r.Press("before-waive")
	r.wantSaid("Took back 3 moves")
	if look := r.look(); len(look.Moves) != 1 || r.Has("before-waive") || !r.Has("redo") || r.session.Table.Game().Mark() != stats.Unaided {
		t.Errorf("it is left after %v, marked %v", look.Moves, r.session.Table.Game().Mark())
	}
}

func TestATrialEndsWhenTheReserveIsEmptyAgain(t *testing.T) {
	r := newRig(t, lockable, "3-r")
	r.Want("Undo waive")
	r.play("r-f")
	r.WantNo("Undo waive")
}
