package app

import (
	"milligan/internal/session"
	"milligan/internal/words"
	"milligan/scene/internal/dialogs"
)

// notice tells the player what they should know of an event, whatever is on the screen.
func (a *App) notice(event session.Event) {
	v := a.stage.Voice
	switch event := event.(type) {
	case session.PlayerChanged:
		if player := a.session.Players.Current(); player.ID != event.Before.ID {
			v.Feedback.Announce(v.Say(words.NowPlaying, v.Language.Player(player)))
		}
	case session.NotSaving:
		v.Feedback.Warn(v.Language.NotSaving(event.Reason))
	case session.SavingAgain:
		v.Feedback.Say(v.Say(words.SavingAgain))
	case session.Lost:
		a.dialogs.Open(dialogs.Loss(v.Language.SaveLoss(event.Damaged, event.Copy)))
	case session.Damaged:
		v.Feedback.Warn(v.Say(words.SaveDamaged))
	case session.Unreadable:
		v.Feedback.Warn(v.Say(words.SaveUnreadable))
	}
}
