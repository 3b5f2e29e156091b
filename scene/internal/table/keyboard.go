package table

import (
	"slices"
	"strings"
	"time"

	"milligan/rules"
	"milligan/scene/internal/input"
	"milligan/scene/internal/layout"
)

// Key follows a key press, and reports whether the key means anything here.
func (t *Table) Key(name string, now time.Duration) (Intent, bool) {
	name = strings.ToLower(name)
	if at, ok := placeNamed(name); ok {
		return t.Choose(at, now), true
	}
	act, known := map[string]func() Intent{
		strings.ToLower(input.ArrowLeft):  func() Intent { return t.stepAcross(-1) },
		strings.ToLower(input.ArrowRight): func() Intent { return t.stepAcross(1) },
		strings.ToLower(input.ArrowUp):    func() Intent { return t.stepAlong(-1) },
		strings.ToLower(input.ArrowDown):  func() Intent { return t.stepAlong(1) },
		strings.ToLower(input.Enter):      func() Intent { return t.enter(now) },
		input.Space:                       func() Intent { return t.space(now) },
		"v":                               t.toggleSpread,
	}[name]
	if !known {
		return Intent{}, false
	}
	if t.cursor == nil || t.Dragging() {
		t.Release(now)
		return t.Focus(), true // the first key only shows where the cursor is
	}
	intent := act()
	if intent.Move == nil {
		t.rearrange(now)
	}
	return intent, true
}

func placeNamed(key string) (rules.Place, bool) {
	for at := range rules.Stock + 1 {
		if key == at.String() {
			return at, true
		}
	}
	return rules.Stock, key == "0"
}

// Choose names a place, as its key does: the first picks up the run there, and
// the second puts it down.
func (t *Table) Choose(at rules.Place, now time.Duration) Intent {
	if t.Dragging() || t.spread != nil {
		t.Release(now)
	}
	switch {
	case at == rules.Stock:
		return t.click(layout.Spot{Place: at}, now)
	case t.hand != nil && at != t.hand.from.Place:
		// A pile or a foundation decides how many cards it takes.
		from, p := t.hand.from, t.board.Position
		if at != rules.Reserve {
			from.Index = p.FirstMoved(rules.Move{From: from.Place, To: at})
		}
		return t.putDown(from, at, now)
	case at == rules.Foundation && t.cursor != nil && t.cardAt(*t.cursor) != 0:
		return t.putDown(t.board.Top(t.cursor.Place), at, now)
	case at == rules.Foundation:
		return Intent{Note: "Choose a pile first, with 1 to 8 or R"}
	}
	t.cursor = &layout.Spot{Place: at, Index: t.board.Position.RunStart(at)}
	intent := t.space(now)
	t.rearrange(now)
	return intent
}

func (t *Table) putDown(from layout.Spot, to rules.Place, now time.Duration) Intent {
	t.focus(from.Place)
	move, err := t.board.Position.Drop(from.Place, from.Index, to)
	return t.ask(from, now, move, err)
}

// Focus shows the keyboard's cursor.
func (t *Table) Focus() Intent {
	if t.cursor == nil {
		t.focus(0)
	}
	return Intent{Reading: t.Describe(t.cursor.Place)}
}

// Blur hides the keyboard's cursor.
func (t *Table) Blur(now time.Duration) {
	t.cursor = nil
	t.Release(now)
}

// Cursor returns where the keyboard's cursor is, if it is showing.
func (t *Table) Cursor() (layout.Spot, bool) {
	if t.cursor == nil {
		return layout.Spot{}, false
	}
	return *t.cursor, true
}

func (t *Table) focus(at rules.Place) {
	if at == rules.Foundation && t.hand == nil {
		at = 0
	}
	t.cursor = new(t.board.Top(at))
	if t.hand != nil && t.hand.from.Place == at {
		t.cursor = new(t.hand.from)
	}
}

func (t *Table) stepAcross(step int) Intent {
	beside := []rules.Place{rules.Stock, rules.Reserve}
	if t.hand != nil {
		beside[0] = rules.Foundation
	}
	if t.board.LeftHanded {
		slices.Reverse(beside)
	}
	ring := append(beside, 0, 1, 2, 3, 4, 5, 6, 7)
	t.spread = nil
	t.focus(ring[(slices.Index(ring, t.cursor.Place)+step+len(ring))%len(ring)])
	return Intent{Reading: t.Describe(t.cursor.Place)}
}

// stepAlong moves up or down a pile. With cards in hand, that changes how many.
func (t *Table) stepAlong(step int) Intent {
	at, lowest := t.cursor.Place, 0
	holdingHere := t.hand != nil && t.hand.from.Place == at
	switch {
	case t.hand != nil && !holdingHere && step < 0:
		t.focus(rules.Foundation)
		return Intent{Reading: t.Describe(rules.Foundation)}
	case t.hand != nil && !holdingHere, t.cardAt(*t.cursor) == 0:
		return Intent{}
	case holdingHere:
		lowest = t.board.Position.RunStart(at)
	}
	t.cursor.Index = min(max(t.cursor.Index+step, lowest), t.board.Top(at).Index)
	if holdingHere {
		t.hand.from = *t.cursor
		return Intent{Reading: "Holding " + t.describeRun(*t.cursor)}
	}
	return Intent{Reading: t.cardAt(*t.cursor).Name()}
}

func (t *Table) enter(now time.Duration) Intent {
	if t.hand != nil && t.hand.from.Place != t.cursor.Place {
		return t.space(now)
	}
	t.spread = nil
	return t.click(*t.cursor, now)
}

func (t *Table) space(now time.Duration) Intent {
	at := *t.cursor
	t.spread = nil
	switch {
	case t.hand != nil && t.hand.from.Place == at.Place:
		t.hand = nil
		return Intent{Reading: "Put back"}
	case t.hand != nil:
		return t.putDown(t.hand.from, at.Place, now)
	case t.cardAt(at) == 0:
		return t.click(at, now)
	}
	if err := t.board.Position.Lift(at.Place, at.Index); err != nil {
		return t.ask(at, now, rules.Move{}, err)
	}
	t.hand = &hand{from: at}
	return Intent{Picked: true, Reading: "Holding " + t.describeRun(at)}
}

func (t *Table) toggleSpread() Intent {
	if t.spread != nil || t.cardAt(*t.cursor) == 0 {
		t.spread = nil
		return Intent{}
	}
	t.hand, t.spread = nil, &spread{place: t.cursor.Place}
	return Intent{Reading: t.Describe(t.cursor.Place)}
}
