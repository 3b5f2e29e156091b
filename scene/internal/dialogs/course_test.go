package dialogs

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/exercise"
	"milligan/internal/coach/puzzles"
	"milligan/internal/measure/casual"
	"milligan/internal/record/training"
)

// wait lets the solver answer the dialog that is showing.
func (r *rig) wait() {
	for r.Drawn(); r.Stack.Top().Waiting || r.Advisor.TestingStuck(); r.Drawn() {
		if then := r.Stack.Top().Then; then != nil {
			then()
		}
		time.Sleep(time.Millisecond)
		r.Update()
	}
}

// start presses a control, and returns the exercise that it opens.
func (r *rig) start(id string) exercise.Task {
	r.T.Helper()
	r.Press(id)
	r.wait()
	return r.asked.task
}

func (r *rig) solve(task exercise.Task, hints int) {
	r.host.Now = r.host.Now.Add(time.Second)
	x := r.Training.Begin(task)
	x.Hints = hints
	r.Training.Keep(x.Judged(advice.Judgement{Outcome: advice.Solved}))
}

// solveAndGoOn solves the exercise that is open, and returns the one that it leads to, if any.
func (r *rig) solveAndGoOn(hints int) exercise.Task {
	r.solve(r.asked.task, hints)
	r.asked.task = exercise.Task{}
	r.asked.next.Do()
	r.wait()
	return r.asked.task
}

func puzzleTask(number int) exercise.Task {
	p, _ := puzzles.Get(number)
	return exercise.OfPuzzle(p)
}

// playCasually plays the casual game of a deal for so many moves at most.
func (r *rig) playCasually(deal uint64, moves int) {
	game := casual.Play(deal)
	openGame(r.Env, game.UpTo(0))
	for _, move := range game.Moves[:min(moves, len(game.Moves))] {
		r.Table.Play(move)
	}
	r.wait()
}

// lose plays the casual game of a deal until it is stuck.
func (r *rig) lose(deal uint64) { r.playCasually(deal, 1000) }

func (r *rig) openFromMenu(ids ...string) {
	r.T.Helper()
	r.Stack.Close()
	r.Open(Menu)
	for _, id := range ids {
		r.start(id)
	}
}

func (r *rig) nextDay() { r.host.Now = r.host.Now.AddDate(0, 0, 1) }

// wantRead ends the test unless a screen reader would read each text.
func (r *rig) wantRead(texts ...string) {
	r.T.Helper()
	r.Drawn()
	var read []string
	for _, e := range r.Stack.Controls().Elements() {
		read = append(read, e.Label)
	}
	for _, want := range texts {
		if all := strings.Join(read, "|") + "|"; !strings.Contains(all, want) {
			r.T.Fatalf("%q is not read, among: %s", want, all)
		}
	}
}

func TestTodayLeadsAlongThePathThenToMistakesAndThenToTheDaily(t *testing.T) {
	r, first := newRig(t, "617"), advice.Techniques()[0]
	name := r.Language.Technique(first)
	r.lose(5)
	r.openFromMenu("today-list")
	r.Want("About ten minutes", "Start", "Lesson · "+name)
	r.wantRead("0 of 5 done")
	follow := func(kinds ...training.Kind) {
		t.Helper()
		task := r.start("start")
		for i, kind := range kinds {
			if s := task.Series; task.Saved().Kind != kind || s.Step != i+1 || s.Steps != len(kinds) {
				t.Fatalf("step %d is %+v in %+v, want a %s", i+1, task.Saved(), s, kind)
			}
			if kind == training.Puzzle && string(task.Puzzle.Techniques[0]) != task.Series.Theme {
				t.Errorf("a puzzle on %v is given for %s", task.Puzzle.Techniques, task.Series.Theme)
			}
			task = r.solveAndGoOn(0)
		}
	}
	follow(training.Lesson, training.Puzzle, training.Puzzle, training.Puzzle, training.Puzzle)
	r.Want("Done for today", "1 day of practice", "What you learned "+name, "Tomorrow Puzzle · "+name, "1 of your mistakes comes back")
	if r.Has("start") || r.Stack.Top().Focus != "daily" {
		t.Errorf("the next step is %q", r.Stack.Top().Focus)
	}

	r.nextDay() // with Today still open
	r.Want("About ten minutes", "1 day of practice", "1 is due")
	if open, waits := Reminder(r.Env); !waits || open.ID != "today-list" {
		t.Errorf("the table reminds of %q: %t", open.ID, waits)
	}
	follow(training.Puzzle, training.Ending, training.OwnMistake)
	r.Want("2 days of practice in a row", "1 of "+fmt.Sprint(len(advice.Techniques()))+" learned")
	r.Want("1 to learn · None is due")
	if got := (Course{r.Env}).Result(r.Training.Attempt()); got != "This position comes back on 14 Mar" || r.start("set:3").From.Deal.String() != "5" {
		t.Errorf("the mistake ends with %q, and is from deal %v", got, r.asked.task.From.Deal)
	}
	r.openFromMenu()
	r.Want("Today 2 days of practice in a row")
	if open, waits := Reminder(r.Env); !waits || open.ID != "todays-deal" {
		t.Errorf("after the practice, the table reminds of %q: %t", open.ID, waits)
	}
}

func TestAStepThatIsReopenedOnAnotherDayIsThatDaysFirst(t *testing.T) {
	r := newRig(t, "617")
	r.openFromMenu("today-list", "start")
	second := r.solveAndGoOn(0)
	r.nextDay()
	Course{r.Env}.Reopen(second.Saved(), second.Series)
	if r.wait(); second.Series.Step != 2 || r.asked.task.Series.Step != 1 || r.asked.task.Saved() != second.Saved() {
		t.Errorf("%+v is reopened as %+v", second.Series, r.asked.task.Series)
	}
}

func TestAnyUnitCanBeOpenedAndShowsItsState(t *testing.T) {
	r, techniques := newRig(t, "617"), advice.Techniques()
	last := techniques[len(techniques)-1]
	name := r.Language.Technique(last)
	r.openFromMenu("today-list", "path", "technique:"+string(last))
	r.Want(r.Language.TechniqueRule(last), "0 of 5 solved")
	if task := r.start("unit:lesson"); task.Lesson.Technique != last {
		t.Fatalf("it opens %+v", task.Saved())
	}
	r.solveAndGoOn(0)
	r.solveAndGoOn(1)
	r.Stack.Pop()
	r.Want(name+" 2 of 7 done", r.Language.Technique(techniques[0])+" Not begun")
	for range 4 {
		r.solveAndGoOn(0)
	}
	if got := r.asked.task.Saved(); got != (training.Task{Kind: training.Ending, Number: last.Ending()}) {
		t.Fatalf("the puzzles lead to %+v", got)
	}
	r.solveAndGoOn(0)
	r.Want(name + " Learned")
}

func TestATechniqueIsPractisedAloneEvenAfterAReload(t *testing.T) {
	r := newRig(t, "617")
	for _, technique := range advice.Techniques() {
		practiseAction(r.Env, technique).Do()
		r.wait()
		for range 3 {
			Course{r.Env}.Reopen(r.asked.task.Saved(), r.asked.task.Series)
			r.wait()
			if got := r.solveAndGoOn(0); got.Puzzle.Techniques[0] != technique || got.Series.Theme != string(technique) {
				t.Errorf("%s leads to puzzle %d, on %v", technique, got.Puzzle.Number, got.Puzzle.Techniques)
			}
		}
	}
}

func TestPuzzlesCanBeEasierHarderOrThoseThatWereMissed(t *testing.T) {
	r := newRig(t, "617")
	r.openFromMenu("today-list", "puzzles")
	var ratings []int
	for _, effort := range []string{"easier", "usual", "harder"} {
		r.Press(effort)
		ratings = append(ratings, r.start("next-puzzle").Puzzle.Rating)
	}
	if ratings[0]+100 > ratings[1] || ratings[1]+100 > ratings[2] || r.Has("missed") {
		t.Errorf("they are rated %v, or one that was only looked at is missed", ratings)
	}
	missed := r.asked.task.Puzzle.Number
	r.solveAndGoOn(1)
	if got := r.start("missed").Puzzle.Number; got != missed {
		t.Errorf("puzzle %d is retried, want %d", got, missed)
	}
	if next := r.solveAndGoOn(0); next.Puzzle.Number != 0 || r.Has("missed") {
		t.Errorf("puzzle %d is still to be retried", next.Puzzle.Number)
	}
}

func TestTheRatingShowsOnlyOnceSettledAndUnlessHidden(t *testing.T) {
	r := newRig(t, "617")
	r.openFromMenu("today-list", "puzzles", "next-puzzle")
	result := func() string { return Course{r.Env}.Result(r.Training.Attempt()) }
	shown := func() string { return fmt.Sprint(r.Training.Ratings().Now.Points()) }
	r.solve(r.asked.task, 0)
	r.Want("So far: 1")
	if r.WantNo(shown()); result() != "" {
		t.Errorf("a first puzzle ends with %q", result())
	}
	for n := range 14 {
		r.solve(r.start("next-puzzle"), n%2)
	}
	if r.Want(shown() + " Level: "); !strings.HasPrefix(result(), "Rating "+shown()+" (−") {
		t.Errorf("a missed puzzle ends with %q", result())
	}
	r.openFromMenu("shelf")
	r.wantRead("Graph of your rating", "is now "+shown())

	r.openFromMenu("today-list", "puzzles", "show-rating")
	r.WantNo(shown())
	r.openFromMenu("shelf")
	if r.WantNo("rating"); result() != "" {
		t.Errorf("with the rating hidden, a puzzle ends with %q", result())
	}
}

func TestPuzzlesAreListedByTheHundredAndMarked(t *testing.T) {
	r := newRig(t, "617")
	r.solve(puzzleTask(201), 0)
	r.solve(puzzleTask(202), 1)
	tried := r.Training.Begin(puzzleTask(203))
	tried, _ = tried.Play(tried.Puzzle.Solution[0])
	r.Training.Keep(tried)
	r.Training.Begin(puzzleTask(204))
	r.openFromMenu("today-list", "puzzles", "all-puzzles")
	r.Want("Puzzles 201 to 300 2 of 100 solved")
	r.Press("hundred:2")
	for i, mark := range []string{" · Solved first try", " · Solved", " · Tried", ""} {
		r.wantRead(fmt.Sprintf("Puzzle %d · %s%s|", 201+i, r.Language.Level(advice.PuzzleLevel(puzzleTask(201+i).Puzzle.Rating)), mark))
	}
	if got := r.start("puzzle:300").Puzzle.Number; got != 300 {
		t.Errorf("puzzle %d opens", got)
	}
}
