package stats

import (
	"testing"
	"time"

	"milligan/solve"
)

func TestSum(t *testing.T) {
	const s = time.Second
	got := Sum([]Result{
		{Game: "a", Mark: Clean, Time: 9 * s, Moves: 200},
		{Game: "b", Mark: Helped, Time: 1 * s, Moves: 150},
		{Game: "c"},
		{Game: "d", Mark: Unaided, Time: 8 * s, Moves: 210},
		{Game: "e", Mark: Clean, Time: 2 * s, Moves: 102, Repeat: true},
		{Game: "f"},
	})
	want := Tally{Played: 6, Won: 4, Unaided: 3, BestStreak: 2, BestTime: 8 * s, BestTimeGame: "d", FewestMoves: 200, FewestMovesGame: "a"}
	if got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestCalendar(t *testing.T) {
	day := func(n int) Date { return Date{2028, time.February, 25}.AddDays(n) } // across a leap day
	days := map[Date]Day{day(8): {Begun: true}}
	for _, n := range []int{0, 2, 3, 4, 5, 7, 4000} {
		days[day(n)] = Day{Mark: Clean}
	}
	for today, want := range map[int]int{-1: 0, 3: 2, 5: 4, 6: 4, 8: 1, 9: 0} {
		c := Calendar{day(today), days}
		if got := c.Streak(); got != want {
			t.Errorf("on %v: the streak is %v, want %v", c.Today, got, want)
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
	results := []Result{{Mark: Clean}, {Mark: Helped}, {}, {Mark: Unaided}}
	for range 20 {
		results = append(results, Result{})
	}
	form := Form(results)
	for i, want := range map[int]float64{0: 1, 1: 0.5, 3: 0.5, 19: 0.1, 20: 0.05, 22: 0.05, 23: 0} {
		if form[i] != want {
			t.Errorf("after game %d it is %v, want %v", i+1, form[i], want)
		}
	}
}
