package screens

import (
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/record/library"
	"milligan/internal/record/stats"
)

// After 1-r the reserve is locked, though the King of Spades can still go home.
const lockable = "foundations: KC KC KD KD 8H 8H KS QS\n1: QH JH TH KH TH\n2: 9H KH QH 9H JH\n3: KS"

func TestADeadEndSaysItsCauseAndOffersSeeWhyAndNewDeal(t *testing.T) {
	r := newRig(t, oneWayOut, "1-r")
	r.Want("Stuck", "can never leave the reserve", "press Undo waive", "See why", "New deal")
	r.wantSaid("10 of Hearts, on top of the reserve")
	r.wantMarked(advice.Trapped, "TH")
	if !r.Has("undo") || !r.Has("before-waive") || !r.look().Stuck || r.session.Table.Game().Mark() != stats.Clean {
		t.Fatalf("it is %+v", r.look())
	}
	r.Press("review")
	r.Want("Move 1 lost the game")
	r.Press("done", "new")
	r.WantNo("Stuck")
}

func TestADeadEndThatWasClosedStaysSoUntilTheNext(t *testing.T) {
	r := newRig(t, oneWayOut, "1-r")
	if look := r.look(); look.Status.Badge.Text != "" {
		t.Errorf("the status repeats the panel, with %q", look.Status.Badge.Text)
	}
	r.Press("close")
	r.play("1-3")
	r.Want("Stuck")
	r.WantNo("See why")
	r.Press("undo")
	r.WantNo("See why")
	r.Press("undo")
	r.play("1-r")
	r.Want("See why")
}

func TestADeadEndIsToldAgainHoweverQuicklyThePlayerComesBackToIt(t *testing.T) {
	r := newRig(t, oneWayOut, "1-r")
	r.Press("close", "undo")
	r.Stage.HandsOn = true // the next move is under way before the cards have come to rest
	r.look()
	r.Stage.HandsOn = false
	r.session.Table.Redo()
	r.Want("See why")
}

func TestALockedReserveIsToldQuietlyInThePlayersFirstGamesAndIsNoHelp(t *testing.T) {
	r := newRig(t, lockable)
	r.session.Profile.ChangeSettings(func(s *library.Settings) { s.Tips = true })
	r.play("1-r")
	r.Want("can never leave the reserve", "See why")
	r.wantSaid("can never leave the reserve")
	if look := r.look(); look.Stuck || look.Panel.Prompt || r.Has("new") || r.session.Table.Game().Mark() != stats.Clean {
		t.Errorf("it says %+v, and the mark is %v", look.Panel, r.session.Table.Game().Mark())
	}
	r.Press("take-back")
	r.play("2-r")
	r.WantNo("can never")
	r.Press("before-waive")

	r.leaveGames(firstGames)
	r.open(lockable, "1-r")
	r.WantNo("can never")
}

func TestAGameThatTheBadgeCallsLostHasAWayBackEvenWithNoPeeking(t *testing.T) {
	const lostByDealing = "#foundations=6C,6C,6D,6D,6H,6H,6S,6S&stock=KC,8H,9S,KH,7S,JS,KS,8H&1=TH,QS,9S,8S,9D,7H&2=QS,TC,9H,7C,KD,JH&" +
		"3=JH,KH,QD,QC,TH,KC&4=9C,9C,8S,7H,QH,8C&5=7D,JD,TD,7D,8D,KD&6=QD,QH,7S,8D,7C,TS&7=JC,TS,TD,JS,QC,JC&8=9D,9H,KS,TC,JD,8C"
	r := newRig(t, lostByDealing)
	r.session.Profile.ChangeSettings(func(s *library.Settings) { s.Badge, s.NoPeeking = true, true })
	r.WantNo("See why")
	r.play("d")
	r.Want("Lost from here", "See why")
	if r.Press("hint", "review", "rewind"); r.look().Name != "game" || len(r.look().Moves) != 0 {
		t.Errorf("it leads to %q, after %v", r.look().Name, r.look().Moves)
	}
	r.WantNo("Lost from here")
}

func TestADeadEndLeavesWhatIsInTheWayToTheReview(t *testing.T) {
	r := newRig(t, "foundations: KC KC KD KD 8H 8H 8S 8S\n1: 9H 9S 9S KS KS KH KH TH TH JH JS JS TS QS QS QH TS JH\n4: 9H QH", "1-r")
	r.WantNo("The nearest")
	r.wantMarked(advice.Needed, "QS")
	if marks := r.look().Advice.Marks; slices.ContainsFunc(marks, func(m advice.Mark) bool { return m.Role == advice.Blocking }) {
		t.Errorf("it marks %v, and says: %s", marks, r.Drawn())
	}
}
