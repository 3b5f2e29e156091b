package app

import (
	"slices"
	"unicode/utf8"

	"milligan/scene/internal/host/input"
)

// Claims reports whether a key belongs to the game. A page leaves the others,
// such as Ctrl+R, Ctrl+V and F11, to the browser.
func Claims(k input.Key) bool {
	if k.Command {
		return k.Shortcut() == "z" || k.Shortcut() == "y"
	}
	return utf8.RuneCountInString(k.Name) == 1 || isArrow(k) || slices.Contains([]string{
		input.Enter, input.Escape, input.Tab, input.Backspace, input.PageUp, input.PageDown, input.Home, input.End, input.F2,
	}, k.Name)
}

// TabLeaves reports whether Tab would go past the table or its last button,
// where a page lets the focus out to the browser.
func (a *App) TabLeaves(backwards bool) bool {
	_, onCards := a.stage.Table.Cursor()
	switch {
	case a.dialogs.Stack.Open():
		return false
	case backwards:
		return onCards
	}
	return a.controls.around.AtEnd()
}

func (a *App) key(k input.Key) {
	typing := a.dialogs.Stack.Field() != nil && k.Name != input.Enter && k.Name != input.Escape
	if !typing && isLetterShortcut(k) && !a.session.Profile.Settings().LetterKeys {
		return
	}
	if !typing && (k.Repeat && !mayRepeat(k) || a.carryOver.dropsKey(k)) {
		return
	}
	a.carryOver.admit(cause{enter: pressesFocus(k)})
	if _, onCards := a.stage.Table.Cursor(); k.Name == input.Enter && !onCards && !a.mode().inUse().HasFocus() {
		a.controls.focusPrompt(a.stage)
	}
	if pages := k.Name == input.PageUp || k.Name == input.PageDown; pages && a.mode().inUse().Scrolls() && !a.controls.look.Steps {
		a.mode().inUse().Key(k)
		return
	}
	a.mode().key(k)
}

func pressesFocus(k input.Key) bool { return k.Name == input.Enter || k.Name == input.Space }

// isLetterShortcut reports whether a key is a character alone, which speech input may type by accident.
func isLetterShortcut(k input.Key) bool {
	return !k.Command && k.Name != input.Space && utf8.RuneCountInString(k.Name) == 1
}

// mayRepeat reports whether holding a key down should do it again. A deal or a move never does.
func mayRepeat(k input.Key) bool {
	return isArrow(k) || isUndo(k) || slices.Contains([]string{"y", "z", input.Tab, input.PageUp, input.PageDown}, k.Shortcut())
}

func isArrow(k input.Key) bool {
	return slices.Contains([]string{input.ArrowLeft, input.ArrowRight, input.ArrowUp, input.ArrowDown}, k.Name)
}

func isUndo(k input.Key) bool {
	return !k.Shift && (k.Command && k.Shortcut() == "z" || !k.Command && k.Shortcut() == "u")
}
