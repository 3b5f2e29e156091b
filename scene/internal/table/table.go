// Package table is the cards as the player handles them. It turns gestures and
// keys into moves for someone else to make, and draws the position it is given.
//
// A view is what is shown, and its hand is what the player is doing. The pointer
// and the keyboard change the view. A drawing and a reader only look at it.
// [Table] joins these, and sends the cards to where the view has them.
package table

import (
	"time"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/table/motion"
	"milligan/scene/internal/ui/geom"
	"milligan/scene/internal/ui/gesture"
	"milligan/scene/internal/ui/paint"
)

// Options are the settings that the table follows.
type Options struct {
	Autoplay bool    // a click moves a card
	Pace     float64 // as in motion.Cards
	Language words.Language
	ReadOnly bool // cards can be held and spread, and nothing asks for a move
}

// settleTime is how long a new size must last before the cards are drawn again
// for it. Until then the old ones are stretched, so that resizing is smooth.
const settleTime = 120 * time.Millisecond

// Table is ready to use once Deal or Jump has been called.
type Table struct {
	view    view
	lastTap lastTap
	cards   motion.Cards
	deck    *paint.Deck
	settled time.Duration // when the latest size will have lasted

	goals, drawn []motion.Placed // reused between frames
}

// SetOptions changes the settings.
func (t *Table) SetOptions(o Options) { t.view.options, t.cards.Pace = o, o.Pace }

// Board returns where the cards will settle.
func (t *Table) Board() layout.Board { return t.view.board }

// Deal puts a new game on the table.
func (t *Table) Deal(b layout.Board, now time.Duration) {
	t.view.show(b)
	t.lastTap = lastTap{}
	t.cards.Deal(t.arrangement(), b.Rect(b.Top(rules.Stock)).Corner(), now)
}

// Move sends the cards to a new position of the same game.
func (t *Table) Move(b layout.Board, now time.Duration) {
	t.view.show(b)
	t.cards.Arrange(t.arrangement(), now)
}

// Jump shows a position at once.
func (t *Table) Jump(b layout.Board) {
	t.view.show(b)
	t.cards.Jump(t.arrangement())
}

// Refit lays the same position out again. On a new screen the cards jump, and
// anything in the hand goes back; for the panel they only make room.
func (t *Table) Refit(b layout.Board, now time.Duration) {
	was := t.view.board.Screen
	was.PanelHeight = b.PanelHeight
	t.view.refit(b)
	if b.Screen != was {
		t.settled = now + settleTime
		t.view.letGo()
		t.cards.Jump(t.arrangement())
		return
	}
	t.cards.Arrange(t.arrangement(), now)
}

// Advise shows advice until the position changes. It may be called on every
// frame, as the same advice again changes nothing. A move that is not legal is
// not drawn.
func (t *Table) Advise(a Advice, now time.Duration) {
	if !a.equal(t.view.advice.Advice) {
		t.view.advise(a)
		t.cards.Arrange(t.arrangement(), now)
	}
}

// Gesture follows a step of the pointer.
func (t *Table) Gesture(g gesture.Gesture, now time.Duration) Intent {
	return t.answer(pointer{mover{&t.view}, &t.lastTap}.follow(g), now)
}

// Key follows a key press, as input.Key.Shortcut names it, and reports whether the key means anything here.
func (t *Table) Key(name string, now time.Duration) (Intent, bool) {
	intent, used := keyboard{mover{&t.view}}.press(name)
	return t.answer(intent, now), used
}

// Choose is a screen reader's press on a place: the first picks up the run there,
// and the second puts it down.
func (t *Table) Choose(at rules.Place, now time.Duration) Intent {
	return t.answer(keyboard{mover{&t.view}}.activate(at), now)
}

// Focus shows the keyboard's cursor, on the hinted card if there is one.
func (t *Table) Focus() Intent { return keyboard{mover{&t.view}}.showCursor() }

// Blur hides the keyboard's cursor.
func (t *Table) Blur(now time.Duration) {
	t.view.cursor = nil
	t.Release(now)
}

// Cursor returns where the keyboard's cursor is, if it is showing.
func (t *Table) Cursor() (layout.Spot, bool) {
	if t.view.cursor == nil {
		return layout.Spot{}, false
	}
	return *t.view.cursor, true
}

// CanRelease reports whether anything is picked up, spread or opened.
func (t *Table) CanRelease() bool { return t.view.hand.hasCards() || t.view.open != nothingOpen }

// Release puts back whatever is picked up, spread or opened.
func (t *Table) Release(now time.Duration) {
	t.view.letGo()
	t.cards.Arrange(t.arrangement(), now)
}

// answer makes the cards follow an input, and shakes those whose move was refused.
func (t *Table) answer(intent Intent, now time.Duration) Intent {
	if intent.Refusal != nil {
		t.cards.Shake(intent.refused, now)
	}
	t.cards.Arrange(t.arrangement(), now)
	return intent
}

func (t *Table) arrangement() []motion.Placed {
	t.view.openUp()
	t.goals = t.view.arrangement(t.goals[:0])
	return t.goals
}

// PressPoint returns where to press a card as the table now stands.
func (t *Table) PressPoint(s layout.Spot) geom.Pt { return t.view.showing(s).Centre() }

// Dragging reports whether the pointer is carrying cards.
func (t *Table) Dragging() bool { return t.view.hand.doing == dragging }

// Moving reports whether cards are on their way somewhere.
func (t *Table) Moving(now time.Duration) bool { return t.cards.Moving(now) }

// Animating reports whether the table will look different, or take a tap
// differently, in a moment, with no input.
func (t *Table) Animating(now time.Duration) bool {
	return t.Moving(now) || now < max(t.view.advice.ghostUntil, t.lastTap.recentUntil, t.settled)
}

// Landed reports whether a card reached a foundation between two times.
func (t *Table) Landed(after, by time.Duration) bool { return t.cards.Landed(after, by) }

// Sprites returns every card as it is drawn at that time, lowest first. The
// list is good until the next call.
func (t *Table) Sprites(now time.Duration) []motion.Placed {
	t.drawn = t.cards.At(t.drawn[:0], now)
	return t.drawn
}

// Caption returns what is to be said beside the cards for as long as one that was
// held shows its ways out, and otherwise "".
func (t *Table) Caption() string { return t.view.caption() }

// Describe reads out a place, its top card first.
func (t *Table) Describe(at rules.Place) string { return t.view.reader().place(at) }

// DescribeRemaining reads out which cards are in the stock, suit by suit.
func (t *Table) DescribeRemaining() string { return t.view.reader().remaining() }

// Draw draws the table as it is at that time. It calls drawControls part of the
// way through, so that arrows, and cards in flight or in the hand, pass over them.
func (t *Table) Draw(c *paint.Canvas, now time.Duration, drawControls func()) {
	t.drawing(c, now).table(t.Sprites(now), drawControls)
}

// DrawCelebration draws the table during the dance after a win.
func (t *Table) DrawCelebration(c *paint.Canvas, now, elapsed time.Duration) {
	t.drawing(c, now).celebration(t.Sprites(now), elapsed)
}

func (t *Table) drawing(c *paint.Canvas, now time.Duration) drawing {
	if t.deck == nil || now >= t.settled {
		look := c.Cards
		look.IndexScale = t.view.board.TextScale
		t.deck = c.Deck(t.view.board.Card, look)
	}
	return drawing{c, &t.view, t.deck, now}
}
