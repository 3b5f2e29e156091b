package training

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"milligan/internal/coach/advice"
)

func puzzle(number int) Task { return Task{Kind: Puzzle, Number: number} }

// The figures are those of the worked example in Glickman's description of the system.
func TestGlickoAgreesWithItsAuthor(t *testing.T) {
	got := Rating{1500, 200, 0.06}.after(contest{Rating{1400, 30, 0}, 1}, contest{Rating{1550, 100, 0}, 0}, contest{Rating{1700, 300, 0}, 0})
	if math.Abs(got.value-1464.06) > 0.02 || math.Abs(got.deviation-151.52) > 0.01 || math.Abs(got.volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyAFirstAttemptIsRated(t *testing.T) {
	for name, c := range map[string]struct {
		attempts []Attempt
		sign     int
		mark     Mark
	}{
		"solved":               {[]Attempt{{Solved: true}}, 1, SolvedAtOnce},
		"hinted":               {[]Attempt{{Solved: true, Hints: 1}}, -1, SolvedSlowly},
		"missed, and left":     {[]Attempt{{Misses: 1}}, -1, Unsolved},
		"given up, and solved": {[]Attempt{{GivenUp: true}, {Solved: true}}, -1, SolvedSlowly},
		"solved, then missed":  {[]Attempt{{Solved: true}, {Misses: 2}}, 1, SolvedAtOnce},
		"only begun":           {[]Attempt{{Moves: "a"}}, 0, Unsolved},
	} {
		var l Log
		for _, a := range c.attempts {
			a.Task, a.Rating = puzzle(1), firstRating
			play(&l, 0, a)
		}
		got := l.Ratings()
		if cmp.Compare(got.Now.Points(), firstRating) != c.sign || got.Puzzles != c.sign*c.sign || l.marks()[1] != c.mark {
			t.Errorf("%s: %+v, marked %v", name, got, l.marks())
		}
	}
}

func TestAPuzzleSolvedInFormat2ShowsAndIsNotRated(t *testing.T) {
	l := Log{Attempts: []Attempt{SolvedBefore(puzzle(4))}}
	play(&l, 0, Attempt{Task: puzzle(4), Rating: 1500, Solved: true})
	if rated := l.Ratings().Puzzles; rated != 0 || !maps.Equal(l.marks(), map[int]Mark{4: SolvedSlowly}) {
		t.Errorf("%d are rated, and the marks are %v", rated, l.marks())
	}
}

func TestATryThatWasBegunEarlierAndMissedLaterChangesNothing(t *testing.T) {
	solved := Log{Attempts: []Attempt{{Task: puzzle(1), Rating: 1500, Begun: stampOn(1), Changed: stampOn(2), Solved: true}}}
	missed := Log{Attempts: []Attempt{{Task: puzzle(1), Rating: 1500, Begun: stampOn(0), Changed: stampOn(3), Misses: 1}}}
	if both := solved.Merge(missed); both.Ratings().Now != solved.Ratings().Now || both.marks()[1] != SolvedAtOnce {
		t.Errorf("the rating goes from %+v to %+v", solved.Ratings(), both.Ratings())
	}
}

func TestTheRatingIsKeptBackUntilItHasSettled(t *testing.T) {
	var l Log
	catalog, before := aCatalog(600), 0
	for n := range 30 {
		a := takeStep(&l, 0, catalog, Step{Task: puzzle(0)}, n%3 > 0)
		ratings := l.Ratings()
		change, counted := ratings.Change(a)
		if n < 7 && ratings.HasSettled() || n > 11 && !counted || counted && (change != ratings.Now.Points()-before || max(change, -change) > 60) {
			t.Fatalf("puzzle %d changes it by %d, to %+v", n+1, change, ratings)
		}
		before = ratings.Now.Points()
	}
}

func TestNextPuzzle(t *testing.T) {
	catalog := advice.Catalog{{Number: 1, Rating: 600}, {Number: 2, Rating: 1100}, {Number: 3, Rating: 1900}}
	var l Log
	for i, step := range []struct {
		played Attempt
		next   int
	}{
		{Attempt{Task: Task{Ending, 2, ""}, Solved: true}, 2},
		{Attempt{Task: puzzle(1)}, 2},
		{Attempt{Task: puzzle(3), Moves: "a"}, 3},
		{Attempt{Task: puzzle(1)}, 3},
		{Attempt{Task: puzzle(3), Rating: 1900, GivenUp: true}, 2},
		{Attempt{Task: puzzle(1), Rating: 600, Solved: true}, 2},
		{Attempt{Task: puzzle(2), Rating: 1100, Solved: true}, 3},
	} {
		play(&l, 0, step.played)
		if got := l.NextPuzzle(catalog, Wish{}, day(0)); got != step.next {
			t.Errorf("step %d: got puzzle %d, want %d", i, got, step.next)
		}
	}
}

func TestPuzzlesAreAsEasyOrAsHardAsWished(t *testing.T) {
	catalog := aCatalog(3000)
	for effort, want := range map[int]int{-1: 780, 0: 1080, 1: 1380} {
		if got := catalog[(Log{}).NextPuzzle(catalog, Wish{Effort: effort}, day(0))-1].Rating; max(got-want, want-got) > 10 {
			t.Errorf("effort %d gives a puzzle of %d, want %d", effort, got, want)
		}
	}
}

func TestPuzzlesRunningDifferButKeepToTheirTechnique(t *testing.T) {
	catalog := aCatalog(3000)
	for _, technique := range []advice.Technique{"", advice.Techniques()[1]} {
		var l Log
		play(&l, 0, Attempt{Task: puzzle(1), Moves: "a", Misses: 1}) // of another technique
		var served advice.Catalog
		for n := range 40 {
			p := catalog[takeStep(&l, 0, catalog, Step{Task: puzzle(0), Technique: technique}, n%3 > 0).Number-1]
			alike := slices.ContainsFunc(last(2, served), func(q advice.Listing) bool {
				return p.First == q.First || technique == "" && p.Technique == q.Technique
			})
			if alike || technique != "" && p.Technique != technique {
				t.Fatalf("for %q, %+v comes after %+v", technique, p, served)
			}
			served = append(served, p)
		}
	}
}

func TestMissedPuzzlesComeBackUntilTheyArePassed(t *testing.T) {
	var l Log
	for _, a := range []Attempt{
		{Task: puzzle(1), GivenUp: true}, {Task: puzzle(2), Solved: true, Hints: 1}, {Task: puzzle(3), Solved: true}, {Task: puzzle(4), Misses: 1},
		{Task: puzzle(5), Moves: "a"}, {Task: puzzle(1), Solved: true, Misses: 1}, {Task: puzzle(4), Solved: true}, {Task: puzzle(2)},
	} {
		play(&l, 0, a)
	}
	if got := l.Plan(day(0), aCatalog(10), "").Missed; !slices.Equal(got, []int{2, 1}) {
		t.Errorf("got %v", got)
	}
}

func TestTheRatingFindsAPlayersStrength(t *testing.T) {
	catalog, r := aCatalog(1000), rand.New(rand.NewPCG(3, 1))
	for _, strength := range []int{900, 1400, 1900} {
		var l Log
		solved := 0
		for i := range 130 {
			p := catalog[l.NextPuzzle(catalog, Wish{}, day(0))-1]
			wins := r.Float64() < 1/(1+math.Pow(10, float64(p.Rating-strength)/400))
			play(&l, 0, Attempt{Task: puzzle(p.Number), Rating: p.Rating, Solved: wins, GivenUp: !wins})
			if got := l.Ratings(); i == 29 && (!got.HasSettled() || math.Abs(got.Now.value-float64(strength)) > 200) {
				t.Errorf("a player of %d is rated %+v after 30 puzzles", strength, got.Now)
			}
			if i >= 30 && wins {
				solved++
			}
		}
		if solved < 50 || solved > 80 {
			t.Errorf("a player of %d solves %d of the next 100", strength, solved)
		}
	}
}
