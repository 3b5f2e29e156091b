package app

import (
	"milligan/scene/internal/gesture"
	"milligan/scene/internal/input"
	"milligan/scene/internal/screens"
	"milligan/scene/internal/sound"
	"milligan/scene/internal/ui"
)

// A mode takes all input, by whatever route it comes: pointer, key or screen reader.
type mode interface {
	// pointerAt returns what takes a whole gesture that begins with this press.
	pointerAt(press gesture.Gesture) func(gesture.Gesture)
	key(input.Key)
	// activate presses a control, or chooses a place on the table, by its name.
	activate(id string)
	// panel returns the controls that can be used.
	panel() *ui.Panel
}

// mode returns the one that is on the screen.
func (a *App) mode() mode {
	table := tableMode{a.env, a.screens, &a.controls.panel}
	switch {
	case a.env.Stack.Open():
		return dialogMode{a.env, table}
	case a.screens.Celebration().Running():
		return celebrationMode{table}
	}
	return table
}

// press carries out a control's action, if there is one.
func press(e *screens.Env, do func()) {
	if do != nil {
		e.Feedback.Sound(sound.Tap)
		do()
	}
}

// dialogMode gives input to the dialog that is open.
type dialogMode struct {
	env     *screens.Env
	beneath tableMode
}

func (m dialogMode) panel() *ui.Panel { return m.env.Stack.Panel() }

func (m dialogMode) pointerAt(g gesture.Gesture) func(gesture.Gesture) {
	if stack := m.env.Stack; !stack.Modal() && !stack.Box().Has(g.At) {
		return m.beneath.pointerAt(g)
	}
	return func(g gesture.Gesture) { press(m.env, m.env.Stack.Gesture(g)) }
}

func (m dialogMode) key(k input.Key) {
	dialog := m.env.Stack.Top()
	forTable := !worksAControl(k) || m.env.Table.CanRelease()
	if isUndo(k) && dialog.Ending || dialog.Docked && forTable {
		m.beneath.key(k)
		return
	}
	press(m.env, m.env.Stack.Key(k))
}

func (m dialogMode) activate(id string) {
	do := m.panel().Action(id)
	if do == nil && !m.env.Stack.Modal() {
		m.beneath.activate(id)
	}
	press(m.env, do)
}

// celebrationMode lets any input skip a win's celebration, apart from Undo and,
// until the dance hides them, the buttons.
type celebrationMode struct{ tableMode }

func (m celebrationMode) skip() { m.screens.Celebration().Skip(m.env.Now) }

func (m celebrationMode) pointerAt(g gesture.Gesture) func(gesture.Gesture) {
	if _, dancing := m.screens.Celebration().Dancing(m.env.Now); !dancing && m.controls.Has(g.At) {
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
