package dialogs

import (
	"milligan/internal/coach/advice"
	"milligan/internal/coach/advisor"
	"milligan/internal/coach/exercise"
	"milligan/internal/record/game"
	"milligan/internal/record/library"
	"milligan/internal/record/stats"
	"milligan/internal/record/training"
	"milligan/rules"
	"milligan/scene/internal/ui"
)

// What dialogs use of the rest of the program. The session's parts and its advisor are the first seven.
type (
	// Table is the game on the table.
	Table interface {
		Game() game.Game
		UndoDeal() bool
		Restart() bool
	}

	// Games is the player's games, and the ways to put one on the table.
	Games interface {
		Catalog() *library.Catalog
		NewDeal()
		OpenGame(rules.Game) error
		Practise(rules.Game) error
		OpenDaily(stats.Date) error
		Resume(id string) error
		ResumeLine(id string, n int) error
		Replay(id string) error
	}

	// Players is the people who play on this device.
	Players interface {
		Current() library.Player
		All() []library.Player
		HasPlayed() bool
		FreeName(name string) (string, error)
		Create(name string) error
		LogIn(id string) error
		LogOut()
		Rename(id, name string) error
		Delete(id string) error
		Join(keep, other string) error
		Export() (fileName string, data []byte, err error)
		ConfirmExport()
		Results() (fileName string, data []byte)
		Preview(library.File) library.Preview
		Resets(library.File, ...library.Player) bool
		Import(f library.File, addTo string) (library.Imported, error)
	}

	// Profile is the player's settings and progress.
	Profile interface {
		Settings() library.Settings
		ChangeSettings(func(*library.Settings))
		Progress() library.Progress
		ResetStatistics()
	}

	// Training is what the player has done to get better.
	Training interface {
		Log() training.Log
		Study()
		Studying() (left int, err error)
		Plan() advisor.State[training.Plan]
		Ratings() training.Ratings
		Losses() training.Losses
	}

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
		// Review takes the id of a game in My games, or none for someone else's.
		Review(game rules.Game, title, id string)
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
