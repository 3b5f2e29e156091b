package dialogs

import (
	"slices"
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
	for r.Drawn(); r.Stack.Top().Waiting || r.session.Advisor.TestingStuck(); r.Drawn() {
		if then := r.Stack.Top().Then; then != nil {
			then()
		}
		time.Sleep(time.Millisecond)
		r.session.Update()
	}
}

// start presses a control, and returns the exercise that it opens.
func (r *rig) start(id string) exercise.Task {
	r.Press(id)
	r.wait()
	return r.asked.task
}

func (r *rig) solve(task exercise.Task, hints int) {
	x := r.session.Training.Begin(task)
	x.Hints = hints
	r.session.Training.Keep(x.Judged(advice.Judgement{Outcome: advice.Solved}))
}

// lose plays the casual game of a deal until it is stuck, and goes on to another.
func (r *rig) lose(deal uint64) {
	game := casual.Play(deal)
	r.OpenGame(game.UpTo(0))
	for _, move := range game.Moves {
		r.session.Table.Play(move)
	}
	for r.session.Advisor.TestingStuck() {
		time.Sleep(time.Millisecond)
		r.session.Update()
	}
	r.Games.NewDeal()
}

func (r *rig) openFromMenu(ids ...string) {
	r.Stack.Close()
	r.Open(Menu)
	for _, id := range ids {
		r.Press(id)
		r.wait()
	}
}

func TestTodayGoesThroughItsListAndSaysWhenItIsDone(t *testing.T) {
	r := newRig(t, "617")
	r.lose(5)
	r.host.Now = r.host.Now.AddDate(0, 0, 1)
	r.openFromMenu("today-list")
	r.Want("Daily", "0 of 3 done", "An ending", "One of your mistakes", "Deal 5", "Start")
	for _, want := range []training.Kind{training.Puzzle, training.Puzzle, training.Puzzle, training.Ending, training.OwnMistake} {
		r.WantNo("is done")
		task := r.start("start")
		if task.Kind != want {
			t.Fatalf("it opens a %s, want a %s", task.Kind, want)
		}
		r.solve(task, 0)
	}
	r.Want("3 of 3 done", "You won 1 of 1", "Only the daily is left")
	if r.asked.task.From.Deal.String() != "5" || r.Has("start") {
		t.Errorf("the mistake is from deal %q, or there is more to start", r.asked.task.From.Deal)
	}
	r.openFromMenu("puzzles", "set:3")
	r.Want("Deal 5", "10 March · Move 61", "Due 14 Mar · Right 1 of 3")

	r.host.Now = r.host.Now.AddDate(0, 0, 1)
	r.openFromMenu("today-list")
	r.Want("0 of 3 done")
	r.WantNo("One of your mistakes")
}

func TestProgressShowsWhereGamesAreLostWeekByWeek(t *testing.T) {
	r := newRig(t, "617")
	r.openFromMenu("progress")
	r.Want("Finish a game")
	r.lose(5)
	r.lose(4)
	r.host.Now = r.host.Now.AddDate(0, 0, 7)
	r.lose(6)
	r.openFromMenu("progress")
	r.Want("67%", "0%", "2 games broke", r.Language.TechniqueRule(advice.WayBack), "16 Mar", "1 of 1", "9 Mar", "1 of 2")
	r.WantNo("Going over")
}

func TestPuzzlesAreMarkedByHowTheyWereSolved(t *testing.T) {
	r, all := newRig(t, "617"), puzzles.All()
	r.solve(exercise.OfPuzzle(all[0]), 0)
	r.solve(exercise.OfPuzzle(all[1]), 1)
	r.session.Training.Begin(exercise.OfPuzzle(all[2]))
	r.openFromMenu("puzzles", "all-puzzles")
	labels := map[string]string{}
	for _, e := range r.Stack.Panel().Elements() {
		labels[e.ID] = e.Label
	}
	for i, want := range []string{"Puzzle 1 · Solved first try", "Puzzle 2 · Solved", "Puzzle 3", "Puzzle 4"} {
		if got := labels[numbered("puzzle", i+1)]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnExerciseIsReopened(t *testing.T) {
	r, task := newRig(t, "617"), exercise.OfPuzzle(puzzles.All()[0])
	reopened := func() exercise.Task {
		r.asked.task = exercise.Task{}
		r.Reopen(r.session.Training.Attempt().Task)
		r.wait()
		return r.asked.task
	}
	r.session.Training.Begin(task)
	if got := reopened(); got.Puzzle.Number != task.Puzzle.Number {
		t.Errorf("an unfinished puzzle opens %+v", got)
	}
}

func TestAMistakeAsksBeforeItHelpsWithTheGameOnTheTable(t *testing.T) {
	r := newRig(t, "617")
	r.lose(5)
	r.openFromMenu("progress")
	r.Games.Replay(r.Training.Log().Mistakes[0].Game)
	r.openFromMenu("puzzles", "set:3", "mistake:0")
	if r.Want("would count as helped"); r.asked.task.Kind != "" || r.start("ok").Kind != training.OwnMistake {
		t.Errorf("it opens %q", r.asked.task.Kind)
	}
}

func TestATechniqueIsPractisedAloneAndNearTheRating(t *testing.T) {
	r := newRig(t, "617")
	for _, technique := range advice.Techniques() {
		r.openFromMenu("puzzles")
		r.Want(r.Language.Technique(technique))
		if got := r.start("technique:" + string(technique)).Puzzle; !slices.Contains(got.Techniques, technique) {
			t.Errorf("%s opens puzzle %d, of %v", technique, got.Number, got.Techniques)
		}
	}
	first := r.start("next-puzzle")
	r.solve(first, 0)
	r.Want("Rating, so far")
	if second := r.start("next-puzzle"); second.Puzzle.Rating <= first.Puzzle.Rating {
		t.Errorf("solving one of %d leads to one of %d", first.Puzzle.Rating, second.Puzzle.Rating)
	}
}

func TestAReopenedExerciseLeadsOnThroughToday(t *testing.T) {
	r := newRig(t, "617")
	r.lose(5)
	r.host.Now = r.host.Now.AddDate(0, 0, 1)
	finishAfterReload := func(task exercise.Task) exercise.Task {
		r.session.Training.Begin(task)
		r.Reopen(r.session.Training.Attempt().Task)
		r.wait()
		r.solve(task, 0)
		r.asked.next.Do()
		r.wait()
		return r.asked.task
	}
	r.openFromMenu("today-list")
	task := r.start("start")
	for _, want := range []training.Kind{training.Puzzle, training.Puzzle, training.Ending, training.OwnMistake} {
		if task = finishAfterReload(task); task.Kind != want {
			t.Fatalf("it leads to a %s, want a %s", task.Kind, want)
		}
	}
	finishAfterReload(task)
	r.Want("Only the daily is left")

	r.host.Now = r.host.Now.AddDate(0, 0, 1)
	r.openFromMenu("endings")
	if got := finishAfterReload(r.start("play-ending")); got.Kind != training.Ending {
		t.Errorf("an ending that Today has not reached leads to a %s", got.Kind)
	}
}
