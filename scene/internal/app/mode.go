package app

import (
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/gesture"
)

// A mode takes all input, by whatever route it comes: pointer, key or screen reader.
type mode interface {
	// pointerAt returns what takes a whole gesture that begins with this press.
	pointerAt(press gesture.Gesture) func(gesture.Gesture)
	key(input.Key)
	// activate presses a control, or chooses a place on the table, by its name.
	activate(id string)
	// inUse returns the controls that can be used.
	inUse() *ui.Controls
}

// mode returns the one that is on the screen.
func (a *App) mode() mode {
	table := tableMode{a.stage, a.dialogs, a.screens, &a.controls.around}
	switch {
	case a.dialogs.Stack.Open():
		return dialogMode{a.dialogs.Stack, table}
	case a.screens.Celebration().Running():
		return celebrationMode{table}
	}
	return table
}

// dialogMode gives input to the dialog that is open.
type dialogMode struct {
	stack   *ui.Stack
	beneath tableMode
}

func (m dialogMode) inUse() *ui.Controls { return m.stack.Controls() }

func (m dialogMode) pointerAt(gesture.Gesture) func(gesture.Gesture) {
	return func(g gesture.Gesture) { m.beneath.press(m.stack.Gesture(g)) }
}

func (m dialogMode) key(k input.Key) {
	if isUndo(k) && m.stack.Top().Outcome {
		m.beneath.key(k)
		return
	}
	m.beneath.press(m.stack.Key(k))
}

func (m dialogMode) activate(id string) { m.beneath.press(m.stack.Controls().Action(id)) }

// celebrationMode lets any input skip a win's celebration, apart from Undo and,
// until the dance hides them, the buttons.
type celebrationMode struct{ tableMode }

func (m celebrationMode) skip() { m.screens.Celebration().Skip(m.stage.Now) }

func (m celebrationMode) pointerAt(g gesture.Gesture) func(gesture.Gesture) {
	if _, dancing := m.screens.Celebration().Dancing(m.stage.Now); !dancing && m.controls.Has(g.At) {
		return m.tableMode.pointerAt(g)
	}
	return func(g gesture.Gesture) {
		if g.Kind == gesture.Tap || g.Kind == gesture.Drop {
			m.skip()
		}
	}
}

func (m celebrationMode) key(k input.Key) {
	if isUndo(k) {
		m.tableMode.key(k)
		return
	}
	m.skip()
}

func (m celebrationMode) activate(id string) {
	if m.controls.Action(id) != nil {
		m.tableMode.activate(id)
		return
	}
	m.skip()
}
