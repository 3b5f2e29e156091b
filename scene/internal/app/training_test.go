package app

import (
	"strings"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/endings"
	"milligan/internal/coach/offloop"
	"milligan/internal/coach/puzzles"
	"milligan/internal/record/store"
	"milligan/internal/record/training"
	"milligan/rules"
	"milligan/scene/internal/host/input"
)

func (r *rig) follow(link string) View {
	r.Handle(input.Link{Text: link})
	return r.settle()
}

// loseEnding makes the same losing move in ending 12, which is open, until no life is left.
func loseEnding(r *rig, afterEachMiss func()) {
	r.t.Helper()
	for _, text := range []string{"6-f", "2-f"} {
		r.dragMove(must(rules.ParseMove(text)))
	}
	for misses := 1; misses <= training.Lives; misses++ {
		r.dragMove(must(rules.ParseMove("2-4")))
		afterEachMiss()
		if misses < training.Lives {
			r.press("take-back")
		}
	}
}

func TestAnEndingIsLostWithItsThirdLife(t *testing.T) {
	r := newRig(t, "deal: 617\nmoves: d")
	if v := r.follow("#ending=12"); v.Screen != "ending" || len(v.Stock) > 0 {
		t.Fatalf("the link opens %q, with a stock of %d", v.Screen, len(v.Stock))
	}
	r.wantDrawn("Ending 12 · Hard", "3 lives")
	lives := []string{"2 lives", "1 life", "You won 0 of 1"}
	loseEnding(r, func() {
		r.wantDrawn(lives[0])
		lives = lives[1:]
	})
	r.press("next")
	r.wantDrawn("Easy", "3 lives")
	r.press("done")
	r.wantMoves("d")
}

func TestAnEndingIsWonOnceTheRestIsPlain(t *testing.T) {
	r := newRig(t, "617")
	r.follow("#ending=1")
	for _, move := range endings.Make(1).Moves {
		if !r.View().Solved {
			r.dragMove(move)
		}
	}
	r.wantDrawn("You won 1 of 1")
}

func TestAnExerciseIsResumedAfterAReloadOrBack(t *testing.T) {
	for link, move := range map[string]string{
		advice.PuzzleLink(241): puzzles.All()[240].Solution[0].String(), advice.EndingLink(2): endings.Make(2).Moves[0].String(),
	} {
		d := device{save: store.Memory{}}
		r := d.play(t, "deal: 617\nmoves: d")
		screen := r.follow(link).Screen
		r.dragMove(must(rules.ParseMove(move)))

		r = d.open(t)
		if v := r.settle(); v.Screen != screen {
			t.Errorf("%s: a reload shows %q", link, v.Screen)
		}
		r.wantMoves(move)
		r.Handle(input.Back{})
		r.wantMoves("d")
		if v := d.open(t).settle(); v.Screen != "game" {
			t.Errorf("%s: after Back, a reload shows %q", link, v.Screen)
		}
		r.follow(link)
		r.wantMoves(move)
	}
}

func TestAReviewIsResumedAtItsMove(t *testing.T) {
	d := device{save: store.Memory{}}
	r := d.play(t, "617")
	r.press("stock", "stock", "stock", "menu", "this-game", "review", "step-back")
	shown := r.View().Moves
	r = d.open(t)
	if v := r.settle(); v.Screen != "review" {
		t.Errorf("a reload shows %q", v.Screen)
	}
	r.wantMoves(strings.Join(shown, " "))
}

func TestWithNoSolverTrainingSaysSoAndLosesNothing(t *testing.T) {
	save := store.Memory{}
	r := device{save: save}.play(t, "617")
	r.follow("#ending=2")
	move := endings.Make(2).Moves[0]
	r.dragMove(move)

	revived := false
	r = device{save: save, solver: deadSolver{offloop.New(), &revived}}.open(t)
	r.settle()
	r.wantMessage("solver")
	r.see("today-list")
	r.wantMessage("solver")
	revived = true
	r.press("retry", "endings")
	r.wantMoves(move.String())
}

func TestAPuzzleThatIsGivenUpLeadsOnToAnother(t *testing.T) {
	r := newRig(t, "617")
	r.press("menu", "today-list", "puzzles", "next-puzzle")
	first := r.session.Training.Attempt().Number
	if r.press("hint", "reveal", "next"); r.session.Training.Attempt().Number == first {
		t.Errorf("puzzle %d comes again", first)
	}
	r.press("done", "close")
	r.wantDrawn("1 of 5 done")
	if rating := r.session.Training.Ratings().Now; rating.Points() >= 1200 {
		t.Errorf("the rating is %d", rating.Points())
	}
}
