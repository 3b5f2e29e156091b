package search

import "milligan/solve/internal/board"

// Outcome is what a search found.
type Outcome struct {
	Won, Lost bool
	// Line wins, or else goes as far as the search got.
	Line []board.Move
}

var P = map[string]int{"move": 10, "side": 100, "crowd": 100, "noise": 0, "q0": 6, "grow": 20, "end": 300, "restart": 1 << 30, "rgrow": 200, "rnoise": 200}

// Solve searches for a win until the meter is spent.
func (t *Tree) Solve(b *board.Board, rows []board.Row, memory int) Outcome {
	t.See(rows)
	t.Style = Style{MoveCost: int32(P["move"]), Sideways: int32(P["side"]), Crowding: int32(P["crowd"]), Noise: int32(P["noise"])}
	span, q0, grow, end := P["restart"], P["q0"], P["grow"], P["end"]
	for {
		t.Start(b)
		until := t.Meter.Positions + span
		for spent := 0; t.bytes() < memory && t.Meter.Positions < until; {
			width := min(q0+spent*grow/100, 2000)
			spent += width
			for stage := b.DealsLeft; stage > 0; stage-- {
				t.Expand(stage, width)
			}
			t.Expand(0, width*end/100+30)
			switch {
			case t.won:
				return Outcome{Won: true, Line: t.Line(t.win)}
			case t.Meter.Spent():
				return Outcome{Line: t.furthest()}
			case t.queued == 0:
				return Outcome{Lost: true, Line: t.furthest()}
			}
		}
		span = span / 100 * P["rgrow"]
		t.Style.Seed++
		t.Style.Noise = int32(P["rnoise"])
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
