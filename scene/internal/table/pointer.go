package table

import (
	"slices"
	"time"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/gesture"
	"milligan/scene/internal/layout"
)

const (
	dwellTime      = 300 * time.Millisecond // so that a passing mouse, or a tap, marks nothing
	stockDwellTime = 700 * time.Millisecond // longer, as what it shows covers cards

	slowDoubleClickTime = 500 * time.Millisecond
	doubleClickDistance = 24
)

// press is what the pointer went down on.
type press struct {
	spot     layout.Spot
	slips    []layout.Spot // what else a finger may have been aiming for
	grip     geom.Pt       // from the card's corner to the pointer
	time     time.Duration
	inSpread bool
	answered bool // as a hold, it has shown something
}

// lastTap is kept to tell the second half of a double click from a new tap.
type lastTap struct {
	at   geom.Pt
	time time.Duration
	made bool
}

func (l lastTap) recent(now time.Duration) bool { return l.made && now < l.time+slowDoubleClickTime }

// pointing is the card or place under the mouse or a resting finger.
type pointing struct {
	spot *layout.Spot
	due  time.Duration // when it has been there long enough to mean it
}

func (p pointing) waiting(now time.Duration) bool { return p.spot != nil && now < p.due }

// pointedAt returns what the pointer, or else the keyboard's cursor, is resting on.
func (t *Table) pointedAt(now time.Duration) (layout.Spot, bool) {
	if t.pointed.spot != nil && !t.pointed.waiting(now) {
		return *t.pointed.spot, true
	}
	return t.Cursor()
}

// Gesture follows a step of the pointer.
func (t *Table) Gesture(g gesture.Gesture, now time.Duration) Intent {
	if g.Kind == gesture.Hover {
		t.hover(g.At, now)
		return Intent{}
	}
	defer t.rearrange(now)
	if g.Kind == gesture.Press {
		t.begin(g, now)
	}
	if t.press == nil {
		return Intent{}
	}
	switch g.Kind {
	case gesture.Hold:
		return t.hold(g, now)
	case gesture.Drag:
		return t.drag(g, now)
	case gesture.Drop:
		return t.drop(g, now)
	case gesture.Tap:
		return t.tap(g, now)
	case gesture.Cancel:
		t.cancel(g)
	}
	return Intent{}
}

// hit returns what is under a point. A spread pile hides the rest.
func (t *Table) hit(at geom.Pt) (layout.Spot, bool) {
	if t.spread != nil {
		return t.spread.Hit(at)
	}
	return t.board.Hit(at)
}

func (t *Table) hover(at geom.Pt, now time.Duration) {
	spot, hit := t.hit(at)
	// A mouse that rests on the stock after dealing is waiting to deal again.
	t.justDealt = t.justDealt && hit && spot.Place == rules.Stock
	switch {
	case !hit || t.justDealt:
		t.pointed = pointing{}
	case t.pointed.spot != nil && *t.pointed.spot == spot:
	case spot.Place == rules.Stock:
		t.pointed = pointing{&spot, now + stockDwellTime}
	default:
		t.pointed = pointing{&spot, now + dwellTime}
	}
}

func (t *Table) begin(g gesture.Gesture, now time.Duration) {
	t.cursor, t.hand, t.press, t.pointed = nil, nil, nil, pointing{}
	if g.At.Sub(t.lastTap.at).Len() > doubleClickDistance {
		t.lastTap = lastTap{}
	}
	// A press that dismisses something does nothing else.
	if t.remainingOpen || t.spread != nil && (g.Secondary || !t.spread.Panel.Has(g.At)) {
		t.closePanels()
		return
	}
	spot, hit := t.hit(g.At)
	if !hit {
		return
	}
	t.press = &press{spot: spot, grip: g.At.Sub(t.rect(spot).Corner()), time: g.Time, inSpread: t.spread != nil}
	if g.Touch && t.spread == nil {
		t.press.slips = t.board.Slips(spot, g.At.Y)
	}
	if spot.Place != rules.Stock {
		t.pointed = pointing{&spot, now + dwellTime}
	}
}

// hold shows what is hidden under the press, if anything is. On a card that
// can move, in a pile that can be read, it is only a slow tap.
func (t *Table) hold(g gesture.Gesture, now time.Duration) Intent {
	var intent Intent
	spot := t.press.spot
	switch {
	case spot.Place == rules.Stock:
		intent = t.openRemaining()
	case spot.Place == rules.Foundation:
		intent = t.pointOutWanted(spot, now)
	case t.press.inSpread || t.board.CardAt(spot) == 0:
		return Intent{}
	case g.Secondary || t.buried(spot) || t.board.Squeezed(spot.Place):
		t.spreadOut(spot.Place)
		t.pointed = pointing{&spot, now}
	default:
		return Intent{}
	}
	t.press.answered = true
	return intent
}

func (t *Table) cancel(g gesture.Gesture) {
	if !g.Secondary {
		t.pointed = pointing{}
	}
	t.press, t.hand = nil, nil
}

func (t *Table) tap(g gesture.Gesture, now time.Duration) Intent {
	p := *t.press
	t.press, t.hand = nil, nil
	if p.answered && g.Held {
		return Intent{}
	}
	if p.answered { // a slow frame took it for a hold
		t.closePanels()
	}
	t.pointed = pointing{}
	if p.spot.Place == rules.Stock {
		t.justDealt = true
		return t.click(p.spot, now)
	}
	if t.isSecondClick(p) {
		t.lastTap = lastTap{}
		return Intent{}
	}
	t.lastTap = lastTap{g.From, g.Time, true}
	if i := slices.IndexFunc(p.slips, t.hinted); i >= 0 {
		p.spot = p.slips[i]
	}
	switch {
	case t.board.CardAt(p.spot) == 0:
	case t.needsSpreading(p, g):
		t.spreadOut(p.spot.Place)
		return Intent{}
	case t.options.ReadOnly:
		t.pointed = pointing{&p.spot, now}
		return Intent{}
	case !t.options.Autoplay:
		return Intent{Note: t.say(words.AutoplayOffNote)}
	}
	return t.click(p.spot, now)
}

// isSecondClick reports whether a press is the rest of a double click. A slow
// one is let through where it can do no harm.
func (t *Table) isSecondClick(p press) bool {
	last := t.lastTap
	if !last.recent(p.time) {
		return false
	}
	move, _ := t.clickMove(p.spot)
	harmless := t.hinted(p.spot) || move.To == rules.Foundation && t.goesSafelyHome(p.spot)
	return p.time < last.time+gesture.DoubleClickTime || !harmless
}

// needsSpreading reports whether a tap on a card should open its pile: because
// the pile is hard to read and the card cannot be played, or because a finger
// may have meant another card.
func (t *Table) needsSpreading(p press, g gesture.Gesture) bool {
	tapsPlay := t.options.Autoplay && !t.options.ReadOnly
	switch {
	case p.inSpread || tapsPlay && t.hinted(p.spot):
		return false
	case !tapsPlay || t.buried(p.spot):
		return t.board.Squeezed(p.spot.Place)
	case g.Touch && t.board.Thin(p.spot) && (!t.canClick(p.spot) || g.Time-p.time >= dwellTime):
		return true
	}
	return slices.ContainsFunc(p.slips, t.canClick)
}

func (t *Table) canClick(s layout.Spot) bool {
	_, err := t.clickMove(s)
	return err == nil
}
