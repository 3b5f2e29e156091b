package app

import (
	"milligan/rules"
	"milligan/scene/internal/dialogs"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/sound"
	"milligan/scene/internal/screens"
	"milligan/scene/internal/table"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/gesture"
)

// tableMode gives input to the cards and the controls around them, on behalf of
// whichever screen has the table: the game, a replay or an exercise.
type tableMode struct {
	stage    *screens.Stage
	dialogs  *dialogs.Env
	screens  *screens.Navigator
	controls *ui.Controls
}

func (m tableMode) inUse() *ui.Controls { return m.controls }

func (m tableMode) pointerAt(g gesture.Gesture) func(gesture.Gesture) {
	m.controls.Focus("", false)
	if m.controls.Has(g.At) {
		return func(g gesture.Gesture) { m.press(m.controls.Gesture(g)) }
	}
	return func(g gesture.Gesture) { m.carryOut(m.stage.Table.Gesture(g, m.stage.Now)) }
}

// press carries out a control's action, if there is one. The table is cleared for what comes of it.
func (m tableMode) press(do func()) {
	if do != nil {
		m.stage.Feedback.Sound(sound.Tap)
		m.stage.Table.Release(m.stage.Now)
		do()
	}
}

// A holdWatcher is a screen that wants to know when a card has shown its ways out.
type holdWatcher interface{ Held(rules.Card) }

// carryOut does what an input at the cards has asked for.
func (m tableMode) carryOut(intent table.Intent) {
	s := m.stage
	if intent.Move != nil || intent.SendHome {
		intent.Refusal = m.screens.Current().Play(intent)
	}
	if intent.Refusal != nil {
		s.Feedback.Sound(sound.Refuse)
		s.Report(intent.Refusal)
	} else if intent.Picked {
		s.Feedback.Sound(sound.Pick)
	}
	if watcher, ok := m.screens.Current().(holdWatcher); ok && intent.Held != 0 {
		watcher.Held(intent.Held)
	}
	s.Feedback.Say(intent.Note)
	s.Feedback.Announce(intent.Reading)
}

func (m tableMode) activate(id string) {
	for _, at := range rules.Places() {
		if id == placeID(at) {
			m.carryOut(m.stage.Table.Choose(at, m.stage.Now))
		}
	}
	m.press(m.controls.Action(id))
}

func (m tableMode) key(k input.Key) {
	// A button that has just become unusable keeps these keys, or a repeated Enter would move a card.
	forButton := m.controls.HasFocus() && (k.Name == input.Enter || k.Name == input.Space)
	switch do := m.shortcut(k); {
	case forButton:
		m.press(m.controls.Key(k))
	case k.Name == input.Escape && m.stage.Table.CanRelease():
		m.stage.Table.Release(m.stage.Now)
	case do != nil:
		m.stage.Table.Release(m.stage.Now)
		do()
	case k.Command:
	case m.controls.HasFocus() && isArrow(k):
		m.controls.Key(k)
	default:
		m.keyAtCards(k)
	}
}

func (m tableMode) keyAtCards(k input.Key) {
	intent, used := m.stage.Table.Key(k.Shortcut(), m.stage.Now)
	if used {
		m.controls.Focus("", false)
		m.carryOut(intent)
	}
}

// shortcut returns what a key does wherever the focus is, or nil. Most press a
// button, and so do nothing on a screen that lacks it.
func (m tableMode) shortcut(k input.Key) func() {
	if do := m.screens.Current().Shortcut(k); do != nil {
		return do
	}
	switch name := k.Shortcut(); {
	case isUndo(k):
		return m.button("undo", "step-back")
	case name == "y", name == "z" && k.Command:
		return m.button("redo", "step")
	case k.Command:
		return nil
	case name == "h":
		return m.button("hint")
	case name == "b":
		return m.button("before-waive")
	case name == "m":
		return m.button("menu")
	case name == "?":
		return func() { m.dialogs.Open(dialogs.Keys) }
	case name == input.Escape:
		return m.button("done", "close", "menu")
	case name == input.Tab:
		return func() { m.tab(k.Shift) }
	}
	return nil
}

// button returns what the first usable button of those names does. With none, the key does nothing.
func (m tableMode) button(ids ...string) func() {
	for _, id := range ids {
		if do := m.controls.Action(id); do != nil {
			return do
		}
	}
	return func() {}
}

// tab goes round the cards and the controls.
func (m tableMode) tab(backwards bool) {
	if _, onCards := m.stage.Table.Cursor(); onCards || m.controls.HasFocus() {
		m.controls.Step(backwards)
	}
	if m.controls.HasFocus() {
		m.stage.Table.Blur(m.stage.Now)
		return
	}
	m.carryOut(m.stage.Table.Focus())
}
