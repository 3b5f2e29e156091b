package play

import (
	"errors"
	"slices"
	"testing"
	"time"

	"milligan/rules"
	"milligan/solve"
)

func TestSlipsOntoNewDealDestroyNothing(t *testing.T) {
	c := newComputer(t)
	w := c.open()
	w.play(allDeals()[:5]...)
	w.Undo()
	game := w.Game()
	for range 3 * ShelfSize {
		w.NewDeal()
	}
	w.play(rules.Deal())
	w.NewDeal()

	w = c.open()
	if shelf := w.Shelved(); len(shelf) != 2 || !w.Resume(shelf[1].ID()) {
		t.Fatalf("%d games are shelved, want 2", len(shelf))
	}
	wantSameGame(t, w.Game(), game)
	wantSameGame(t, c.open().Game(), game)
	w.wantResults(0, 0)
}

func TestOnlyAPlayedGameThatLeavesTheShelfIsALoss(t *testing.T) {
	c := newComputer(t)
	w := c.open()
	w.must(w.OpenGame(rules.Game{Deal: rules.NewDealNumber(1), Moves: allDeals()})) // only looked at
	var ids []string
	for range ShelfSize + 1 {
		w.NewDeal()
		w.play(rules.Deal())
		ids = append(ids, w.Game().ID())
	}
	w.wantResults(0, 0)
	w.NewDeal()
	w.wantResults(1, 0)
	if w.Resume(ids[0]) || !w.GiveUp(ids[1]) || w.GiveUp(ids[1]) {
		t.Error("the wrong game dropped off the shelf")
	}
	w = c.open()
	w.wantResults(2, 0)
	if shelf := w.Shelved(); len(shelf) != ShelfSize-1 || shelf[0].ID() != ids[ShelfSize] {
		t.Errorf("%d games are left, or the newest is not first", len(shelf))
	}
}

func TestALossFromTheShelfIsToldAndBreaksNoLaterStreak(t *testing.T) {
	c := newComputer(t)
	w := c.open()
	w.play(rules.Deal())
	c.wait(time.Hour)
	w.winOne()
	c.wait(time.Hour)
	for range ShelfSize {
		w.NewDeal()
		w.play(rules.Deal())
	}
	w.wantNoNotice()
	w.NewDeal()
	w.wantNotice(NoticeShelf, "counts as a loss")
	w.wantResults(2, 1)
	if streak := c.open().Statistics().Overall.Streak; streak != 1 {
		t.Errorf("the streak is %d", streak)
	}
}

func TestDrawRepeatsNothingUntilTheLevelIsUsedUp(t *testing.T) {
	level := []rules.DealNumber{rules.NewDealNumber(1), rules.NewDealNumber(2), rules.NewDealNumber(3)}
	otherLevel := rules.NewDealNumber(9)
	dealt, last := []rules.DealNumber{otherLevel}, rules.DealNumber{}
	for range 50 {
		round := map[rules.DealNumber]bool{}
		for range level {
			var deal rules.DealNumber
			if deal, dealt = draw(level, dealt); round[deal] || deal == last {
				t.Fatalf("deal %v came again too soon", deal)
			}
			round[deal], last = true, deal
		}
	}
	if !slices.Contains(dealt, otherLevel) {
		t.Error("another level's deal was forgotten")
	}
}

func TestNewDealFollowsTheSettings(t *testing.T) {
	c := newComputer(t)
	if got := c.open().Game().Level(); got != solve.Easy {
		t.Errorf("the first deal is %q", got)
	}
	c.open().change(func(s *Settings) { s.Level = solve.Hard })
	hard, seen := solve.Deals(solve.Hard), map[rules.DealNumber]bool{}
	for range min(len(hard), 200) {
		w := c.open()
		w.NewDeal()
		deal := w.Game().Deal()
		if seen[deal] || !slices.Contains(hard, deal) || w.Game().Level() != solve.Hard {
			t.Fatalf("deal %v is a repeat, or not Hard", deal)
		}
		seen[deal] = true
	}

	w := c.open()
	w.change(func(s *Settings) { s.Winnable = false })
	graded := 0
	for range 20 {
		if w.NewDeal(); w.Game().Level() != 0 {
			graded++
		}
	}
	if graded > 2 {
		t.Errorf("%d of 20 random deals are from the list", graded)
	}
}

func TestDaily(t *testing.T) {
	c := newComputer(t)
	c.now = time.Date(2026, 3, 10, 23, 59, 0, 0, time.FixedZone("", -8*3600)) // the 11th in UTC
	today := Date{Year: 2026, Month: time.March, Day: 10}
	w := c.open()
	if err := w.OpenDaily(today); !errors.Is(err, ErrNeedsPlayer) {
		t.Errorf("the guest got %v", err)
	}
	w.must(w.CreatePlayer("Player One", false))
	if w.OpenDaily(today.AddDays(1)) == nil || w.OpenDaily(w.Calendar().First.AddDays(-1)) == nil {
		t.Error("opened a day outside the calendar")
	}

	w.play(rules.Deal())
	ordinary := w.Game()
	w.must(w.OpenDaily(w.Today()))
	deal, _, _ := solve.Daily(2026, time.March, 10)
	if day, ok := w.Game().Daily(); !ok || day != today || w.Game().Deal() != deal {
		t.Fatalf("opened deal %v of %v", w.Game().Deal(), day)
	}
	w.play(rules.Deal())
	daily := w.Game()
	w.Resume(ordinary.ID())
	wantSameGame(t, w.Game(), ordinary)
	for range ShelfSize + 1 {
		w.NewDeal()
		w.play(rules.Deal())
	}

	c.wait(2 * time.Minute)
	w = c.open()
	if cal := w.Calendar(); !cal.Begun(today) || cal.Won(today) || w.Statistics().Daily.Played != 0 {
		t.Error("a full shelf cost the open daily")
	}
	w.must(w.OpenDaily(today))
	wantSameGame(t, w.Game(), daily)
	w.Restart()
	w.win()
	if cal := c.open().Calendar(); !cal.Won(today) || cal.Won(cal.Today) || cal.Begun(today) || cal.Streak != 1 {
		t.Errorf("a win after midnight gave %+v", cal)
	}

	w.must(w.OpenDaily(today.AddDays(-1)))
	w.win()
	c.wait(24 * time.Hour)
	if cal := w.Calendar(); cal.Streak != 0 || cal.BestStreak != 2 || cal.DaysWon != 2 {
		t.Errorf("after a missed day: %+v", cal)
	}
}

func TestOpenDailiesAreBounded(t *testing.T) {
	w := newComputer(t).open()
	w.must(w.CreatePlayer("Player One", false))
	for day := range maxOpenDailies + 2 {
		w.must(w.OpenDaily(firstDaily.AddDays(day)))
		w.play(rules.Deal())
	}
	w.wantResults(1, 0)
	if cal := w.Calendar(); cal.Begun(firstDaily) || !cal.Begun(firstDaily.AddDays(1)) || len(w.Shelved()) != 1 {
		t.Error("the wrong daily was dropped, or dailies crowd the shelf")
	}
}

func TestLookingAtSharedGamesPushesNoPlayedGameOffTheShelf(t *testing.T) {
	w := newComputer(t).open()
	w.play(rules.Deal())
	own, last := w.Game(), w.Game()
	for range 2 * ShelfSize {
		last = w.Game()
		w.must(w.OpenGame(rules.Game{Deal: rules.NewDealNumber(1), Moves: allDeals()}))
	}
	w.wantResults(0, 0)
	if shelf := w.Shelved(); len(shelf) != ShelfSize || shelf[0].ID() != last.ID() || shelf[ShelfSize-1].ID() != own.ID() {
		t.Errorf("of %d shelved games, the first is not the one just left or the last is not the player's own", len(shelf))
	}
}
