package training

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"milligan/solve"
)

func TestAMistakeComesBackAtGrowingIntervals(t *testing.T) {
	l := Log{Mistakes: []Mistake{mistakeOn(0, 1)}}
	const learned = -1
	for _, step := range []struct {
		day   int
		right bool
		due   int
	}{{0, true, 1}, {1, true, 4}, {2, true, 4}, {5, true, 12}, {12, false, 13}, {13, true, 16}, {16, true, 23}, {23, true, learned}} {
		play(&l, step.day, Attempt{Task: l.Mistakes[0].Task(), Solved: step.right, GivenUp: !step.right})
		got := l.Repetitions()[0]
		if got.Learned() != (step.due == learned) || !got.Learned() && got.Due != day(step.due) {
			t.Fatalf("after day %d it is due on %v, want day %d", step.day, got.Due, step.due)
		}
	}
}

func TestADaysListStaysAsItIsAndCanBeFinished(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 1))
	var l Log
	listed := func(n int) (mistakes []Mistake) {
		for _, m := range l.Day(day(n)).Mistakes {
			mistakes = append(mistakes, m.Mistake)
		}
		return mistakes
	}
	for n := range 40 {
		morning := listed(n)
		tasks := []Task{puzzle(3*n + 1), puzzle(3*n + 2), puzzle(3*n + 3), {Ending, n + 1, ""}}
		for _, m := range morning {
			tasks = append(tasks, m.Task())
		}
		r.Shuffle(len(tasks), reflect.Swapper(tasks))
		l = l.Merge(Log{Mistakes: []Mistake{mistakeOn(n, n+1)}})
		for _, task := range tasks {
			play(&l, n, Attempt{Task: task, Misses: r.IntN(6) / 5})
			if l.Day(day(n)).Done() || !slices.Equal(listed(n), morning) {
				t.Fatalf("day %d: with %v to play, the list is %+v", n, task, l.Day(day(n)))
			}
			right := r.IntN(5) > 0
			play(&l, n, Attempt{Task: task, Solved: right, GivenUp: !right})
		}
		if !l.Day(day(n)).Done() || len(morning) > mistakesADay || n > 0 && len(morning) == 0 {
			t.Fatalf("day %d ends with %+v", n, l.Day(day(n)))
		}
	}
	if !slices.ContainsFunc(l.Repetitions(), Repetition.Learned) {
		t.Error("new mistakes keep every old one from being learned")
	}
}

func TestEndingsFollowThePlayer(t *testing.T) {
	var l Log
	results := map[rune]Attempt{'w': {Solved: true, Misses: Lives - 1}, 'l': {Misses: Lives}, 'h': {Solved: true, Hints: 1}}
	for _, step := range []struct {
		results     string
		level       solve.Level
		won, played int
	}{{"", solve.Easy, 0, 0}, {"wlww", solve.Easy, 3, 4}, {"w", solve.Medium, 4, 5}, {"wwwwww", solve.Hard, 9, 10}, {"lh", solve.Hard, 9, 10}, {"hhl", solve.Medium, 8, 10}} {
		for _, result := range step.results {
			a := results[result]
			a.Task, a.Level = Task{Ending, len(l.Attempts) + 1, ""}, l.EndingLevel()
			play(&l, 0, a)
		}
		if won, played := l.RecentEndings(); l.EndingLevel() != step.level || won != step.won || played != step.played {
			t.Errorf("after %q: %v, with %d of %d won", step.results, l.EndingLevel(), won, played)
		}
	}
}

func TestProgressGoesWeekByWeek(t *testing.T) {
	var l Log
	for i, f := range []Finding{
		{Date: day(0), Outcome: LostEarlier},
		{Date: day(6), Outcome: LostEnding, Technique: "b"},
		{Date: day(7), Outcome: LostEnding, Technique: "a"},
		{Date: day(8), Outcome: LostEnding, Technique: "b"},
		{Date: day(8), Outcome: Won},
		{Date: day(9), Outcome: Unsettled},
		{Date: day(30), Outcome: Won},
	} {
		f.Game = gameID(i)
		l.Findings = append(l.Findings, f)
	}
	play(&l, 1, Attempt{Task: puzzle(1), Rating: 1000, Solved: true})
	rating, _ := l.Rating()
	got := l.Progress(func(f Finding) bool { return f.Date != day(30) })
	want := Progress{Tally{5, 4, 1, map[string]int{"a": 1, "b": 2}}, []Week{
		{day(7), Tally{3, 3, 1, map[string]int{"a": 1, "b": 1}}, 0},
		{day(0), Tally{2, 1, 0, map[string]int{"b": 1}}, rating.Points()},
	}}
	if cause, endings := got.CommonestCause(); !reflect.DeepEqual(got, want) || cause != "b" || endings != 2 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestMistakesThatAreAlwaysMissedLeaveRoomForOthers(t *testing.T) {
	l := Log{Mistakes: []Mistake{mistakeOn(0, 1), mistakeOn(0, 2), mistakeOn(0, 3), mistakeOn(0, 4)}}
	for n := 1; n <= 3; n++ {
		for _, m := range l.Day(day(n)).Mistakes {
			play(&l, n, Attempt{Task: m.Task(), GivenUp: true})
		}
	}
	if slices.ContainsFunc(l.Repetitions(), func(r Repetition) bool { return !r.Tried }) {
		t.Error("after three days, one of four has not come up")
	}
}
