package session

import (
	"reflect"
	"testing"
	"time"

	"milligan/internal/record/library"
	"milligan/internal/record/stats"
	"milligan/rules"
)

func (w *window) wantStreak(played, streak int) {
	w.t.Helper()
	if got := w.tally(); got.Played != played || got.Streak != streak {
		w.t.Errorf("%d played with a streak of %d, want %d and %d", got.Played, got.Streak, played, streak)
	}
}

func TestOnlyAMoveInAnotherCountedGameCountsAgainstThePlayer(t *testing.T) {
	w := newDevice(t).open()
	won := w.win()
	mine := w.begin(5)
	w.NewDeal()
	w.must(w.OpenGame(parse("617")))
	w.must(w.OpenGame(upTo(30)))
	w.play(winning().Moves[30])
	w.must(w.Resume(won))
	w.Undo()
	w.playOn()
	w.must(w.Resume(mine))
	w.play(rules.Deal())
	w = w.open()
	w.wantStreak(1, 1)
	w.wantCounted(leftUnfinished)
	w.begin(6)
	w.wantStreak(2, 0)
	w.wantCounted(leftUnfinished, mine)
}

func TestAWinTakesItsPlaceInTheStreakWhenItIsWon(t *testing.T) {
	for _, movesLeft := range []int{100, 1} {
		w := newDevice(t).open()
		w.ChangeSettings(func(s *library.Settings) { s.AutoComplete = false })
		w.must(w.OpenGame(upTo(0)))
		w.play(winning().Moves[:len(winning().Moves)-movesLeft]...)
		w.begin(5)
		w.wantStreak(1, 0)
		w.win()
		w.wantStreak(2, 1)
	}
}

func TestAGameIsLostWhenItLeavesTheTableStuck(t *testing.T) {
	w := newDevice(t).open()
	id := w.begin(5)
	w.play(rules.Deal())
	w.keep(w.Game().MarkStuck())
	w.wantResults(0, 0)
	w.NewDeal()
	w.wantCounted(leftStuck, id)
	w.wantCounted(leftUnfinished)
	if got := w.open().tally(); got.Lost != 1 || got.Unfinished != 0 {
		t.Errorf("%+v", got)
	}
	w.must(w.Resume(id))
	w.Undo()
	w.wantCounted(leftStuck)
	if got := w.tally(); got.Lost != 0 || got.Unfinished != 1 {
		t.Errorf("after Undo: %+v", got)
	}
}

func TestAHintIsCountedOnceInEachPosition(t *testing.T) {
	w := newDevice(t).open()
	w.must(w.OpenGame(upTo(0)))
	for _, move := range winning().Moves[:3] {
		w.CountHint()
		w.CountHint()
		w.play(move)
	}
	w.playOn()
	w.Undo()
	w.CountHint()
	other := newDevice(t).open()
	other.importFile(w.export())
	if here, there := w.open().tally().Hints, other.tally().Hints; here != 3 || there != 3 {
		t.Errorf("%d hints, and %d after an import", here, there)
	}
}

func TestLookingAtAGameChangesNoFigure(t *testing.T) {
	w := newDevice(t).earlier().open()
	first := w.win()
	left := w.begin(5)
	w.win()
	w.win()
	want := w.tally()
	if want.Played != 4 || want.Won != 3 || want.Streak != 2 || want.BestStreak != 2 || want.Unfinished != 1 {
		t.Errorf("%+v", want)
	}
	order := w.listed(library.AllGames)
	w.must(w.Resume(left))
	w.wait(10 * time.Minute)
	w.must(w.Resume(first))
	w.NewDeal()
	w.NewDeal()
	w = w.open()
	if got := w.tally(); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	w.wantGames(library.AllGames, order...)
	w.wantGames(library.Won, order[0], order[1], first)
	w.wantCounted(leftUnfinished, left)
}

func TestAWinWithTheBadgeIsHelped(t *testing.T) {
	w := newDevice(t).open()
	w.ChangeSettings(func(s *library.Settings) { s.Badge = true })
	w.win()
	if got := w.Catalog().Statistics(); w.Game().Mark() != stats.Helped || got != (stats.Tally{Played: 1, Won: 1, Streak: 1, BestStreak: 1}) {
		t.Errorf("mark %v, statistics %+v", w.Game().Mark(), got)
	}
}

func TestOnlyTheFirstWinOfADealSetsARecord(t *testing.T) {
	w := newDevice(t).earlier().open()
	w.must(w.OpenGame(upTo(0)))
	w.play(winning().Moves[0])
	w.wait(time.Minute)
	first := w.win()
	quicker := w.win()
	games := w.Catalog()
	if got := games.Statistics(); got.BestTimeGame != first || got.FewestMovesGame != first || games.Repeat(first) || !games.Repeat(quicker) {
		t.Errorf("the first win is %s, and the statistics are %+v", first, got)
	}
}

func TestWinningAGameAgainLeavesItsRecord(t *testing.T) {
	w := newDevice(t).open()
	id := w.win()
	want, _ := w.Game().Win()
	w.Undo()
	w.markHelped(winning())
	w.wait(time.Minute)
	w.Redo()
	w.Restart()
	w.playOn()
	w.NewDeal()
	w = w.open()
	if got := w.summary(id).Win; got != want || want.Mark != stats.Clean || w.tally().BestTime != want.Time() {
		t.Errorf("the win %+v became %+v", want, got)
	}
	w.wantResults(1, 1)
}

func TestAReviewOfALeftGameIsHelp(t *testing.T) {
	w := newDevice(t).open()
	w.must(w.OpenGame(upTo(0)))
	w.play(winning().Moves[0])
	id := w.Game().ID()
	w.NewDeal()
	w.markHelped(winning())
	w.Update()
	w = w.open()
	if w.win() != id || w.Game().Mark() != stats.Helped {
		t.Errorf("the mark is %v", w.Game().Mark())
	}
}

func TestResetDeletesNothing(t *testing.T) {
	w := newDevice(t).openAs("Ann")
	w.must(w.OpenDaily(today))
	w.playOn()
	file := w.export()
	w.begin(5)
	w.ResetStatistics()
	w.wantResults(0, 0)
	w.begin(6)
	w.importFile(file)
	w = w.open()
	w.wantResults(1, 0)
	if len(w.Catalog().List(library.AllGames)) != 3 || w.Catalog().Calendar(today).Streak() != 1 {
		t.Error("the reset has taken a game or the daily streak")
	}
}

func TestAWinUnderAWrongClockSpoilsNothingLater(t *testing.T) {
	w := newDevice(t).earlier().openAs("Ann")
	right := w.now
	w.now = right.AddDate(10, 0, 0)
	future := w.Today()
	w.importFile(w.export())
	w.win()
	w.must(w.OpenDaily(future))
	w.wander(1, 0)
	w.Close()

	w.now = right
	w = w.open()
	w.begin(5)
	w.win()
	last := w.win()
	if got := w.tally(); got.Played != 5 || got.Streak != 2 || got.BestStreak != 2 {
		t.Errorf("%+v", got)
	}
	if newest := w.summary(w.listed(library.AllGames)[0]); newest.ID != last || newest.Changed.Time().Year() != right.Year() {
		t.Errorf("the newest game is %+v", newest)
	}
	if day := w.Catalog().Calendar(w.Today()).Day(future); day != (stats.Day{}) {
		t.Errorf("the daily of %v is %+v", future, day)
	}
}

func TestAPeekAtTheBadgeIsHelp(t *testing.T) {
	w := newDevice(t).open()
	badge := func(on bool) { w.ChangeSettings(func(s *library.Settings) { s.Badge = on }) }
	badge(true)
	w.must(w.OpenGame(upTo(0)))
	badge(false)
	w.play(winning().Moves[0])
	before := w.Game().Mark()
	badge(true)
	badge(false)
	if after := w.open().Game().Mark(); before != stats.Clean || after != stats.Helped {
		t.Errorf("the mark is %v before the peek and %v after", before, after)
	}
}

func TestHelpInPracticeIsHelpInTheGame(t *testing.T) {
	for name, help := range map[string]func(*window){
		"hint": func(w *window) { w.markHelped(w.Game().Played()) },
		"badge": func(w *window) {
			w.ChangeSettings(func(s *library.Settings) { s.Badge = true })
			w.Undo()
		},
	} {
		w := newDevice(t).open()
		w.must(w.OpenGame(upTo(0)))
		w.play(winning().Moves[:20]...)
		id := w.Game().ID()
		w.must(w.OpenGame(upTo(30)))
		help(w)
		w.Update()
		if !w.open().summary(id).Helped {
			t.Errorf("a %s in practice leaves the game unhelped", name)
		}
	}
}

func TestAGameLeftBeforeAResetCountsIfItIsWonAfter(t *testing.T) {
	w := newDevice(t).open()
	w.must(w.OpenGame(upTo(0)))
	w.play(winning().Moves[0])
	w.NewDeal()
	w.ResetStatistics()
	w.wantResults(0, 0)
	w.win()
	w.wantResults(1, 1)
}

func TestAResetAfterAWrongClockCountsWhatFollowsOnAnyDevice(t *testing.T) {
	a, b := twoDevices(t)
	a.now = a.now.AddDate(0, 0, 2)
	a.begin(5)
	a.begin(6)
	a.now = b.now
	a.ResetStatistics()
	a.wantResults(0, 0)
	b.now = b.now.AddDate(0, 0, 3)
	b.win()
	a.importFile(b.export())
	a.wantResults(1, 1)
}

func TestAHintIsCountedOnceEvenAfterAReloadOrAnUndo(t *testing.T) {
	w := newDevice(t).open()
	w.must(w.OpenGame(upTo(0)))
	w.CountHint()
	w.Update()
	w = w.open()
	w.CountHint()
	w.play(winning().Moves[0])
	w.CountHint()
	w.Undo()
	w.CountHint()
	if got := w.Game().Record().Hints(); got != 2 {
		t.Errorf("%d hints", got)
	}
}

func TestADealThatIsTakenBackAtOnceCostsNothing(t *testing.T) {
	for name, takeBack := range map[string]func(*Table){"undo": (*Table).Undo, "restart": (*Table).Restart} {
		w := newDevice(t).open()
		w.must(w.OpenGame(upTo(0)))
		w.play(winning().Moves[:20]...)
		old := w.Game().ID()
		w.NewDeal()
		w.play(rules.Deal())
		takeBack(w.Table)
		w.wantEvent(FalseStart{Left: old})
		w.must(w.Resume(old))
		w.playOn()
		w.begin(5)
		if got := w.open().tally(); got.Played != 1 || got.Streak != 1 {
			t.Errorf("after %s: %+v", name, got)
		}
	}
}

func TestOnlyAGameThatNeverGotFarCanBeTakenBackForNothing(t *testing.T) {
	for moves, played := range map[int]int{3: 0, 4: 1} {
		w := newDevice(t).open()
		id := w.begin(5)
		w.wander(moves-1, 0)
		w.Restart()
		w.wander(1, 1) // The line is short again.
		w.Undo()
		w.begin(6)
		w.wantResults(played, 0)
		w.must(w.Resume(id))
		w.play(rules.Deal())
		w.begin(7)
		w.wantResults(2, 0)
	}
}
