package table

import (
	"slices"
	"time"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/gesture"
	"milligan/solve"
)

const (
	slowDoubleClickTime = 500 * time.Millisecond
	doubleClickDistance = 24

	fingerReach = 30 // how much of a card a fingertip hides, above the touch
)

// pointer is input from the mouse or a finger.
type pointer struct {
	mover
	last *lastTap
}

// lastTap is all that the pointer remembers from one gesture to the next.
type lastTap struct {
	at          geom.Pt
	habitUntil  time.Duration // another tap before this is surely the rest of a double click
	recentUntil time.Duration // and before this it may be
}

func (p pointer) follow(g gesture.Gesture) Intent {
	if g.Kind == gesture.Press {
		p.press(g)
	}
	if !p.hand.isDown() {
		return Intent{}
	}
	switch g.Kind {
	case gesture.Hold:
		return p.hold(g)
	case gesture.Drag:
		return p.drag(g)
	case gesture.Drop:
		return p.drop(g)
	case gesture.Tap:
		return p.tap(g)
	case gesture.Cancel:
		p.hand = hand{}
	}
	return Intent{}
}

// hit returns what is under a point. A spread pile hides the rest.
func (p pointer) hit(at geom.Pt) (layout.Spot, bool) {
	if p.open == spreadOpen {
		return p.spread.Hit(at)
	}
	return p.board.Hit(at)
}

func (p pointer) press(g gesture.Gesture) {
	p.cursor, p.hand = nil, hand{}
	if g.At.Sub(p.last.at).Len() > doubleClickDistance {
		p.last.recentUntil = 0
	}
	spot, hit := p.hit(g.At)
	was, inSpread := p.open, p.open == spreadOpen && p.spread.Panel.Has(g.At)
	if !inSpread {
		p.open = nothingOpen
	}
	if !hit || was == stockOpen { // which hides the cards under it
		return
	}
	grip := g.At.Sub(p.rect(spot).Corner())
	p.hand = hand{doing: pressing, spot: spot, press: press{on: spot, inSpread: inSpread, dismisses: was == answerOpen, time: g.Time, grip: grip}}
	if g.Touch && !inSpread {
		p.hand.press.slips = p.board.Slips(spot, g.At.Y)
	}
}

// hold shows what belongs with the pressed spot. The right button first spreads
// a pile that is too squeezed to pick a card from.
func (p pointer) hold(g gesture.Gesture) Intent {
	pressed := p.hand.press
	p.hand = hand{doing: inspecting, spot: pressed.on, press: pressed}
	if g.Secondary && !pressed.inSpread && pressed.on.Place.IsSource() && p.board.Squeezed(pressed.on.Place) {
		p.spreadOut(pressed.on.Place)
		return Intent{}
	}
	return p.explain(pressed.on)
}

func (p pointer) drag(g gesture.Gesture) Intent {
	h := &p.hand
	switch {
	case h.doing == dragging:
		h.press.at = g.At
		return Intent{}
	case !g.Away && (h.doing == inspecting || h.press.inSpread): // only a shaky finger
		return Intent{}
	}
	from := h.press.on
	if start := p.board.RunStart(from.Place); p.board.Buried(from) && slices.Contains(h.press.slips, start) {
		from = start
	}
	err := p.board.Position.Lift(from.Place, from.Index)
	switch {
	case p.options.ReadOnly, from.Place.IsSource() && p.board.CardAt(from) == 0:
	case err == nil:
		if g.Touch {
			h.press.grip.Y = max(h.press.grip.Y, p.board.Index+fingerReach)
		}
		h.doing, h.spot, h.press.at, p.open = dragging, from, g.At, nothingOpen
		return Intent{Picked: true}
	case g.Away && p.open == nothingOpen && !p.stillOnStock(g):
		return p.ask(from, rules.Move{}, err)
	}
	return Intent{}
}

func (p pointer) stillOnStock(g gesture.Gesture) bool {
	return p.hand.press.on.Place == rules.Stock && p.board.Stock.Has(g.At)
}

func (p pointer) drop(g gesture.Gesture) Intent {
	if p.hand.doing == pressing && p.stillOnStock(g) {
		return p.tap(g) // a hasty tap slides far, and the stock cannot be dragged
	}
	if to, aimed := p.aim(); aimed {
		return p.putDown(to)
	}
	p.hand = hand{}
	return Intent{}
}

func (p pointer) tap(g gesture.Gesture) Intent {
	pressed := p.hand.press
	p.hand = hand{}
	if g.Held {
		return Intent{}
	}
	if p.open != spreadOpen { // a slow frame may have taken it for a hold
		p.open = nothingOpen
	}
	switch {
	case pressed.dismisses:
		return Intent{}
	case pressed.on.Place == rules.Stock:
		return p.click(pressed.on)
	case p.isSecondClick(pressed):
		*p.last = lastTap{}
		return Intent{}
	}
	*p.last = lastTap{at: g.From, habitUntil: g.Time + gesture.DoubleClickTime, recentUntil: g.Time + slowDoubleClickTime}
	if i := slices.IndexFunc(pressed.slips, p.hinted); i >= 0 {
		pressed.on = pressed.slips[i]
	}
	switch {
	case p.board.CardAt(pressed.on) == 0:
	case p.needsSpreading(pressed, g):
		p.spreadOut(pressed.on.Place)
		return Intent{}
	case p.options.ReadOnly:
		return p.explain(pressed.on)
	case !p.options.Autoplay:
		return Intent{Note: p.say(words.AutoplayOffNote)}
	}
	return p.click(pressed.on)
}

// isSecondClick reports whether a press is the rest of a double click. A slow
// one is let through where it can do no harm.
func (p pointer) isSecondClick(pressed press) bool {
	if pressed.time >= p.last.recentUntil {
		return false
	}
	move, _ := p.clickMove(pressed.on)
	harmless := p.hinted(pressed.on) || move.To == rules.Foundation && solve.Safe(p.board.Position, p.board.CardAt(pressed.on))
	return pressed.time < p.last.habitUntil || !harmless
}

// needsSpreading reports whether a tap on a card should open its pile: because
// the pile is hard to read and the card cannot be played, or because a finger
// may have meant another card.
func (p pointer) needsSpreading(pressed press, g gesture.Gesture) bool {
	spot, tapsPlay := pressed.on, p.options.Autoplay && !p.options.ReadOnly
	switch {
	case pressed.inSpread || tapsPlay && p.hinted(spot):
		return false
	case !tapsPlay || p.board.Buried(spot):
		return p.board.Squeezed(spot.Place)
	case g.Touch && p.board.Thin(spot):
		return true
	}
	return slices.ContainsFunc(pressed.slips, p.canClick)
}

func (p pointer) canClick(s layout.Spot) bool {
	_, err := p.clickMove(s)
	return err == nil
}
