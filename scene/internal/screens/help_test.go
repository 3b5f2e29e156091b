package screens

import (
	"testing"

	"milligan/internal/coach/exercise"
	"milligan/internal/record/stats"
	"milligan/scene/internal/ui"
)

func TestEveryAnswerAboutThePlayersGameMakesAWinHelped(t *testing.T) {
	for name, ask := range map[string]func(*rig){
		"Hint":     func(r *rig) { r.Press("hint") },
		"Show me":  func(r *rig) { r.game.coaching.askWin() },
		"a review": (*rig).review,
		"a move tried": func(r *rig) {
			r.Exercise(exercise.OfGame(r.session.Table.Game().Played()), ui.Action{})
			r.play("d")
		},
	} {
		r := newRig(t, "617", "d")
		r.look()
		before := r.session.Table.Game().Mark()
		ask(r)
		r.look()
		if after := r.session.Table.Game().Mark(); before != stats.Clean || after != stats.Helped {
			t.Errorf("%s takes the mark from %v to %v", name, before, after)
		}
	}
}

func TestAPuzzleIsNoHelpWithThePlayersGame(t *testing.T) {
	r := newRig(t, "617", "d")
	r.Exercise(exercise.OfGame(parse(t, oneWayOut)), ui.Action{})
	r.Press("hint")
	r.play("2-r")
	r.Press("done")
	if game := r.session.Table.Game(); game.Mark() != stats.Clean || game.MoveCount() != 1 || r.look().Name != "game" {
		t.Errorf("the game is %+v", game.Record())
	}
}
