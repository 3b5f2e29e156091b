package screens

import (
	"milligan/internal/coach/exercise"
	"milligan/internal/record/training"
	"milligan/scene/internal/dialogs"
)

// openTask names what is open beside the game, for a reload to resume. It is zero for
// nothing, and for an exercise that is over.
func (n *Navigator) openTask() (task training.Task, series training.Series) {
	for _, l := range n.over {
		switch screen := l.screen.(type) {
		case *reviewScreen:
			task = training.Task{Kind: training.Review, Name: screen.record.ID, Number: screen.at}
		case *exerciseScreen:
			switch {
			case screen.Kind == training.Try:
				task.Kind = training.Try
			case task.Kind != training.Review && !screen.Over(): // A review offers its question or its lesson again.
				task, series = n.session.Training.Attempt().Task, screen.Series
			}
		}
	}
	return task, series
}

// resume opens again what openTask named.
func (n *Navigator) resume(open training.Open) {
	if open.Kind != training.Review && open.Kind != training.Try {
		dialogs.Course{Env: n.Env}.Reopen(open.Task, open.Series)
		return
	}
	loaded, err := n.session.Games.Catalog().Load(open.Name)
	if err != nil {
		return // Someone else's game is not kept.
	}
	game := loaded.WholeLine()
	n.Review(loaded)
	review := n.Current().(*reviewScreen)
	review.at, review.playerMoved = min(open.Number, len(game.Moves)), true
	if open.Kind == training.Try {
		n.push(n.newExercise(exercise.OfGame(game.UpTo(review.at)), n.Stage.comeBack()))
	}
}
