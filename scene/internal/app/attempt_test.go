package app

import (
	"strings"
	"testing"

	"milligan/internal/coach/endings"
	"milligan/internal/measure/casual"
	"milligan/internal/record/store"
	"milligan/rules"
	"milligan/scene/internal/host/input"
)

func TestEachWaiveOfAnEndingCanBeTriedForNothing(t *testing.T) {
	r := newRig(t, "617")
	r.follow("#ending=1")
	for _, move := range endings.Make(1).Start.Legal() {
		if move.To != rules.Reserve {
			continue
		}
		r.dragMove(move)
		r.wantNotDrawn("Good")
		r.wantNotDrawn("loses")
		r.keys("b")
		if v := r.settle(); len(v.Moves) > 0 || *v.Lives != 3 {
			t.Errorf("trying %v leaves %v, and %d lives", move, v.Moves, *v.Lives)
		}
	}
}

func TestATrialOutlastsAReloadAndAnEndingIsSolvedOnlyOnceItIsOver(t *testing.T) {
	d := device{save: store.Memory{}}
	r := d.play(t, "617")
	r.follow("#ending=45028")
	reloaded := false
	for _, move := range casual.PlayFrom(endings.Make(45028).Start, 1).Moves {
		r.dragMove(move)
		if move.To == rules.Reserve && !reloaded {
			r, reloaded = d.open(t), true
			r.settle()
			r.wantDrawn("This waive is a trial")
			r.point("before-waive")
		}
		if r.View().Solved {
			break
		}
	}
	if v := r.View(); !v.Solved || len(v.Reserve) > 0 || !reloaded {
		t.Errorf("solved: %v, with %v in the reserve", v.Solved, v.Reserve)
	}
}

func TestTwoWindowsShareAnEndingsLives(t *testing.T) {
	d := device{save: store.Memory{}}
	here := d.play(t, "617")
	here.follow("#ending=12")
	there := d.open(t)
	there.settle()
	lives := 3
	loseEnding(here, func() {
		lives--
		there.receive(input.Refocus{})
		switch v := there.settle(); {
		case lives == 0 && v.Screen != "game":
			t.Errorf("once it is lost, the other window shows %q", v.Screen)
		case lives > 0 && *v.Lives != lives:
			t.Errorf("the other window has %d lives, want %d", *v.Lives, lives)
		}
	})
}

func TestEnterGoesOnFromALessonThatIsSolvedByKeys(t *testing.T) {
	r := newRig(t, "617")
	r.press("menu", "help", "lesson:3")
	r.keys("5", "w", "4", "w", "4", "r", "4", "f", "r", "f")
	if r.settle(); !strings.Contains(r.Speech(), "Lesson done") {
		t.Errorf("after %v, a screen reader does not hear that it is done", r.View().Moves)
	}
	r.lookAgain()
	if r.keys(input.Enter); r.settle().Screen != "game" {
		t.Errorf("Enter says %q", r.View().Message)
	}
}
