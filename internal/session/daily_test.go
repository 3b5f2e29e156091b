package session

import (
	"testing"
	"time"

	"milligan/internal/record/refusal"
	"milligan/internal/record/stats"
)

func TestDaily(t *testing.T) {
	w := newDevice(t).open()
	w.wantError(w.OpenDaily(today), refusal.ErrNeedsPlayer)
	w.takeName("Ann")
	w.wantError(w.OpenDaily(today.AddDays(1)), refusal.ErrFutureDaily)
	w.wantError(w.OpenDaily(stats.FirstDaily.AddDays(-1)), refusal.ErrEarlyDaily)
	wantDay := func(want stats.Day) {
		t.Helper()
		if got := w.Catalog().Calendar(w.Today()).Day(today); got != want {
			t.Errorf("the day is %+v, want %+v", got, want)
		}
	}

	w.must(w.OpenDaily(today))
	w.wantEvent(Replaced{Why: Daily})
	wantDay(stats.Day{})
	w.play(winning().Moves[0])
	wantDay(stats.Day{Begun: true})
	w.NewDeal()
	w.must(w.OpenDaily(today))
	w.wantEvent(Replaced{Why: Resumed})
	w.playOn()
	wantDay(stats.Day{Mark: stats.Clean})

}

func TestADailyCountsOnce(t *testing.T) {
	for route, open := range map[string]func(w *window, won string) error{
		"the calendar": func(w *window, _ string) error { return w.OpenDaily(today) },
		"a link":       func(w *window, _ string) error { return w.OpenGame(upTo(0)) },
		"the record":   (*window).Replay,
		"its practice": func(w *window, _ string) error { return w.Replay(w.win()) },
	} {
		w := newDevice(t).openAs("Ann")
		won := w.win()
		for _, end := range []func(){w.playOn, func() { w.wander(1, 0) }} {
			w.TakeEvents()
			w.must(open(w, won))
			w.wantEvent(Replaced{Why: DailyAgain})
			end()
		}
		w.begin(5)
		if day := w.Catalog().Calendar(today).Day(today); day.Begun || day.Mark != stats.Clean || w.tally().Played != 1 {
			t.Errorf("by %s, the day is %+v, with %+v", route, day, w.tally())
		}
	}
}

func TestADailyWonLaterCountsForItsOwnDay(t *testing.T) {
	w := newDevice(t).openAs("Ann")
	w.wait(24 * time.Hour)
	w.must(w.OpenDaily(today))
	w.playOn()
	if c := w.Catalog().Calendar(w.Today()); c.Streak() != 1 || c.Day(today) != (stats.Day{Mark: stats.Clean}) {
		t.Errorf("streak %d, day %+v", c.Streak(), c.Day(today))
	}
}

func TestAnIdleWindowLearnsOfMidnightInTheZoneOfTheMoment(t *testing.T) {
	w := newDevice(t).openAs("Ann")
	w.wait(10*time.Minute + 30*time.Second)
	w.TakeEvents()
	w.now = w.now.In(time.FixedZone("summer", 3600))
	for w.Today() == today {
		w.wantEvents()
		w.wait(w.Alarm())
	}
	if hour, minute, second := w.now.Clock(); hour+minute+second != 0 {
		t.Errorf("the window woke at %v", w.now)
	}
	w.must(w.OpenDaily(today.AddDays(1)))
}
