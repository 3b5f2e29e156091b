package app

import (
	"strings"

	"milligan/rules"
)

func (a *App) paste(text string) {
	// A game of several lines cannot go in the field for a deal number, so it opens.
	if field := a.dialogs.Field(); field != nil && !(field.Numeric && strings.Contains(text, "\n")) {
		field.Insert(text)
		return
	}
	game, err := rules.ParseGame(text)
	a.openGame("Could not open what was pasted. ", game, err)
}

func (a *App) copied(err error) {
	if err != nil {
		a.warn("Could not copy: " + err.Error() + ". Share can save a file instead.")
		return
	}
	a.say("Copied")
}
