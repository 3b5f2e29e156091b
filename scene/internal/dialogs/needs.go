package dialogs

import (
	"milligan/internal/coach/advice"
	"milligan/internal/coach/advisor"
	"milligan/internal/coach/exercise"
	"milligan/internal/record/game"
	"milligan/internal/record/stats"
	"milligan/rules"
	"milligan/scene/internal/ui"
)

// What dialogs use of the program, besides the session's parts.
type (
	// Device is the date, and the state of the save.
	Device interface {
		Today() stats.Date
		SaveProblem() error
		Loading() bool
	}

	// Coach answers the questions that are no help with a game.
	Coach interface {
		Puzzle(number int) *advisor.Job[advice.Puzzle]
		Ending(number int) *advisor.Job[rules.Position]
	}

	// Screens puts the table to other uses than play. Dialogs that are open make
	// way for them, and come back afterwards.
	Screens interface {
		// Review reviews a game of the player's, and ReviewShared someone else's.
		Review(own game.Game)
		ReviewShared(line rules.Game)
		// Play goes back to the player's game.
		Play()
		// Exercise takes the way to the task after this one, if there is any.
		Exercise(task exercise.Task, next ui.Action)
	}

	// Translation is the fetching of the language that the settings ask for.
	Translation interface {
		Failed() bool
		Retry()
	}
)
