package app

import (
	"strings"

	"milligan/internal/record/export"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/input"
)

// MaxFileBytes is the most of a file that is worth reading.
const MaxFileBytes = max(export.MaxBytes, rules.MaxTextBytes)

// transfer takes in a game or a player that has come from outside, or the outcome of sending one.
func (a *App) transfer(event input.Event) {
	e := a.dialogs
	switch event := event.(type) {
	case input.Paste:
		a.paste(event.Text)
	case input.Link:
		e.WarnOf(dialogs.OpenLink(e, event.Text), "") // the reason says that it is about a link
	case input.File:
		if event.Err == nil {
			event.Err = dialogs.OpenFile(e, event.Data)
		}
		e.WarnOf(event.Err, e.Say(words.CouldNotOpenFile, words.Verbatim(event.Name)))
	case input.Copied:
		a.copied(event.Err)
	case input.Shared:
		e.WarnOf(event.Err, e.Say(words.CouldNotShare))
	case input.Saved:
		dialogs.FileSaved(e, event.Err)
		a.saved(event)
	}
}

func (a *App) paste(text string) {
	// A game of several lines does not belong in the field for a deal number, so it opens.
	if field := a.dialogs.Stack.Field(); field != nil && !(field.Numeric && strings.Contains(text, "\n")) {
		field.Insert(text)
		return
	}
	a.dialogs.WarnOf(dialogs.OpenText(a.dialogs, text), a.dialogs.Say(words.CouldNotOpenPaste))
}

func (a *App) copied(err error) {
	e := a.dialogs
	if err == nil {
		e.Feedback.Say(e.Say(words.Copied))
		return
	}
	e.Feedback.Offer(words.Sentences(e.Say(words.CouldNotCopy), e.Language.Reason(err)), dialogs.SaveGameAction(e))
}

func (a *App) saved(file input.Saved) {
	switch e := a.dialogs; {
	case file.Err != nil:
		e.WarnOf(file.Err, e.Say(words.CouldNotSave))
	case file.Path != "":
		e.Feedback.Say(e.Say(words.SavedAs, words.Verbatim(file.Path)))
	case !file.Shared:
		e.Feedback.Say(e.Say(words.DownloadAsked, words.Verbatim(file.Name)))
	}
}
