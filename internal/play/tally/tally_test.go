package tally

import (
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"
	"time"

	"milligan/solve"
)

func recordOf(results ...Result) *Record {
	var r Record
	for _, result := range results {
		r.Add(result)
	}
	return &r
}

func TestStatistics(t *testing.T) {
	results := []Result{
		{Won: true, Level: solve.Easy, Millis: 9000, Moves: 200},
		{Won: true, Level: solve.Easy, Millis: 1000, Moves: 150, Aided: true},
		{Level: solve.Hard, Millis: 10, Moves: 1},
		{Won: true, Level: solve.Easy, Millis: 8000, Moves: 210},
		{Won: true, Level: solve.Easy, Millis: 7000, Moves: 220, Daily: Date{Year: 2026, Month: time.May, Day: 1}},
		{Millis: 10, Moves: 1},
	}
	for i := range results {
		results[i].Game, results[i].Ended = strconv.Itoa(9-i), int64(i)
	}
	s := recordOf(results...).Statistics()
	for name, test := range map[string][2]Tally{
		"overall":  {s.Overall, {6, 4, 3, 0, 2, 7 * time.Second, 200, results}},
		"easy":     {s.ByLevel[solve.Easy], {3, 3, 2, 3, 3, 8 * time.Second, 200, []Result{results[0], results[1], results[3]}}},
		"medium":   {s.ByLevel[solve.Medium], {}},
		"hard":     {s.ByLevel[solve.Hard], {Played: 1, Recent: results[2:3]}},
		"ungraded": {s.ByLevel[0], {Played: 1, Recent: results[5:]}},
		"daily":    {s.Daily, {1, 1, 1, 1, 1, 7 * time.Second, 220, results[4:5]}},
	} {
		if !reflect.DeepEqual(test[0], test[1]) {
			t.Errorf("%s:\ngot  %+v\nwant %+v", name, test[0], test[1])
		}
	}
}

func TestOrderAndRepeatsMakeNoDifference(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var results []Result
	games, won := map[string]bool{}, map[string]bool{}
	for i := range 300 {
		result := Result{Game: strconv.Itoa(r.IntN(100)), Ended: int64(i), Won: r.IntN(3) == 0, Moves: r.IntN(300)}
		if games[result.Game] = true; result.Won {
			won[result.Game] = true
		}
		results = append(results, result)
	}
	want := recordOf(results...).Statistics()
	if got := want.Overall; got.Played != len(games) || got.Won != len(won) || len(got.Recent) != RecentResults {
		t.Fatalf("won %d of %d with %d recent, want %d of %d", got.Won, got.Played, len(got.Recent), len(won), len(games))
	}
	for range 10 {
		results = append(results, results[:20]...)
		r.Shuffle(len(results), reflect.Swapper(results))
		if got := recordOf(results...).Statistics(); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
}

func TestDailyStreak(t *testing.T) {
	var r Record
	first := Date{Year: 2028, Month: time.February, Day: 27}
	for i, day := range []int{0, 1, 2, 2, 3, 5, 6} { // over a leap day
		r.Add(Result{Game: strconv.Itoa(i), Won: true, Daily: first.AddDays(day)})
	}
	r.Add(Result{Game: "lost", Daily: first.AddDays(4)})
	for day, want := range []int{1, 2, 3, 4, 4, 1, 2, 2, 0} {
		if got := r.DailyStreak(first.AddDays(day)); got != want {
			t.Errorf("on %v the streak is %d, want %d", first.AddDays(day), got, want)
		}
	}
	if s := r.Statistics(); s.DaysWon != 6 || s.BestDailyStreak != 4 {
		t.Errorf("%d days won, best streak %d", s.DaysWon, s.BestDailyStreak)
	}
}
