package app

import (
	"milligan/rules"
	"milligan/scene/internal/input"
	"milligan/scene/internal/sound"
	"milligan/scene/internal/table"
)

// Handle takes in one event. Whatever it asks for has happened when Handle
// returns, however much is still moving.
func (a *App) Handle(event input.Event) {
	a.moving = true // until the next Update has looked
	switch e := event.(type) {
	case input.Pointer:
		e.At = e.At.Mul(1 / a.zoom)
		for _, g := range a.gestures.Pointer(e) {
			a.gesture(g)
		}
	case input.Key:
		a.noteUser(true)
		a.key(e)
	case input.Activate:
		a.noteUser(false)
		a.activate(e.ID)
	case input.Wheel:
		if a.dialogs.Open() {
			_, panel := a.dialogs.Top()
			panel.Scroll(e.Distance)
		}
	case input.Interrupt:
		a.interrupt()
	case input.Visibility:
		a.hidden = e.Hidden
		a.interrupt()
	case input.Focus:
		a.panel().Focus(e.ID, false)
	case input.Edit:
		if field := a.dialogs.Field(); field != nil {
			field.Text = ""
			field.Insert(e.Text)
		}
	case input.Paste:
		a.paste(e.Text)
	case input.Copied:
		a.copied(e.Err)
	case input.File:
		a.openFile(e)
	case input.Link:
		game, err := rules.ParseLink(e.Text)
		a.openGame("Could not open the link. ", game, err)
	}
	a.sync()
}

// noteUser notes that the player has done something, which lets sound start.
func (a *App) noteUser(keyboard bool) {
	a.dialogs.UseKeyboard(keyboard)
	if !a.sounding && !a.session.Settings().Muted {
		a.sounding = true
		a.speaker.Start()
	}
}

// press carries out a control's action, if there is one.
func (a *App) press(do func()) {
	if do != nil {
		a.play(sound.Tap)
		do()
	}
}

// intend carries out what an input at the table asked for.
func (a *App) intend(intent table.Intent) {
	if intent.Move != nil {
		intent.Refusal = a.session.Play(*intent.Move)
		a.sync()
	}
	switch {
	case intent.Refusal != nil:
		a.play(sound.Refuse)
		a.say(intent.Refusal.Error())
	case intent.Clicked && intent.Move.To == rules.Reserve && !a.session.Game().Won():
		a.say("Waived to the reserve. Undo takes it back.")
		a.toast.aboutUndo = true
	case intent.Picked:
		a.play(sound.Pick)
	}
	a.say(intent.Note)
	a.announce(intent.Reading)
}

// activate presses a control, or chooses a place on the table, by its name.
func (a *App) activate(id string) {
	if a.dialogs.Open() {
		_, panel := a.dialogs.Top()
		a.press(panel.Action(id))
		return
	}
	if a.stopShowMe() {
		return
	}
	for at := range rules.Stock + 1 {
		if id == placeID(at) {
			a.intend(a.table.Choose(at, a.now))
		}
	}
	a.press(a.toolbar.Action(id))
}
