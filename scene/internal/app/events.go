package app

import "milligan/scene/internal/host/input"

// takeEvent does what an event asks for.
func (a *App) takeEvent(event input.Event) {
	switch event := event.(type) {
	case input.Pointer:
		event.At = event.At.Mul(1 / a.display.zoom())
		a.follow(a.gestures.Pointer(event))
	case input.Key:
		a.noteUser(true)
		a.key(event)
	case input.Activate:
		a.noteUser(false)
		a.mode().activate(event.ID)
	case input.Wheel:
		a.mode().inUse().Scroll(event.Distance)
	case input.Back:
		a.screens.Back()
	case input.Interrupt:
		a.interrupt()
	case input.Visibility:
		a.hidden = event.Hidden
		a.interrupt()
	case input.Refocus:
		a.session.Refresh()
		a.language.Retry()
	case input.Focus:
		a.mode().inUse().Focus(event.ID, false)
	case input.Edit:
		if field := a.dialogs.Stack.Field(); field != nil {
			field.Text = ""
			field.Insert(event.Text)
		}
	case input.Language:
		a.takeLanguage(event)
	default:
		a.transfer(event)
	}
}

// noteUser notes that the player has done something, which lets sound start.
func (a *App) noteUser(keyboard bool) {
	a.dialogs.Stack.Keyboard = keyboard
	a.stage.Feedback.AllowSound()
	a.controls.mayShrink = true
}
