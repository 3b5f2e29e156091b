package screens

import (
	"testing"

	"milligan/internal/record/library"
	"milligan/rules"
)

// withTips turns tips on, for a player who has been welcomed.
func (r *rig) withTips() *rig {
	r.session.Profile.ChangeSettings(func(s *library.Settings) { s.Tips, s.Welcomed = true, true })
	return r
}

func TestATipWaitsItsTurnAndIsNotSpentMeanwhile(t *testing.T) {
	r := newRig(t, oneWayOut, "1-r").withTips()
	r.Want("Stuck")
	r.Press("close")
	r.Want("A waive is a trial")
	r.Press("hint")
	r.WantNo("A waive is a trial")
	r.Press("close")
	r.Want("A waive is a trial")
}

func TestATipThatIsNeverSeenIsNotSpent(t *testing.T) {
	r := newRig(t, lockable).withTips()
	for r.Has("tip") {
		r.Press("tip")
	}
	r.play("1-r")
	r.Want("can never leave the reserve")
	r.Press("before-waive")
	r.play("2-r")
	r.Want("A waive is a trial")
}

func TestTodayIsFirstOfferedAfterALoss(t *testing.T) {
	r := newRig(t, "617").withTips()
	for range rules.DealCount {
		r.WantNo("ten minutes a day")
		r.play("d")
	}
	r.session.Games.NewDeal()
	r.Want("ten minutes a day", "Today")
}

func TestATipDoesNotBeginBehindAHint(t *testing.T) {
	r := newRig(t, "617")
	r.Press("hint")
	r.look()
	r.withTips().look()
	r.play("d")
	if r.look(); r.session.Profile.Settings().TipsSeen != 0 {
		t.Error("a tip that was never seen is spent")
	}
}
