package app

import (
	"milligan/internal/session"
	"milligan/internal/words"
)

// notice tells the player what they should know of an event, whatever is on the screen.
func (a *App) notice(event session.Event) {
	e := a.env
	switch event := event.(type) {
	case session.PlayerChanged:
		if player := e.Session.Player(); player.ID != event.Before.ID {
			e.Feedback.Announce(e.Say(words.NowPlaying, e.Language.Player(player)))
		}
	case session.NotSaving:
		e.Feedback.Warn(e.Language.NotSaving(event.Reason))
	case session.SavingAgain:
		e.Feedback.Say(e.Say(words.SavingAgain))
	case session.Damaged:
		e.Feedback.Warn(e.Language.Damage(event.Lost))
	case session.Unreadable:
		e.Feedback.Warn(e.Say(words.SaveUnreadable))
	}
}
