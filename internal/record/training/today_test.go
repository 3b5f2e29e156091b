package training

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/record/game"
	"milligan/rules"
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

// aCatalog has puzzles of each technique in turn, and of every rating and first move.
func aCatalog(puzzles int) (catalog advice.Catalog) {
	techniques, r := advice.Techniques(), rand.New(rand.NewPCG(1, 1))
	for n := range puzzles {
		catalog = append(catalog, advice.Listing{
			Number: n + 1, Rating: 600 + r.IntN(1600), Technique: techniques[n%len(techniques)], First: rules.Place(r.IntN(rules.PileCount)),
		})
	}
	return catalog
}

// takeStep plays a step as the dialogs would open it.
func takeStep(l *Log, n int, catalog advice.Catalog, step Step, right bool) Attempt {
	a := Attempt{Task: step.Task, Solved: right, GivenUp: !right}
	switch {
	case a.Kind == Puzzle:
		a.Number = l.NextPuzzle(catalog, Wish{Technique: step.Technique}, day(n))
		a.Rating = catalog[a.Number-1].Rating
	case a.Kind == Ending && a.Number == 0:
		a.Number = l.NextEnding(day(n), uint64(n))
	}
	return play(l, n, a)
}

// takeDay plays the next step until none is left, and returns the attempts.
func takeDay(t *testing.T, l *Log, n int, catalog advice.Catalog, right func() bool) (taken []Attempt) {
	t.Helper()
	for today := l.Plan(day(n), catalog, "").Today; today.Next() >= 0; today = l.Plan(day(n), catalog, "").Today {
		if today.size() > stepsADay || len(today) < 3 || today.Next() != len(taken) || today.Done() != len(taken) {
			t.Fatalf("day %d, after %d steps: %+v", n, len(taken), today)
		}
		taken = append(taken, takeStep(l, n, catalog, today[today.Next()], right()))
	}
	return taken
}

func always() bool { return true }

func TestTodayTeachesEachTechniqueBeforeItsPuzzlesAndItsEnding(t *testing.T) {
	var l Log
	var taken []Attempt
	catalog := aCatalog(600)
	for n := range 12 {
		foretold := l.Plan(day(n-1), catalog, "").Tomorrow
		if today := l.Plan(day(n), catalog, "").Today; !slices.Equal(today, foretold) {
			t.Fatalf("day %d was foretold as %+v, and is %+v", n, foretold, today)
		}
		taken = append(taken, takeDay(t, &l, n, catalog, always)...)
	}
	for i, technique := range advice.Techniques() {
		for j, kind := range []Kind{Lesson, Puzzle, Puzzle, Puzzle, Puzzle, Puzzle, Ending} {
			if a := taken[7*i+j]; a.Kind != kind || techniqueOf(a.Task, catalog) != technique {
				t.Errorf("step %d of %s is %+v", j+1, technique, a.Task)
			}
		}
		if unit := l.Plan(day(12), catalog, "").Unit(technique); unit.Done() != 7 {
			t.Errorf("%s ends as %+v", technique, unit)
		}
	}
}

func TestADayWithAnEndingHasFewerSteps(t *testing.T) {
	var l Log
	var days []string
	for n := range 5 {
		initials := ""
		for _, a := range takeDay(t, &l, n, aCatalog(600), always) {
			initials += string(a.Kind[:1])
		}
		days = append(days, initials)
	}
	if want := []string{"lpppp", "pel", "ppppp", "elp", "pppp"}; !slices.Equal(days, want) {
		t.Errorf("the first days are %v, want %v", days, want)
	}
}

func TestAfterThePathTodayPractisesTheWeakestTechnique(t *testing.T) {
	var l Log
	catalog, techniques := aCatalog(600), advice.Techniques()
	for n := range 12 {
		takeDay(t, &l, n, catalog, always)
	}
	for range 5 {
		takeStep(&l, 12, catalog, Step{Task: puzzle(0), Technique: techniques[2]}, false)
	}
	for losing, want := range map[advice.Technique]advice.Technique{"": techniques[2], techniques[4]: techniques[4]} {
		weak := Step{Task: puzzle(0), Technique: want}
		if got := l.Plan(day(13), catalog, losing).Today; !slices.Equal(got, Steps{weak, weak, {Task: Task{Kind: Ending}}}) {
			t.Errorf("for one who loses by %q: %+v", losing, got)
		}
	}
	busy, weak := l.Merge(Log{Mistakes: []Mistake{mistakeOn(0, 1), mistakeOn(0, 2)}}), Step{Task: puzzle(0), Technique: techniques[2]}
	if got := busy.Plan(day(13), catalog, "").Today; len(got.Of(OwnMistake)) != 2 || !slices.Equal(got[:3], Steps{weak, weak, {Task: puzzle(0)}}) {
		t.Errorf("with two mistakes due: %+v", got)
	}
	for range len(catalog) / len(techniques) {
		takeStep(&l, 13, catalog, Step{Task: puzzle(0), Technique: techniques[2]}, false)
	}
	if got := l.Plan(day(14), catalog, techniques[2]).Today[0]; got.Technique == techniques[2] {
		t.Error("it keeps to a technique whose puzzles have run out")
	}
}

func TestEarlierWorkCountsTowardsTheUnits(t *testing.T) {
	catalog, second := aCatalog(600), advice.Techniques()[1]
	l := Join(Log{Attempts: []Attempt{SolvedBefore(Task{Kind: Lesson, Name: string(second)}), SolvedBefore(puzzle(2)), SolvedBefore(puzzle(9000))}})
	another := puzzle(2 + len(advice.Techniques()))
	play(&l, 0, Attempt{Task: another, Solved: true, Hints: 1})
	play(&l, 0, Attempt{Task: another, Solved: true})
	play(&l, 0, Attempt{Task: puzzle(2 + 2*len(advice.Techniques())), GivenUp: true})
	if plan := l.Plan(day(1), catalog, ""); plan.Unit(second).Done() != 3 || plan.Units[0].Done() != 0 || plan.Today.Done() != 0 {
		t.Errorf("the units are %+v", plan.Units[:2])
	}
}

func TestEveryDayCanBeFinishedHoweverItGoes(t *testing.T) {
	r, catalog := rand.New(rand.NewPCG(4, 1)), aCatalog(600)
	var l Log
	for n := range 40 {
		l = l.Merge(Log{Mistakes: []Mistake{mistakeOn(n, n+1)}})
		play(&l, n, Attempt{Task: Task{Kind: Lesson, Name: "runs"}, Solved: true})
		taken, tasks := takeDay(t, &l, n, catalog, func() bool { return r.IntN(4) > 0 }), map[Task]bool{}
		for _, a := range taken {
			tasks[a.Task] = true
		}
		if steps := len(taken); len(tasks) != steps || n > 0 && taken[steps-1].Kind != OwnMistake || taken[steps-mistakesADay-1].Kind == OwnMistake {
			t.Fatalf("day %d went %+v", n, taken)
		}
	}
	if !slices.ContainsFunc(l.Repetitions(), Repetition.Learned) {
		t.Error("new mistakes keep every old one from being learned")
	}
}

func TestTheStreakIsOfDaysWithPracticeHoweverItWent(t *testing.T) {
	var l Log
	for _, n := range []int{0, 2, 3, 4} {
		play(&l, n, Attempt{Task: puzzle(n + 1), GivenUp: true})
	}
	play(&l, 1, Attempt{Task: puzzle(9), Moves: "a"})
	play(&l, 1, Attempt{Task: TaskAt(Decision, ""), Solved: true})
	for today, want := range map[int]Streak{0: {1, false}, 1: {1, true}, 2: {1, false}, 4: {3, false}, 5: {3, true}, 6: {}} {
		if got := l.Streak(day(today)); got != want {
			t.Errorf("on day %d it is %+v, want %+v", today, got, want)
		}
	}
}

func TestTwoDevicesHaveOnePlanInEitherOrder(t *testing.T) {
	r, catalog := rand.New(rand.NewPCG(5, 1)), aCatalog(30)
	for range 200 {
		a, b := Join(randomLog(r)), Join(randomLog(r))
		ab, ba, today := a.Merge(b), b.Merge(a), day(r.IntN(12))
		if !reflect.DeepEqual(ab.Plan(today, catalog, ""), ba.Plan(today, catalog, "")) || !reflect.DeepEqual(ab.Ratings(), ba.Ratings()) {
			t.Fatalf("they differ for\n%+v\n%+v", a, b)
		}
	}
}

func TestAHalfDoneEndingIsOfferedAfterALookAtAnother(t *testing.T) {
	var l Log
	play(&l, 0, Attempt{Task: Task{Ending, 8, ""}, Moves: "a"})
	play(&l, 0, Attempt{Task: Task{Ending, 9, ""}})
	if got := l.NextEnding(day(1), 100); got != 8 {
		t.Errorf("ending %d is offered", got)
	}
}

func TestEndingsFollowThePlayer(t *testing.T) {
	var l Log
	results := map[rune]Attempt{'w': {Solved: true, Misses: Lives - 1}, 'l': {Misses: Lives}, 'h': {Solved: true, Hints: 1}}
	for _, step := range []struct {
		results     string
		level       solve.Level
		won, played int
	}{{"", solve.Easy, 0, 0}, {"wlww", solve.Easy, 3, 4}, {"w", solve.Medium, 4, 5}, {"wwwwww", solve.Hard, 9, 10}, {"l", solve.Hard, 9, 10}, {"l", solve.Medium, 8, 10}, {"h", solve.Medium, 8, 10}, {"h", solve.Easy, 8, 10}} {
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

func TestLossesAccountForEveryGame(t *testing.T) {
	var l Log
	var games []game.Record
	first, second := string(advice.Techniques()[0]), string(advice.Techniques()[1])
	for i, f := range []Finding{
		{Outcome: LostEarlier}, {Outcome: LostEnding, Technique: second}, {Outcome: LostEnding, Technique: first},
		{Outcome: LostEnding, Technique: second}, {Outcome: LostEnding}, {Outcome: Unsettled}, {Outcome: Unsettled}, {Outcome: LostEarlier},
	} {
		f.Game, f.Changed = gameID(i), 5
		l.Findings, games = append(l.Findings, f), append(games, game.Record{ID: f.Game, Changed: 5})
	}
	games[6].StuckAt = 5
	games[7].Changed = 6 // It has been played since.
	want := Losses{InEnding: 4, Earlier: 1, Unexplained: 1, Unfinished: 2, Cause: advice.Technique(second), Saved: 2}
	if got := l.Losses(games); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestMistakesThatAreAlwaysMissedLeaveRoomForOthers(t *testing.T) {
	l := Log{Mistakes: []Mistake{mistakeOn(0, 1), mistakeOn(0, 2), mistakeOn(0, 3), mistakeOn(0, 4)}}
	for n := 1; n <= 3; n++ {
		takeDay(t, &l, n, aCatalog(60), func() bool { return false })
	}
	if slices.ContainsFunc(l.Repetitions(), func(r Repetition) bool { return !r.Tried }) {
		t.Error("after three days, one of four has not come up")
	}
}
