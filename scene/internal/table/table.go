// Package table is the cards as the player handles them. It turns gestures and
// keys into moves for someone else to make, and draws the position it is given.
// What is picked up, pointed at or spread out is its only state.
package table

import (
	"time"

	"milligan/rules"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/layout"
	"milligan/scene/internal/motion"
)

// Intent is what an input asks for. The zero Intent asks for nothing.
type Intent struct {
	Move    *rules.Move
	Clicked bool   // the click rule chose the move's target, not the player
	Refusal error  // why there is no move
	Note    string // something to tell the player
	Picked  bool   // cards were picked up
	Reading string // what a screen reader should say
}

// Options are the settings that the table follows.
type Options struct {
	Autoplay   bool    // a click moves a card
	Pace       float64 // as in motion.Cards
	FourColour bool
}

// hand is the cards that are picked up: those from a spot to the top.
type hand struct {
	from    layout.Spot
	dragged bool    // by the pointer, rather than by the keyboard
	at      geom.Pt // the first card's corner, when dragged
	grip    geom.Pt // from that corner to the pointer
}

// spread is a pile opened out to be read.
type spread struct {
	place rules.Place
	aside bool
}

// Table is ready to use once Deal has been called.
type Table struct {
	options Options
	board   layout.Board
	cards   motion.Cards

	pressed *layout.Spot // what the pointer went down on
	hand    *hand
	spread  *spread
	cursor  *layout.Spot // the keyboard's
	pointed pointing
	lastTap lastTap
	hint    *hint

	goals, drawn []motion.Placed // reused between frames
	art          art
}

// SetOptions changes the settings.
func (t *Table) SetOptions(o Options) { t.options, t.cards.Pace = o, o.Pace }

// Board returns where the cards will settle.
func (t *Table) Board() layout.Board { return t.board }

// Deal puts a new game on the table.
func (t *Table) Deal(b layout.Board, now time.Duration) {
	t.setPosition(b)
	t.lastTap = lastTap{}
	t.cards.Deal(t.arrangement(), b.Rect(b.Top(rules.Stock)).Corner(), now)
}

// Move sends the cards to a new position of the same game.
func (t *Table) Move(b layout.Board, now time.Duration) {
	t.setPosition(b)
	t.rearrange(now)
}

// Refit lays the same position out again. On a new screen the cards jump, and
// anything in the hand goes back.
func (t *Table) Refit(b layout.Board, now time.Duration) {
	resized := b.Screen != t.board.Screen
	if t.board = b; !resized {
		t.rearrange(now)
		return
	}
	t.art.settled = now + settleTime
	t.letGo()
	t.cards.Jump(t.arrangement())
}

func (t *Table) setPosition(b layout.Board) {
	t.board, t.hint = b, nil
	t.letGo()
	if t.cursor != nil {
		t.focus(t.cursor.Place)
	}
}

func (t *Table) letGo() { t.pressed, t.hand, t.spread, t.pointed = nil, nil, nil, pointing{} }

// Release puts back whatever is picked up or spread, and reports whether
// anything was.
func (t *Table) Release(now time.Duration) bool {
	had := t.hand != nil || t.spread != nil
	t.letGo()
	t.rearrange(now)
	return had
}

func (t *Table) rearrange(now time.Duration) { t.cards.Arrange(t.arrangement(), now) }

// arrangement returns where every card belongs: on the board, unless it is in
// the hand or spread out.
func (t *Table) arrangement() []motion.Placed {
	var spreadOut []geom.Pt
	if t.spread != nil {
		spreadOut = t.board.Spread(t.spread.place, t.spread.aside)
	}
	t.goals = t.goals[:0]
	for spot, card := range t.board.Cards() {
		goal := motion.Placed{Card: card, Spot: spot, Pose: motion.Pose{At: t.board.Rect(spot).Corner(), Face: 1}}
		if spot.Place == rules.Stock {
			goal.Face = 0
		} else if spot.Index < t.board.Position.RunStart(spot.Place) {
			goal.Shade = 1
		}
		if t.spread != nil && spot.Place == t.spread.place {
			goal.At, goal.Raised = spreadOut[spot.Index], true
		} else if t.holds(spot) {
			goal.At, goal.Raised, goal.Lift = t.inHand(spot), true, 1
		}
		t.goals = append(t.goals, goal)
	}
	return t.goals
}

func (t *Table) holds(s layout.Spot) bool { return t.hand != nil && within(s, t.hand.from) }

// within reports whether s is the card at from, or one on top of it.
func within(s, from layout.Spot) bool { return s.Place == from.Place && s.Index >= from.Index }

func (t *Table) inHand(s layout.Spot) geom.Pt {
	at := t.board.Rect(s).Corner()
	if t.hand.dragged {
		return t.hand.at.Add(at.Sub(t.board.Rect(t.hand.from).Corner()))
	}
	return at.Add(geom.XY(t.board.Card.X*0.05, t.board.Card.Y*0.04))
}

// cardAt returns the card at a spot in a pile or the reserve, or no card.
func (t *Table) cardAt(s layout.Spot) rules.Card {
	if cards := t.board.Position.Cards(s.Place); s.Index < len(cards) {
		return cards[s.Index]
	}
	return 0
}

// ask turns the rules' answer about the cards at a spot into an Intent.
func (t *Table) ask(from layout.Spot, now time.Duration, move rules.Move, refusal error) Intent {
	if refusal != nil {
		t.Release(now)
		t.cards.Shake(from, now)
		return Intent{Refusal: refusal}
	}
	t.hand = nil // the cards fly from the hand when the move comes back as a position
	return Intent{Move: &move}
}

// click is what a tap or Enter on a spot asks for.
func (t *Table) click(s layout.Spot, now time.Duration) Intent {
	if s.Place == rules.Stock {
		return Intent{Move: new(rules.Deal())}
	}
	if s.Place != rules.Foundation && t.cardAt(s) == 0 {
		return Intent{Note: t.emptyPlace(s.Place)}
	}
	move, err := t.board.Position.Click(s.Place, s.Index)
	if s.Place == rules.Foundation {
		return Intent{Refusal: err}
	}
	intent := t.ask(s, now, move, err)
	intent.Clicked = true
	return intent
}

// emptyPlace explains what an empty pile or reserve is for.
func (t *Table) emptyPlace(at rules.Place) string {
	switch {
	case at.IsPile():
		return "An empty pile takes a King"
	case t.board.Position.DealsLeft() > 0:
		return "The reserve opens after the last deal"
	}
	return "The reserve takes one card or one run"
}

// Dragging reports whether the pointer is carrying cards.
func (t *Table) Dragging() bool { return t.hand != nil && t.hand.dragged }

// Moving reports whether cards are on their way somewhere.
func (t *Table) Moving(now time.Duration) bool { return t.cards.Moving(now) }

// Animating reports whether the table will look different, or take a tap
// differently, in a moment, with no input.
func (t *Table) Animating(now time.Duration) bool {
	return t.Moving(now) || t.hint.travelling(now) || t.pointed.waiting(now) || t.lastTap.recent(now) || t.art.resizing(now)
}

// Landed returns how many cards reached a foundation between two times.
func (t *Table) Landed(after, by time.Duration) int { return t.cards.Landed(after, by) }

// Sprites returns every card as it is drawn at that time, lowest first. The
// list is good until the next call.
func (t *Table) Sprites(now time.Duration) []motion.Placed {
	t.drawn = t.cards.At(t.drawn[:0], now)
	return t.drawn
}
