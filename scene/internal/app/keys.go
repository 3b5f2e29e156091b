package app

import (
	"slices"
	"strings"
	"unicode/utf8"

	"milligan/scene/internal/input"
)

// Claims reports whether a key belongs to the game. A page leaves the others,
// such as Ctrl+R, Ctrl+V and F11, to the browser.
func Claims(k input.Key) bool {
	if k.Command {
		return strings.EqualFold(k.Name, "z") || strings.EqualFold(k.Name, "y")
	}
	return utf8.RuneCountInString(k.Name) == 1 || slices.Contains([]string{
		input.Enter, input.Escape, input.Tab, input.Backspace, input.PageUp, input.PageDown,
		input.ArrowLeft, input.ArrowRight, input.ArrowUp, input.ArrowDown,
	}, k.Name)
}

// TabLeaves reports whether Tab would go past the table or its last button,
// where a page lets the focus out to the browser.
func (a *App) TabLeaves(backwards bool) bool {
	if _, onTable := a.table.Cursor(); backwards || a.dialogs.Open() {
		return onTable && !a.dialogs.Open()
	}
	return a.toolbar.AtEnd()
}

func (a *App) key(k input.Key) {
	shortcut := a.shortcut(k)
	switch {
	case a.stopShowMe():
	case a.dialogs.Open():
		if dialog, _ := a.dialogs.Top(); isUndo(k) && dialog.Ending {
			a.dialogs.Close()
			shortcut()
			return
		}
		a.press(a.dialogs.Key(k))
	case a.celebrating() && !isUndo(k):
		a.skipCelebration()
	case shortcut != nil:
		shortcut()
	case !k.Command:
		a.focusKey(k)
	}
}

func isUndo(k input.Key) bool {
	return !k.Shift && (k.Command && strings.EqualFold(k.Name, "z") || !k.Command && strings.EqualFold(k.Name, "u"))
}

// shortcut returns what a key does wherever the focus is, or nil.
func (a *App) shortcut(k input.Key) func() {
	name := strings.ToLower(k.Name)
	switch {
	case isUndo(k):
		return a.undo
	case name == "y", name == "z" && k.Command:
		return a.redo
	case k.Command:
		return nil
	}
	return map[string]func(){
		"u":      func() { a.session.UndoDeal() }, // with Shift
		"h":      a.hint,
		"m":      a.openMenu,
		"?":      func() { a.leaveTable(); a.dialogs.Shortcuts() },
		"escape": a.escape,
		"tab":    func() { a.tab(k.Shift) },
	}[name]
}

func (a *App) escape() {
	if _, searching := a.session.Searching(); searching {
		a.session.CancelSearch()
	} else if a.table.CanRelease() {
		a.table.Release(a.now)
	} else {
		a.openMenu()
	}
}

// tab goes round the table and the buttons.
func (a *App) tab(backwards bool) {
	_, onTable := a.table.Cursor()
	if (a.toolbar.HasFocus() || onTable) && a.toolbar.Step(backwards) {
		a.table.Blur(a.now)
		return
	}
	a.intend(a.table.Focus())
}

// focusKey gives a key to the focused button if it is for one, and else to the table.
func (a *App) focusKey(k input.Key) {
	// A button that has just become unusable keeps the keys, or a repeated Enter would move a card.
	if a.toolbar.HasFocus() && (k.Name == input.Space || len(k.Name) > 1) {
		a.press(a.toolbar.Key(k))
		return
	}
	if intent, used := a.table.Key(k.Name, a.now); used {
		a.toolbar.Focus("", false)
		a.intend(intent)
	}
}
