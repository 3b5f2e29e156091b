package search

import "milligan/solve/internal/board"

// Outcome is what a search found.
type Outcome struct {
	Won, Lost bool
	// Line wins, or else goes as far as the search got.
	Line []board.Move
}

// The schedule. It never looks at the budget, so a search is always the start of
// one with a larger budget.
const (
	firstWidth, mostWidth = 10, 2000 // positions expanded in a stage, in a round
	firstSpan             = 12_000   // positions before the first restart
	restartNoise          = 60
)

// Solve searches for a win until the meter is spent, in about that many bytes.
// Each restart allows half as many positions again, and breaks near ties anew.
func (t *Tree) Solve(b *board.Board, rows []board.Row, memory int) Outcome {
	t.See(rows)
	t.memory = memory
	t.Style = Style{
		MoveCost:     4,
		Early:        Habits{Hope: 11, Sideways: 130, Crowding: 4},
		Last:         Habits{Hope: 5, Sideways: 1200, Crowding: 28},
		DealCrowding: 22,
		Novelty:      16,
	}
	for span := firstSpan; ; span = min(span+span/2, memory) {
		t.trimQueues()
		t.Start(b)
		t.sweep(b.DealsLeft, t.Meter.Positions+span)
		switch {
		case t.won():
			return Outcome{Won: true, Line: t.Line(t.fullest)}
		case t.Meter.Spent():
			return Outcome{Line: t.furthest()}
		case t.queued == 0:
			return Outcome{Lost: true, Line: t.furthest()}
		}
		t.Style.Noise = restartNoise
		t.Style.Seed++
	}
}

// sweep goes through the stages in ever wider rounds, until the meter has passed
// a count or there is no point in going on.
func (t *Tree) sweep(dealsLeft, until int) {
	for sofar := 0; t.queued > 0 && t.Meter.Positions < until && t.running(); {
		width := min(firstWidth+sofar/5, mostWidth)
		sofar += width
		for stage := dealsLeft; stage > 0; stage-- {
			t.Expand(stage, width)
		}
		t.Expand(0, 7*width+30) // about half of a win's moves come after the last deal
	}
}

// furthest returns the line that deals the most, and then gets the most cards
// home. Neither can be taken back, so a player who follows such lines does not
// go in circles.
func (t *Tree) furthest() []board.Move {
	if t.fullestHome >= 0 {
		return t.Line(t.fullest)
	}
	stage := 1
	for _, ok := t.Best(stage); !ok; _, ok = t.Best(stage) {
		stage++
	}
	return append(t.Line(t.best[stage]), board.DealMove)
}
