package table

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/table/motion"
	"milligan/scene/internal/ui/geom"
)

// overlay is what lies open over the table, until it is dismissed.
type overlay uint8

const (
	nothingOpen overlay = iota
	spreadOpen          // a pile, spread out
	stockOpen           // the cards still to come
	answerOpen          // what belongs with a card that was held
)

// view is what is shown: a position, and all that the player and the coach have put on it.
type view struct {
	options Options
	board   layout.Board
	hand    hand
	cursor  *layout.Spot // the keyboard's, while it is showing
	open    overlay
	spread  layout.Spread // while it is open
	answer  answer        // likewise
	advice  shownAdvice
	opened  []advice.Mark // the cards that the board has given more room
}

// show changes the position. Only the cursor outlasts that.
func (v *view) show(b layout.Board) {
	v.board, v.advice, v.opened = b, shownAdvice{}, nil
	v.letGo()
	if v.cursor != nil {
		v.cursor = new(b.Top(v.cursor.Place))
	}
}

// refit takes a new layout of the position.
func (v *view) refit(b layout.Board) {
	v.board, v.opened = b, nil
	if v.open == spreadOpen {
		v.spreadOut(v.spread.Place)
	}
}

// openUp makes the marked cards readable in the piles that are squeezed. The others keep still.
func (v *view) openUp() {
	if slices.Equal(v.opened, v.marks()) {
		return
	}
	v.opened = v.marks()
	v.board.OpenUp(nil)
	var spots []layout.Spot
	for _, m := range v.opened {
		if m.Place.IsSource() && v.board.Squeezed(m.Place) {
			spots = append(spots, v.spotOf(m))
		}
	}
	v.board.OpenUp(spots)
}

func (v *view) letGo() { v.hand, v.open = hand{}, nothingOpen }

func (v *view) spreadOut(at rules.Place) { v.open, v.spread = spreadOpen, v.board.Spread(at) }

func (v *view) isSpread(s layout.Spot) bool {
	return v.open == spreadOpen && v.spread.Place == s.Place
}

// arrangement appends where every card belongs: on the board, unless it is in
// the hand or spread out.
func (v *view) arrangement(goals []motion.Placed) []motion.Placed {
	var runStarts [rules.Stock + 1]int
	for _, at := range rules.Sources() {
		runStarts[at] = v.board.Position.RunStart(at)
	}
	lit := v.spotlight()
	for spot, card := range v.board.Cards() {
		goal := motion.Placed{Card: card, Spot: spot, Pose: motion.Pose{At: v.rect(spot).Corner(), Face: 1}}
		switch {
		case spot.Place == rules.Stock:
			goal.Face = 0
		case spot.Index < runStarts[spot.Place]:
			goal.Shade = 1
		case v.hand.has(spot):
			goal.At, goal.Lift = v.inHand(spot), 1
		case v.underPress(spot):
			goal.Lift = 0.5
		}
		if lit != nil && !v.isSpread(spot) {
			goal.Shade, goal.Dim = 0, 1
			if slices.Contains(lit, spot) {
				goal.Dim = 0
			}
		}
		goal.Raised = v.hand.has(spot) || v.isSpread(spot)
		if spot.Place.IsSource() && !v.hand.has(layout.Spot{Place: spot.Place, Index: spot.Index + 1}) {
			goal.Flat = v.flatness(spot)
		}
		goals = append(goals, goal)
	}
	return goals
}

// flatness returns how much a card must be flattened for its rank and suit to
// fit in what shows of it. The cards on it hide that it has been.
func (v *view) flatness(s layout.Spot) float64 {
	strip := v.showing(s).H
	if strip > v.board.Index-1 { // less a pixel of rounding
		return 0
	}
	return 1 - max(strip, v.board.LeastStrip())/v.board.Index
}

// underPress reports whether a card is one that the press would take.
func (v *view) underPress(s layout.Spot) bool {
	h := &v.hand
	return h.doing == pressing && !v.options.ReadOnly && s.Place.IsSource() && s.Within(h.spot) && !v.board.Buried(h.spot)
}

// rect returns where a card lies, on the board or spread out.
func (v *view) rect(s layout.Spot) geom.Rect {
	if v.isSpread(s) {
		return v.spread.Cards[s.Index]
	}
	return v.board.Rect(s)
}

// showing returns the uncovered part of rect.
func (v *view) showing(s layout.Spot) geom.Rect {
	if v.isSpread(s) {
		return v.spread.Showing(s.Index)
	}
	return v.board.Showing(s)
}

// inHand returns the corner of a card that the hand has.
func (v *view) inHand(s layout.Spot) geom.Pt {
	b, h := &v.board, &v.hand
	if h.doing == holding {
		return b.Rect(s).Corner().Add(geom.XY(b.Card.X*0.05, b.Card.Y*0.04))
	}
	// A squeezed run opens in the hand, to show what has been taken.
	fall := max(b.Rect(s).Y-b.Rect(h.spot).Y, float64(s.Index-h.spot.Index)*b.Index)
	return h.press.at.Sub(h.press.grip).Add(geom.XY(0, fall))
}

func (v *view) say(m words.Message, values ...any) string {
	return v.options.Language.Say(m, values...)
}

func (v *view) reader() reader { return reader{v.options.Language, &v.board} }
