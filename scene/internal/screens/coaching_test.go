package screens

import (
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/record/library"
)

func TestAHintShowsItsMoveAndThenItsPlanUntilThePositionChanges(t *testing.T) {
	r := newRig(t, "foundations: KC KC KD KD KH 8H KS KS\n1: 9H QH\n2: JH TH\n3: KH")
	r.Press("hint")
	r.Want("so that the 9 of Hearts can go home", "Plan")
	r.wantSaid("Queen of Hearts from pile 1")
	move := r.look().Advice.Plan
	r.Press("hint")
	if plan := r.look().Advice.Plan; len(move) != 1 || len(plan) != 2 {
		t.Errorf("it marks %v, and then %v", move, plan)
	}
	r.play("2-r")
	r.WantNo("Uncovers")
}

func TestNoPeekingTakesAwayAHintThatPeeked(t *testing.T) {
	r := newRig(t, "617")
	r.Press("hint")
	peeked := r.look().Advice.Plan
	r.session.Profile.ChangeSettings(func(s *library.Settings) { s.NoPeeking = true })
	if left := r.look().Advice.Plan; len(peeked) == 0 || len(left) > 0 {
		t.Errorf("the hint was %v, and is now %v", peeked, left)
	}
}

func TestAHintInALostEndingSaysWhyAndOffersTheWayBack(t *testing.T) {
	r := newRig(t, oneWayOut, "1-r")
	r.Press("hint")
	r.Want("cannot be won", "The 10 of Hearts can never leave the reserve")
	r.wantMarked(advice.Trapped, "TH")
	r.Press("review")
	r.Want("Move 1 lost the game")
}

func TestAHintIsSaidInTheLanguageOfTheMoment(t *testing.T) {
	r := newRig(t, "617")
	r.Press("hint")
	english := r.look().Panel.Text
	r.Stage.Language = speak(t, "de")
	if german := r.look().Panel.Text; english == "" || german == "" || german == english {
		t.Errorf("it said %q, and says %q", english, german)
	}
}

func TestAHintIsCountedWithTheFramesInputAndNotAfter(t *testing.T) {
	r := newRig(t, "617", "d")
	hints := func() int { return r.session.Table.Game().Record().Hints() }
	r.Press("hint")
	for r.game.coaching.searching() {
		<-r.woken
		r.session.Update()
	}
	r.Update()
	early := hints()
	if r.TakeAnswers(); early != 0 || hints() != 1 {
		t.Errorf("%d hints are counted in showing what has happened, and then %d", early, hints())
	}
}
