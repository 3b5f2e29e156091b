package app

import (
	"bytes"
	"errors"

	"milligan/internal/play"
	"milligan/rules"
	"milligan/scene/internal/gesture"
	"milligan/scene/internal/input"
	"milligan/scene/internal/sound"
	"milligan/scene/internal/table"
	"milligan/scene/internal/words"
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

func (a *App) interrupt() {
	for _, g := range a.gestures.Interrupt() {
		a.gesture(g)
	}
}

// gesture gives a whole gesture to whoever its first step was on.
func (a *App) gesture(g gesture.Gesture) {
	switch g.Kind {
	case gesture.Tap, gesture.Drop:
		a.noteUser(false)
	case gesture.Press:
		if !g.Touch { // a browser counts a touch as the user's gesture only when it ends
			a.noteUser(false)
		}
		a.toolbar.Focus("", false)
		a.pointer = a.handlerAt(g)
	case gesture.Hover:
		a.toolbar.Gesture(g)
		if a.pointer = a.tableGesture; a.dialogs.Open() {
			a.pointer = a.dialogGesture
		}
	}
	a.pointer(g)
}

func (a *App) handlerAt(g gesture.Gesture) func(gesture.Gesture) {
	switch {
	case a.stopShowMe():
		return func(gesture.Gesture) {}
	case a.dialogs.Open():
		return a.dialogGesture
	case a.ending.stage != celebrating && a.toolbar.Has(g.At):
		return func(g gesture.Gesture) { a.press(a.toolbar.Gesture(g)) }
	case a.ending.active():
		return func(g gesture.Gesture) {
			if g.Kind == gesture.Tap || g.Kind == gesture.Drop {
				a.skipCelebration()
			}
		}
	}
	return a.tableGesture
}

func (a *App) dialogGesture(g gesture.Gesture) {
	if a.dialogs.Open() {
		a.press(a.dialogs.Gesture(g))
	}
}

func (a *App) tableGesture(g gesture.Gesture) { a.intend(a.table.Gesture(g, a.now)) }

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

func (a *App) paste(text string) {
	if field := a.dialogs.Field(); field != nil {
		field.Insert(text)
	} else if !a.dialogs.Open() {
		game, err := rules.ParseGame(text)
		a.openGame("Could not open what was pasted. ", game, err)
	}
}

func (a *App) copied(err error) {
	if err != nil {
		a.warn("Could not copy: " + err.Error() + ". Share can save a file instead.")
		return
	}
	a.say("Copied")
}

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
