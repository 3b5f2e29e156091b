package screens

import (
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/exercise"
	"milligan/internal/coach/lessons"
	"milligan/rules"
	"milligan/scene/internal/ui"
)

var aPuzzle = subject{name: "puzzle", title: func() string { return "Puzzle 1" }}

// walkRig walks through the first moves of deal 617, stopping before the second and the fourth.
func walkRig(t *testing.T, technique advice.Technique) (*rig, advice.Line) {
	r, game := newRig(t, "617"), parse(t, "deal: 617\nmoves: d 4-6 d d d d")
	mark := []advice.Mark{{Place: 2, Role: advice.Key}}
	better := advice.Line{Moves: game.Moves, Payoff: 5, Steps: []advice.Step{{Index: 1, Marks: mark}, {Index: 3, Marks: mark}}}
	r.look()
	r.push(r.Stage.betterWalk(aPuzzle, game.Start, rules.Move{}, advice.Moment{Better: better, Technique: technique}))
	return r, better
}

func TestAWalkWaitsAtEachStepWithItsMoveAndItsMarks(t *testing.T) {
	r, better := walkRig(t, "")
	r.Want("What to do")
	for i, heading := range []string{"Step 1 of 2", "Step 2 of 2 · 2 moves later"} {
		r.Press("next")
		step := better.Steps[i]
		r.Want(heading)
		r.wantSaid(heading)
		if look := r.look(); len(look.Moves) != step.Index || look.Advice.Move != better.Moves[step.Index] || len(look.Advice.Marks) != 1 {
			t.Fatalf("%s is after %v, with %+v", heading, look.Moves, look.Advice)
		}
	}
	if r.Press("next"); len(r.look().Moves) != better.Payoff || r.Has("lesson") {
		t.Errorf("it ends after %v, with %s", r.look().Moves, r.Drawn())
	}
	r.WantNo("You can still win") // which this line does not prove
	if r.Press("next"); r.look().Name != "game" {
		t.Errorf("it leads to %q", r.look().Name)
	}
}

func TestAWalkEndsOnWhatItHasDoneAndOnThePartOfTheRuleThatWasMissed(t *testing.T) {
	const start = "foundations: KC KC KD KD KH 8H KS KS\n2: JH TH\n3: KH\n"
	for _, test := range []struct {
		table, played, line string
		cause               advice.Cause
		want                string
	}{
		{"1: 9H QH", "2-r", "1-r 1-f 2-f 2-f r-f 3-f", advice.LockedReserve, "Before you waive a card, look for its way back"},
		{"1: 9H\nreserve: QH", "3-4", "1-f 2-f 2-f r-f 3-f", advice.LockedReserve, "While the reserve is full"},
		{"1: 9H QH", "3-4", "1-r 1-f 2-f 2-f r-f 3-f", "", "Try a waive as soon as it uncovers a move"},
	} {
		r, game := newRig(t, "617"), parse(t, start+test.table+"\nmoves: "+test.line)
		played, _ := rules.ParseMove(test.played)
		better := advice.Line{Moves: game.Moves, Payoff: len(game.Moves) - 1, Steps: []advice.Step{{Index: 1}}}
		r.look()
		r.push(r.Stage.betterWalk(aPuzzle, game.Start, played, advice.Moment{Technique: advice.WayBack, Loss: advice.Loss{Cause: test.cause}, Better: better}))
		r.Press("next", "next")
		r.Want("The reserve is free again. You can still win from here.", test.want)
	}
}

func TestAWalkCanBeSteppedBetweenItsStops(t *testing.T) {
	r, _ := walkRig(t, "")
	r.Press("step", "step")
	r.Want("Next: ")
	r.WantNo("Step 1")
	r.Press("next")
	r.Want("Step 2 of 2")
	r.Press("step-back", "step-back")
	r.Want("Step 1 of 2")
}

func TestAWalkThatIsSteppedBackWaitsAgainAtTheStopsItHadPassed(t *testing.T) {
	r, _ := walkRig(t, "")
	r.Press("next", "next", "step-back", "next")
	r.Want("Step 2 of 2")
	r.Press("next", "step-back")
	r.WantNo("Got it")
}

func TestAWalksRuleLeadsToItsLessonAndBack(t *testing.T) {
	for _, technique := range advice.Techniques() {
		r, _ := walkRig(t, technique)
		r.Press("next", "next", "next")
		name := r.Stage.Language.Technique(technique)
		r.Want(name)
		lesson, _ := lessons.For(technique)
		if r.Press("lesson"); r.session.Training.Attempt().Name != string(lesson.ID) || r.look().Name != "lesson" {
			t.Errorf("%s leads to %+v", technique, r.session.Training.Attempt().Task)
		}
		r.Press("done")
		r.Want(name, "Got it")
	}
}

func TestALessonTakesThePlaceOfTheExerciseThatAWalkExplains(t *testing.T) {
	r := newRig(t, "617")
	r.look()
	r.Exercise(exercise.OfGame(parse(t, oneWayOut)), ui.Action{})
	r.play("1-r")
	r.push(r.Stage.betterWalk(aPuzzle, parse(t, oneWayOut).Start, rules.Move{}, advice.Moment{Technique: advice.WayBack, Better: advice.Line{Moves: parse(t, oneWayOut+"\nmoves: 2-r").Moves}}))
	if r.Press("next", "lesson", "done"); r.look().Name != "game" {
		t.Errorf("it comes back to %q, with the lesson's attempt", r.look().Name)
	}
}
