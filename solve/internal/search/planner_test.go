package search

import (
	"math"
	"slices"
	"testing"

	"milligan/rules"
	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
)

func TestAHeatLeavesTheLaterOnesTheirPartOfTheBudget(t *testing.T) {
	const budget = 30_000
	position := rules.NewDealNumber(617).Position()
	var b board.Board
	b.Set(position)
	var p Planner
	p.Plan(&b, board.Rows(position.Stock), eval.Tuned(), NewMeter(t.Context(), budget, nil))

	for candidates, heats := range map[int]int{8: 3, 5: 3, 4: 2, 2: 1} {
		p.candidates = slices.Repeat(p.candidates[:1], candidates)
		meter := NewMeter(t.Context(), budget, nil)
		p.trial.Meter = meter
		p.heat(math.MaxInt)
		if part := budget / heats; meter.Positions < part || meter.Positions > part*11/10 {
			t.Errorf("a heat of %d used %d positions, want about %d", candidates, meter.Positions, part)
		}
	}
}
