package table

import (
	"slices"
	"time"

	"milligan/rules"
	"milligan/scene/internal/table/layout"
)

// The ghost makes its trips and then leaves the arrows, so that advice left on
// the table draws nothing more.
const (
	tripTime  = 850 * time.Millisecond
	hintTrips = 2
)

// Advice is what the coach draws on the position. The zero Advice is none.
type Advice struct {
	// Plan is a hinted move, or several, which are numbered. A click on the first
	// one's cards makes it. Moves after a deal are left out, as they would show
	// what the stock holds.
	Plan  []rules.Move
	Since time.Duration // when the plan was asked for: its ghost travels from then

	// In a review, Played is the move that was made from this position, and Better
	// one to prefer. Either may be the zero Move, which is none. A Plan replaces Better.
	Played, Better rules.Move
	Wrong          bool // Played is drawn as a mistake even with no Better

	Cards []Marked // each is opened up if its pile is squeezed
}

// Marked is a card that an explanation speaks of. An Index past the end of a
// pile marks its top card, or the empty place. On the foundations, Index is twice the suit,
// plus one for that suit's second foundation.
type Marked struct {
	Place rules.Place
	Index int
	Role  Role
}

// Role is a card's part in an explanation.
type Role uint8

// The roles.
const (
	Trapped  Role = iota // the card that the explanation is about
	Needed               // a base or a card that it needs
	Blocking             // what is in the way
)

// highlight returns the mark as it lies on a board.
func (m Marked) highlight(b *layout.Board) highlight {
	h := highlight{layout.Spot{Place: m.Place, Index: m.Index}, [...]mark{Trapped: trappedMark, Needed: baseMark, Blocking: blockingMark}[m.Role]}
	switch {
	case m.Place == rules.Foundation:
		h.spot = b.FoundationTop(m.Index)
	case b.CardAt(h.spot) == 0:
		h.spot = b.Top(m.Place)
	}
	return h
}

func (a Advice) equal(b Advice) bool {
	return a.Since == b.Since && a.Played == b.Played && a.Better == b.Better && a.Wrong == b.Wrong &&
		slices.Equal(a.Plan, b.Plan) && slices.Equal(a.Cards, b.Cards)
}

// advice is an Advice, with the part of it that can be drawn on the position.
type advice struct {
	Advice
	moves      []rules.Move // of the plan, or the better move; each legal after the one before
	showPlayed bool
	ghostUntil time.Duration
}

func (v *view) advise(a Advice) {
	a.Plan, a.Cards = slices.Clone(a.Plan), slices.Clone(a.Cards)
	line := a.Plan
	if len(line) == 0 {
		line = []rules.Move{a.Better}
	}
	_, err := v.board.Position.Apply(a.Played)
	v.advice = advice{Advice: a, moves: visibleMoves(v.board.Position, line), showPlayed: err == nil && a.Played != line[0]}
	v.refit(v.board)
	if len(a.Plan) == 0 || len(v.advice.moves) == 0 {
		return
	}
	if v.options.Pace > 0 {
		v.advice.ghostUntil = a.Since + time.Duration(max(len(v.advice.moves), hintTrips))*tripTime
	}
	if !v.hand.isDown() { // advice that comes late must not cancel a press
		v.letGo()
	}
	if v.cursor != nil {
		v.cursorToHint()
	}
}

// visibleMoves returns the legal start of a line, up to its first deal.
func visibleMoves(p rules.Position, line []rules.Move) []rules.Move {
	if deal := slices.IndexFunc(line, rules.Move.IsDeal); deal >= 0 {
		line = line[:deal+1]
	}
	return line[:len(rules.Game{Start: p, Moves: line}.Positions())-1]
}

// hintSpot returns the lowest card that the advised move takes, if there is one.
func (v *view) hintSpot() (layout.Spot, bool) {
	if len(v.advice.moves) == 0 {
		return layout.Spot{}, false
	}
	return v.board.Source(v.advice.moves[0]), true
}

// hinted reports whether the card at a spot is one that the advised move takes.
func (v *view) hinted(s layout.Spot) bool {
	hint, ok := v.hintSpot()
	return ok && s.Within(hint)
}

func (v *view) cursorToHint() {
	if hint, ok := v.hintSpot(); ok {
		v.cursor = &hint
	}
}
