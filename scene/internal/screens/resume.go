package screens

import (
	"milligan/internal/record/training"
)

// openTask names what is open beside the game, for a reload to resume. It is zero for nothing.
func (n *Navigator) openTask() (task training.Task) {
	for _, l := range n.over {
		switch screen := l.screen.(type) {
		case *reviewScreen:
			task = training.Task{Kind: training.Review, Name: screen.own.id, Number: screen.at}
		case *exerciseScreen:
			if screen.Kind == training.Try {
				task.Kind = training.Try
			} else if task.Kind != training.Review { // which would offer its question or its lesson again
				task = n.session.Training.Attempt().Task
			}
		}
	}
	return task
}

// resume opens again what openTask named.
func (n *Navigator) resume(task training.Task) {
	if task.Kind != training.Review && task.Kind != training.Try {
		n.Env.Reopen(task)
		return
	}
	loaded, err := n.session.Games.Catalog().Load(task.Name)
	if err != nil {
		return // Someone else's game is not kept.
	}
	game := loaded.WholeLine()
	n.Review(game, n.Stage.Language.GradedGame(loaded.Record()), task.Name)
	review := n.Current().(*reviewScreen)
	review.at, review.playerMoved = min(task.Number, len(game.Moves)), true
	if task.Kind == training.Try {
		n.push(review.newTry())
	}
}
