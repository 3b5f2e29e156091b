package app

import "testing"

func TestADealThatIsTakenBackOffersTheLastGameAgain(t *testing.T) {
	r := newRig(t, "617")
	r.press("stock")
	r.session.Games.NewDeal()
	r.settle()
	r.press("stock", "undo")
	r.wantMessage("counts for nothing")
	if v := r.press("bring-back"); v.Deal != "617" {
		t.Errorf("the deal is %s", v.Deal)
	}
}

func TestADailyThatIsWonSaysThatItIsPractice(t *testing.T) {
	r := newRig(t, "1")
	r.winAgain()
	r.session.Games.OpenGame(dailyWin().UpTo(0))
	r.wait(frameTime)
	r.wantMessage("You have won this daily")
}
