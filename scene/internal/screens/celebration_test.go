package screens

import (
	"testing"

	"milligan/scene/internal/table/motion"
)

func TestAWinDancesAndThenOpensItsSheetWhichUndoCloses(t *testing.T) {
	r := newRig(t, "foundations: KC KC KD KD KH KH KS JS\n1: QS KS")
	r.Stage.Pace = 1
	r.play("1-2")
	began := r.Stage.Now
	if r.look(); r.dialogs.Top().Name != "win" || r.Stage.Now-began < motion.CelebrationTime {
		t.Fatalf("after %v the dialog is %q", r.Stage.Now-began, r.dialogs.Top().Name)
	}
	if r.Press("undo"); r.look().Position.Won() || r.dialogs.Open() {
		t.Errorf("after Undo the dialog is %q", r.dialogs.Top().Name)
	}
}
