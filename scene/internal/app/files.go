package app

import (
	"bytes"
	"errors"

	"milligan/internal/play"
	"milligan/rules"
	"milligan/scene/internal/input"
	"milligan/scene/internal/words"
)

// MaxFileBytes is the most of a file that is worth reading.
const MaxFileBytes = max(play.MaxImportBytes, rules.MaxTextBytes)

// ErrFileTooLarge is the Err of an input.File that is over MaxFileBytes.
var ErrFileTooLarge = errors.New("it is far larger than a game or an exported player")

func (a *App) openFile(file input.File) {
	failure := "Could not open " + file.Name + ". "
	if file.Err == nil && !play.IsExport(file.Data) {
		game, err := rules.ReadGame(bytes.NewReader(file.Data))
		a.openGame(failure, game, err)
		return
	}
	summary, err := "", file.Err
	if err == nil {
		summary, err = a.session.Import(file.Data)
	}
	if err != nil {
		a.warn(failure + words.Sentence(err.Error()))
		return
	}
	a.dialogs.Close()
	a.warn(summary)
}

// openGame opens a game that was read, or says why it could not be.
func (a *App) openGame(failure string, game rules.Game, err error) {
	if err == nil {
		err = a.session.OpenGame(game)
	}
	if err != nil {
		a.warn(failure + words.Sentence(err.Error()))
		return
	}
	a.dialogs.Close()
}
