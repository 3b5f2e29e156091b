package table

import (
	"time"

	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/gesture"
	"milligan/scene/internal/layout"
)

const (
	dwellTime   = 350 * time.Millisecond // so that a passing mouse marks nothing
	fingerReach = 30                     // how much of a card a fingertip hides, above the touch
)

// lastTap is kept to ignore the second half of a double click.
type lastTap struct {
	place rules.Place
	until time.Duration
}

func (l lastTap) recent(now time.Duration) bool { return now < l.until }

// pointing is the card under the mouse or a held finger.
type pointing struct {
	spot  *layout.Spot
	since time.Duration
}

func (p pointing) waiting(now time.Duration) bool { return p.spot != nil && now < p.since+dwellTime }

// Gesture follows a step of the pointer.
func (t *Table) Gesture(g gesture.Gesture, now time.Duration) Intent {
	switch g.Kind {
	case gesture.Hover:
		t.hover(g.At, now)
	case gesture.Press:
		t.press(g, now)
	case gesture.Hold:
		t.hold(g, now)
	case gesture.Lift:
		return t.lift(g, now)
	case gesture.Drag:
		if t.Dragging() {
			t.hand.at = g.At.Sub(t.hand.grip)
			t.rearrange(now)
		}
	case gesture.Drop:
		return t.drop(g, now)
	case gesture.Tap:
		return t.tap(g, now)
	case gesture.Cancel:
		t.Release(now)
	}
	return Intent{}
}

func (t *Table) hover(at geom.Pt, now time.Duration) {
	spot, hit := t.board.Hit(at)
	switch {
	case !hit || t.cardAt(spot) == 0:
		t.pointed = pointing{}
	case t.pointed.spot == nil || *t.pointed.spot != spot:
		t.pointed = pointing{&spot, now}
	}
}

func (t *Table) press(g gesture.Gesture, now time.Duration) {
	t.cursor = nil
	t.Release(now)
	if spot, hit := t.board.Hit(g.At); hit {
		t.pressed = &spot
	}
	if t.pressed == nil || t.pressed.Place != t.lastTap.place || !t.lastTap.recent(g.Time) {
		t.lastTap = lastTap{}
	}
}

func (t *Table) hold(g gesture.Gesture, now time.Duration) {
	if t.pressed == nil || t.cardAt(*t.pressed) == 0 {
		return
	}
	t.spread = &spread{t.pressed.Place, g.Touch}
	t.pointed = pointing{t.pressed, now - dwellTime}
	t.rearrange(now)
}

func (t *Table) tap(g gesture.Gesture, now time.Duration) Intent {
	spot, secondClick := t.pressed, t.lastTap != lastTap{}
	t.Release(now)
	t.lastTap = lastTap{}
	switch {
	case spot == nil || secondClick:
		return Intent{}
	case spot.Place == rules.Stock:
		return t.click(*spot, now)
	case !t.options.Autoplay && t.cardAt(*spot) != 0:
		return Intent{Note: "Autoplay is off: drag a card to move it"}
	}
	t.lastTap = lastTap{spot.Place, g.Time + gesture.DoubleClickTime}
	return t.click(*spot, now)
}

func (t *Table) lift(g gesture.Gesture, now time.Duration) Intent {
	if t.pressed == nil || t.cardAt(*t.pressed) == 0 {
		return Intent{}
	}
	from := *t.pressed
	if err := t.board.Position.Lift(from.Place, from.Index); err != nil {
		if t.spread != nil {
			return Intent{} // a finger that is only reading may wander
		}
		return t.ask(from, now, rules.Move{}, err)
	}
	grip := g.From.Sub(t.board.Rect(from).Corner())
	if g.Touch {
		grip.Y = max(grip.Y, t.board.Index+fingerReach)
	}
	t.letGo()
	t.hand = &hand{from: from, dragged: true, at: g.At.Sub(grip), grip: grip}
	t.rearrange(now)
	return Intent{Picked: true}
}

func (t *Table) drop(g gesture.Gesture, now time.Duration) Intent {
	if t.pressed != nil && t.pressed.Place == rules.Stock && t.board.Stock.Has(g.At) {
		return t.tap(g, now) // a hasty tap slides, and the stock cannot be dragged
	}
	to, meant := t.dropTarget()
	if !meant {
		t.Release(now)
		return Intent{}
	}
	from := t.hand.from
	move, err := t.board.Position.Drop(from.Place, from.Index, to)
	return t.ask(from, now, move, err)
}

// dropTarget returns where the dragged cards would go if let go of now.
func (t *Table) dropTarget() (rules.Place, bool) {
	if !t.Dragging() {
		return 0, false
	}
	return t.board.Drop(t.hand.from, geom.At(t.hand.at, t.board.Card))
}
