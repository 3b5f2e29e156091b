package stats

import (
	"testing"
	"time"

	"milligan/solve"
)

func TestSum(t *testing.T) {
	const s = time.Second
	got := Sum([]Result{
		{Game: "a", Group: Easy, Outcome: Won, Mark: Clean, Time: 9 * s, Moves: 200},
		{Game: "b", Group: Easy, Outcome: Won, Mark: Helped, Time: 1 * s, Moves: 150, Hints: 4},
		{Game: "c", Group: Hard, Outcome: Lost, Hints: 1},
		{Game: "d", Group: Easy, Outcome: Won, Mark: Unaided, Time: 8 * s, Moves: 210},
		{Game: "e", Group: Daily, Outcome: Won, Mark: Clean, Time: 2 * s, Moves: 102, Repeat: true},
		{Game: "f", Group: Other, Outcome: Unfinished},
	})
	want := Statistics{
		All: {Played: 6, Won: 4, Lost: 1, Unfinished: 1, Unaided: 3, BestStreak: 2, Hints: 5,
			BestTime: 8 * s, BestTimeGame: "d", FewestMoves: 200, FewestMovesGame: "a", AverageTime: 5 * s},
		Easy: {Played: 3, Won: 3, Unaided: 2, Streak: 3, BestStreak: 3, Hints: 4,
			BestTime: 8 * s, BestTimeGame: "d", FewestMoves: 200, FewestMovesGame: "a", AverageTime: 6 * s},
		Hard:  {Played: 1, Lost: 1, Hints: 1},
		Daily: {Played: 1, Won: 1, Unaided: 1, Streak: 1, BestStreak: 1, AverageTime: 2 * s},
		Other: {Played: 1, Unfinished: 1},
	}
	for group := range got {
		if got[group] != want[group] {
			t.Errorf("group %d:\ngot  %+v\nwant %+v", group, got[group], want[group])
		}
	}
}

func TestWinPercentIsNeverNoneOrAllUnlessItIs(t *testing.T) {
	for _, test := range [][3]int{{0, 0, 0}, {0, 5, 0}, {2, 3, 67}, {1, 3, 33}, {1, 8, 13}, {1, 1000, 1}, {999, 1000, 99}, {7, 7, 100}} {
		if got := (Tally{Won: test[0], Played: test[1]}).WinPercent(); got != test[2] {
			t.Errorf("%d of %d is %d%%, want %d%%", test[0], test[1], got, test[2])
		}
	}
}

func TestAverageTimeCannotTurnNegative(t *testing.T) {
	long := Result{Group: Easy, Outcome: Won, Mark: Clean, Time: 1 << 62}
	if got := Sum([]Result{long, long, long})[All].AverageTime; got <= 0 {
		t.Errorf("the average is %v", got)
	}
}

func TestCalendar(t *testing.T) {
	day := func(n int) Date { return Date{2028, time.February, 25}.AddDays(n) } // across a leap day
	days := map[Date]Day{day(8): {Begun: true}}
	for _, n := range []int{0, 2, 3, 4, 5, 7, 4000} {
		days[day(n)] = Day{Mark: Clean}
	}
	for today, want := range map[int][3]int{-1: {0, 0, 0}, 3: {3, 2, 2}, 5: {5, 4, 4}, 6: {5, 4, 4}, 8: {6, 1, 4}, 9: {6, 0, 4}} {
		c := NewDailies(days).Calendar(day(today))
		if got := [3]int{c.DaysWon, c.Streak, c.BestStreak}; got != want {
			t.Errorf("on %v: days won, streak and best are %v, want %v", c.Today, got, want)
		}
		if c.Day(day(4000)).Won() || c.Day(day(3)).Won() != (today >= 3) {
			t.Errorf("on %v the wrong days are won", c.Today)
		}
	}
	if c := (Calendar{}); c.Level(Date{2026, time.March, 10}) != solve.Medium || c.Level(FirstDaily.AddDays(-1)) != 0 {
		t.Error("wrong levels")
	}
}

func TestParseDate(t *testing.T) {
	for text, want := range map[string]Date{"2026-01-31": {2026, time.January, 31}, "2028-2-29": {2028, time.February, 29}, "2026-02-29": {}, "soon": {}} {
		if got, err := ParseDate(text); got != want || (err != nil) != want.IsZero() {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
}

func TestFormIsTheShareOfTheLastTwentyWonWithoutHelp(t *testing.T) {
	results := []Result{{Outcome: Won, Mark: Clean}, {Outcome: Won, Mark: Helped}, {Outcome: Lost}, {Outcome: Won, Mark: Unaided}}
	for range 20 {
		results = append(results, Result{Outcome: Unfinished})
	}
	form := Form(results)
	for i, want := range map[int]float64{0: 1, 1: 0.5, 3: 0.5, 19: 0.1, 20: 0.05, 22: 0.05, 23: 0} {
		if form[i] != want {
			t.Errorf("after game %d it is %v, want %v", i+1, form[i], want)
		}
	}
}
