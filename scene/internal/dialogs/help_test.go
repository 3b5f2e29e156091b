package dialogs

import (
	"testing"

	"milligan/internal/coach/lessons"
)

func TestHowToPlayHasTheRulesTheMethodAndTheAdvice(t *testing.T) {
	r := newRig(t, "617")
	r.Open(howToPlay)
	r.Want("Only a King starts an empty pile", "treat a waive as a trial", "undo the waive and try another", "simulated",
		"just before a deal is not wasted", "Make every move that you want before you deal",
		"Move stray cards off a pile while they are few", "Waive what lies on a card that you need, and then free the reserve again")
	if r.Press("technique:way-back"); r.Stack.Top().Name != "technique" {
		t.Errorf("a technique opens %q", r.Stack.Top().Name)
	}
}

func TestEachLessonOnTheRulesLeadsToTheNext(t *testing.T) {
	r := newRig(t, "617")
	r.Open(howToPlay)
	r.Press("lesson:0")
	for _, want := range []lessons.ID{lessons.Runs, lessons.Spaces, lessons.Waiving, lessons.Holding} {
		if got := r.asked.task.Lesson.ID; got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
		r.asked.next.Do()
	}
}
