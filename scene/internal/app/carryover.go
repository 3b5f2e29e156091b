package app

import (
	"slices"
	"time"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/screens"
	"milligan/scene/internal/ui"
	"milligan/scene/internal/ui/geom"
)

// noticeTime is how long it takes to see that the screen has changed. It is also the slowest double click.
const noticeTime = 500 * time.Millisecond

// carryOver keeps input that was meant for one screen from acting on the next.
// For a moment after a change, a press does nothing if it reaches something else
// than it would have before, and either repeats the press that made the change,
// or the change came unasked. So a quick player is never held up, and a double
// click, or a thumb that is already on its way, is harmless.
type carryOver struct {
	showing sight
	cause   cause // of whatever changes in this step
	changes []change
}

// sight is what input can reach.
type sight struct {
	screen   screens.Screen
	dialog   string
	controls []ui.Element
	focus    string
}

// cause is the input that changes the screen. The zero cause is any that is not repeated out of habit.
type cause struct {
	unasked bool
	tap     *geom.Pt
	enter   bool
}

type change struct {
	cause
	before sight
	at     time.Duration
}

func (a *App) sight() sight {
	controls := a.mode().inUse()
	return sight{a.screens.Current(), a.dialogs.Stack.Top().Name, controls.Elements(), controls.FocusID()}
}

// see takes note of what a step has left on the screen.
func (c *carryOver) see(next sight, now time.Duration) {
	c.changes = slices.DeleteFunc(c.changes, func(old change) bool { return now >= old.at+noticeTime })
	same := next.samePlace(c.showing) && slices.EqualFunc(next.controls, c.showing.controls, sameControl)
	if !same && c.cause != (cause{}) && c.showing.screen != nil {
		c.changes = append(c.changes, change{c.cause, c.showing, now})
	}
	c.showing, c.cause = next, cause{}
}

// admit notes an input that acts. It shows that the player has seen the screen as it is.
func (c *carryOver) admit(input cause) { c.cause, c.changes = input, nil }

// watching reports whether some input might yet be dropped.
func (c *carryOver) watching() bool { return len(c.changes) > 0 }

// dropsPress reports whether a press was meant for what has just gone from under it.
func (c *carryOver) dropsPress(at geom.Pt, now time.Duration) bool {
	return slices.ContainsFunc(c.changes, func(ch change) bool {
		repeats := ch.tap != nil && ch.tap.Sub(at).Len() < ui.Target/2
		return now < ch.at+noticeTime && (ch.unasked || repeats) &&
			c.showing.differs(ch.before, func(_ sight, e ui.Element) bool { return e.Rect.Has(at) })
	})
}

// dropsKey is dropsPress for the keys that press whatever has the focus.
func (c *carryOver) dropsKey(k input.Key) bool {
	return pressesFocus(k) && slices.ContainsFunc(c.changes, func(ch change) bool {
		return (ch.unasked || ch.enter) && c.showing.differs(ch.before, func(s sight, e ui.Element) bool { return e.ID == s.focus })
	})
}

func (s sight) samePlace(other sight) bool {
	return s.screen == other.screen && s.dialog == other.dialog
}

// differs reports whether an input reaches something else in another sight.
func (s sight) differs(other sight, reaches func(sight, ui.Element) bool) bool {
	reached := func(s sight) ui.Element {
		for _, e := range s.controls {
			if e.Role != "" && reaches(s, e) {
				return e
			}
		}
		return ui.Element{}
	}
	return !s.samePlace(other) || !sameControl(reached(s), reached(other))
}

// sameControl goes by a button's words too, as those say what it does.
func sameControl(a, b ui.Element) bool {
	return a.ID == b.ID && (a.Label == b.Label || a.Role != ui.RoleButton || a.Scrub != nil)
}
