package screens

import (
	"slices"
	"strings"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/exercise"
	"milligan/internal/coach/lessons"
	"milligan/internal/record/training"
	"milligan/rules"
	"milligan/scene/internal/host/platform/platformtest"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
)

// asPuzzle makes a puzzle of a technique's lesson. In KeepBase's, 4-f loses and 5-4 5-f r-f solves.
func asPuzzle(technique advice.Technique) exercise.Task {
	l, _ := lessons.For(technique)
	return exercise.OfPuzzle(advice.Puzzle{Number: 7, Start: l.Start, Trap: l.Trap, Solution: l.Solution, Techniques: []advice.Technique{technique}})
}

func asEnding(technique advice.Technique) exercise.Task {
	return exercise.OfEnding(4, asPuzzle(technique).Puzzle.Start)
}

func newExerciseRig(t *testing.T, task exercise.Task) *rig {
	r := newRig(t, "617")
	r.look()
	r.Exercise(task, ui.Action{})
	return r
}

func TestOfTwoQuickMovesTheFirstThatLosesIsBlamed(t *testing.T) {
	r := newExerciseRig(t, asPuzzle(advice.KeepBase))
	for _, text := range []string{"4-f", "3-1"} {
		move, _ := rules.ParseMove(text)
		if err := r.Current().Play(table.Intent{Move: &move}); err != nil {
			t.Fatal(err)
		}
	}
	r.Want("An earlier move loses")
	if r.Press("take-back"); len(r.look().Moves) != 0 {
		t.Errorf("taking it back leaves %v", r.look().Moves)
	}
}

func TestATrialThatRunsOutOfMovesShowsWhyAndTheWayBack(t *testing.T) {
	for _, back := range []string{"before-waive", "take-back"} {
		r := newExerciseRig(t, asEnding(advice.WayBack))
		r.play("5-r")
		r.Want("This waive is a trial", "Undo waive", "3 lives")
		r.play("5-f", "5-f")
		r.Want("Out of moves", "cost you nothing")
		if r.wantSaid("Out of moves"); len(r.look().Advice.Marks) == 0 {
			t.Error("no card is marked")
		}
		r.Press(back)
		if look := r.look(); len(look.Moves) > 0 || *look.Lives != 3 || r.Has("before-waive") {
			t.Errorf("%s leaves %v, and %d lives", back, look.Moves, *look.Lives)
		}
	}
}

func TestAWrongMoveInAnEndingIsToldWhyAndWhatToDo(t *testing.T) {
	r := newExerciseRig(t, asEnding(advice.KeepBase))
	r.play("4-f")
	r.Want("That move loses", "2 lives")
	r.Press("better")
	r.Want("What to do", "Queen of Spades")
	r.Press("done", "take-back")
	if a := r.session.Training.Attempt(); a.Misses != 1 || a.Hints != 0 {
		t.Errorf("one wrong move makes it %+v", a)
	}
}

func TestAScreenReaderHearsPraiseWithoutTheTaskAgain(t *testing.T) {
	r := newExerciseRig(t, asEnding(advice.KeepBase))
	r.wantSaid("This can be won")
	r.play("5-4")
	r.look()
	if said := r.Stage.Feedback.TakeSpeech(); !strings.Contains(said, "Good") || strings.Contains(said, "This can be won") {
		t.Errorf("it hears %q", said)
	}
}

func TestAnEndingGoesOnAfterAHintAndCanThenBeGivenUp(t *testing.T) {
	r := newExerciseRig(t, asEnding(advice.KeepBase))
	r.WantNo("Give up")
	r.Press("hint")
	if r.Want("Give up", "3 lives"); r.session.Training.Attempt().Failed() {
		t.Error("a hint loses it")
	}
	r.Press("reveal")
	if r.Want("The solution"); !r.session.Training.Attempt().Failed() {
		t.Error("giving up does not lose it")
	}
}

func TestAPuzzleGivesItsSolutionOnlyWhenAsked(t *testing.T) {
	task := asPuzzle(advice.KeepBase)
	r := newExerciseRig(t, task)
	if r.play("4-f"); r.Has("better") || len(r.look().Advice.Plan) > 0 {
		t.Error("a wrong move gives the solution away")
	}
	r.Press("reveal")
	for _, move := range task.Puzzle.Solution {
		if r.Want("The solution"); !slices.Equal(r.look().Advice.Plan, []rules.Move{move}) {
			t.Fatalf("it shows %v, want %v", r.look().Advice.Plan, move)
		}
		r.Press("step")
	}
	if a := r.session.Training.Attempt(); !a.GivenUp || a.Solved || r.look().Solved {
		t.Errorf("the attempt is %+v", a)
	}
}

func TestASolvedPuzzleWaitsToBeFinishedAndLeadsToItsLesson(t *testing.T) {
	task := asPuzzle(advice.KeepBase)
	task.Series = training.Series{Step: 2, Steps: 5}
	r := newExerciseRig(t, task)
	name := r.Stage.Language.Technique(advice.KeepBase)
	r.WantNo(name)
	r.play("5-4", "5-f", "r-f")
	if r.Want("Solved!", name, "2 of 5 · 3 moves"); r.look().Position.Won() || !r.look().Panel.Prompt {
		t.Error("it does not wait for the player")
	}
	r.play("2-f")
	if r.Press("finish"); !r.look().Position.Won() || r.Has("finish") {
		t.Errorf("finishing leaves\n%v", r.look().Position)
	}
	r.Press("lesson")
	r.Want(name, "Find the move")
	if open := r.session.Training.Opened(); open.Kind != training.Lesson || open.Series != task.Series {
		t.Errorf("a reload would open %+v", open)
	}
}

func TestHintsFollowThePuzzlesOwnSolutionAndFailTheAttempt(t *testing.T) {
	task := asPuzzle(advice.MakeSpace)
	r := newExerciseRig(t, task)
	for range task.Puzzle.Solution {
		r.Press("hint", "hint")
		r.play(r.look().Advice.Plan[0].String())
	}
	if a := r.session.Training.Attempt(); !slices.Equal(r.look().Moves, task.Puzzle.Solution) || a.Hints != len(task.Puzzle.Solution) || !a.Failed() {
		t.Errorf("hints play %v, and the attempt is %+v", r.look().Moves, a)
	}
}

func TestAPuzzleIsSharedAndLookingAtItSavesNoAttempt(t *testing.T) {
	r := newExerciseRig(t, asPuzzle(advice.KeepBase))
	host := r.Env.Host.(*platformtest.Host)
	host.Page = "https://example.org/"
	if r.Press("share"); host.Clipboard != "https://example.org/#puzzle=7" {
		t.Errorf("%q is shared", host.Clipboard)
	}
	if log := r.session.Training.Log(); len(log.Attempts) > 0 || r.session.Training.Opened().Number != 7 {
		t.Errorf("the log is %+v", log)
	}
}

func TestAnExerciseIsKeptOpenWithItsSeriesUntilItIsOver(t *testing.T) {
	task := asPuzzle(advice.KeepBase)
	task.Series = training.Series{Name: "unit", Theme: string(advice.KeepBase)}
	r := newExerciseRig(t, task)
	if r.play("5-4", "5-f"); r.session.Training.Opened().Series != task.Series {
		t.Errorf("%+v is open", r.session.Training.Opened())
	}
	r.play("r-f")
	if r.look(); r.session.Training.Opened().Kind != "" {
		t.Errorf("once it is solved, %+v is open", r.session.Training.Opened())
	}
}

func TestOpeningAMistakeIsHelpWithItsGame(t *testing.T) {
	r := newRig(t, "617", "d")
	task, _ := exercise.OfMistake(training.Mistake{Position: oneWayOut}, r.session.Table.Game().Played())
	r.Exercise(task, ui.Action{})
	if r.look(); !r.session.Table.Game().Record().Helped {
		t.Error("the game is not marked as helped")
	}
}
