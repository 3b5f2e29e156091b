package table

import (
	"time"

	"milligan/internal/words"
	"milligan/rules"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/table/motion"
	"milligan/scene/internal/ui/geom"
)

// panel is what lies open over the table, until it is dismissed.
type panel uint8

const (
	noPanel     panel = iota
	spreadPanel       // a pile, spread out
	stockPanel        // the cards still to come
)

// view is what is shown: a position, and all that the player and the coach have put on it.
type view struct {
	options Options
	board   layout.Board
	hand    hand
	cursor  *layout.Spot // the keyboard's, while it is showing
	open    panel
	spread  layout.Spread // what the spreadPanel has
	advice  advice
}

// show changes the position. Only the cursor outlasts that.
func (v *view) show(b layout.Board) {
	v.board, v.advice = b, advice{}
	v.letGo()
	if v.cursor != nil {
		v.cursor = new(b.Top(v.cursor.Place))
	}
}

// refit takes a new layout of the position, and opens up the cards that the advice marks.
func (v *view) refit(b layout.Board) {
	var spots []layout.Spot
	for _, m := range v.advice.Cards {
		spots = append(spots, layout.Spot{Place: m.Place, Index: m.Index})
	}
	v.board = b
	v.board.OpenUp(spots)
	if v.open == spreadPanel {
		v.spreadOut(v.spread.Place)
	}
}

func (v *view) letGo() { v.hand, v.open = hand{}, noPanel }

func (v *view) spreadOut(at rules.Place) { v.open, v.spread = spreadPanel, v.board.Spread(at) }

func (v *view) isSpread(s layout.Spot) bool {
	return v.open == spreadPanel && v.spread.Place == s.Place
}

func (v *view) cursorSpot() (layout.Spot, bool) {
	if v.cursor == nil {
		return layout.Spot{}, false
	}
	return *v.cursor, true
}

// pointedAt returns what the pointer, or else the keyboard's cursor, is resting on.
func (v *view) pointedAt(now time.Duration) (layout.Spot, bool) {
	if v.hand.points(now) {
		return v.hand.spot, true
	}
	return v.cursorSpot()
}

// arrangement appends where every card belongs: on the board, unless it is in
// the hand or spread out.
func (v *view) arrangement(goals []motion.Placed) []motion.Placed {
	var runStarts [rules.Stock + 1]int
	for _, at := range rules.Sources() {
		runStarts[at] = v.board.Position.RunStart(at)
	}
	for spot, card := range v.board.Cards() {
		goal := motion.Placed{Card: card, Spot: spot, Pose: motion.Pose{At: v.rect(spot).Corner(), Face: 1}}
		switch {
		case spot.Place == rules.Stock:
			goal.Face = 0
		case spot.Index < runStarts[spot.Place]:
			goal.Shade = 1
			if inRun(v.board.Position.Cards(spot.Place), spot.Index) {
				goal.Run = 1
			}
		case v.hand.has(spot):
			goal.At, goal.Lift = v.inHand(spot), 1
		case v.underPress(spot):
			goal.Lift = 0.5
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

// inRun reports whether a buried card is in a run with the card on it or the one under it.
func inRun(cards []rules.Card, i int) bool {
	return cards[i+1].BuildsOn(cards[i]) || i > 0 && cards[i].BuildsOn(cards[i-1])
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
