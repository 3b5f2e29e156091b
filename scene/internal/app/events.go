package app

import "milligan/scene/internal/input"

// Handle takes in one event. Whatever it asks for has happened when Handle
// returns, however much is still moving.
func (a *App) Handle(event input.Event) {
	e := a.env
	a.moving = true // until the next Update has looked
	if _, isLanguage := event.(input.Language); a.language.awaited && !isLanguage {
		a.language.held = append(a.language.held, event)
		return
	}
	switch event := event.(type) {
	case input.Pointer:
		event.At = event.At.Mul(1 / a.display.zoom())
		a.point(event)
	case input.Key:
		a.noteUser(true)
		a.key(event)
	case input.Activate:
		a.noteUser(false)
		a.mode().activate(event.ID)
	case input.Wheel:
		a.mode().panel().Scroll(event.Distance)
	case input.Back:
		a.screens.Back()
	case input.Interrupt:
		a.interrupt()
	case input.Visibility:
		a.hidden = event.Hidden
		a.interrupt()
	case input.Refocus:
		e.Session.Refresh()
		a.language.retry()
	case input.Focus:
		a.mode().panel().Focus(event.ID, false)
	case input.Edit:
		if field := e.Stack.Field(); field != nil {
			field.Text = ""
			field.Insert(event.Text)
		}
	case input.Language:
		a.takeLanguage(event)
	default:
		a.transfer(event)
	}
	a.catchUp()
}

// noteUser notes that the player has done something, which lets sound start.
func (a *App) noteUser(keyboard bool) {
	a.env.Stack.UseKeyboard(keyboard)
	a.env.Feedback.AllowSound()
	a.controls.mayShrink = true
}
