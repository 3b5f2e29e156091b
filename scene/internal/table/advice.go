package table

import (
	"slices"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/words"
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

	// Move is the move to make where there is no Plan, and Lost the one that lost.
	// Either may be the zero Move, which is none.
	Move, Lost rules.Move

	// Marks are the cards that the sentence names. If there are any, all other cards
	// are dimmed, but for those of the moves. On the foundations, a mark's Index is
	// twice the suit, plus one for that suit's second foundation.
	Marks []advice.Mark
}

func (a Advice) equal(b Advice) bool {
	return a.Since == b.Since && a.Move == b.Move && a.Lost == b.Lost && slices.Equal(a.Plan, b.Plan) && slices.Equal(a.Marks, b.Marks)
}

// Reading says what the arrows and the marks show on a position, for whoever cannot
// see them. A Plan is announced as it is given.
func (a Advice) Reading(l words.Language, p rules.Position) string {
	var said []string
	if a.Lost != (rules.Move{}) {
		said = append(said, l.Say(words.LostMoveReading, l.Move(p, a.Lost)))
	}
	if a.Move != (rules.Move{}) {
		said = append(said, l.Say(words.MoveReading, l.Move(p, a.Move)))
	}
	return words.Sentences(append(said, l.Marks(p, a.Marks))...)
}

// shownAdvice is an Advice, with the part of it that can be drawn on the position.
type shownAdvice struct {
	Advice
	moves      []rules.Move // to make, each legal after the one before
	lost       []rules.Move // at most one
	ghostUntil time.Duration
}

func (v *view) advise(a Advice) {
	a.Plan, a.Marks = slices.Clone(a.Plan), slices.Clone(a.Marks)
	line := a.Plan
	if len(line) == 0 {
		line = []rules.Move{a.Move}
	}
	v.advice = shownAdvice{Advice: a, moves: visibleMoves(v.board.Position, line)}
	if a.Lost != line[0] {
		v.advice.lost = visibleMoves(v.board.Position, []rules.Move{a.Lost})
	}
	if len(a.Plan) == 0 || len(v.advice.moves) == 0 {
		return
	}
	if v.options.Pace > 0 {
		v.advice.ghostUntil = a.Since + time.Duration(max(len(v.advice.moves), hintTrips))*tripTime
	}
	if v.cursor != nil && !v.hand.hasCards() && v.open == nothingOpen { // advice takes nothing from the player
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

// hinted reports whether the card at a spot is one that the advised move takes.
func (v *view) hinted(s layout.Spot) bool {
	return len(v.advice.moves) > 0 && s.Within(v.board.Source(v.advice.moves[0]))
}

func (v *view) cursorToHint() {
	if len(v.advice.moves) > 0 {
		v.cursor = new(v.board.Source(v.advice.moves[0]))
	}
}
