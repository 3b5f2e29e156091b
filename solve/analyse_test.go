package solve_test

import (
	"context"
	"reflect"
	"slices"
	"testing"

	"milligan/rules"
	"milligan/solve"
)

// check holds an analysis to its promises.
func check(t *testing.T, a solve.Analysis, positions []rules.Position) {
	t.Helper()
	order := map[solve.Verdict]int{solve.Winnable: 0, solve.Unknown: 1, solve.Lost: 2}
	if len(a.Verdicts) != len(positions) || !slices.IsSortedFunc(a.Verdicts, func(a, b solve.Verdict) int { return order[a] - order[b] }) {
		t.Fatalf("verdicts %v for %d positions", a.Verdicts, len(positions))
	}
	last, proved := a.TurningPoint()
	if last >= 0 && (a.Verdicts[last] != solve.Winnable || proved != (a.Verdicts[last+1] == solve.Lost) || a.Line[0] == a.Game.Moves[last]) {
		t.Fatalf("turning point %d, proved %v, line %v, in %v", last, proved, a.Line, a.Verdicts)
	}
	if a.Verdicts[len(positions)-1] == solve.Winnable {
		last = len(positions) - 1
	}
	if last >= 0 && !after(t, positions[last], a.Line).Won() {
		t.Fatalf("%v does not win from position %d", a.Line, last)
	}
}

func unknowns(a solve.Analysis) int {
	return len(slices.DeleteFunc(slices.Clone(a.Verdicts), func(v solve.Verdict) bool { return v != solve.Unknown }))
}

func TestAnalysisImprovesAndRepeats(t *testing.T) {
	var solver solve.Solver
	o, proved := solve.Options{Positions: 15_000}, 0
	for n := range 20 {
		g, positions := casualGame(t, n)
		var answers []solve.Analysis
		a := solver.Analyse(t.Context(), g, solve.Analysis{}, o, func(a solve.Analysis) { answers = append(answers, a) })
		open := len(positions)
		for _, answer := range answers {
			check(t, answer, positions)
			if unknowns(answer) >= open {
				t.Fatalf("game %d: %v is no improvement", n, answer.Verdicts)
			}
			open = unknowns(answer)
		}
		check(t, a, positions)
		if unknowns(a) != open || a.Positions > o.Positions || open > 0 && a.Positions < o.Positions {
			t.Errorf("game %d: %v after %d positions", n, a.Verdicts, a.Positions)
		}
		if again := solve.Analyse(t.Context(), g, solve.Analysis{}, o, nil); !reflect.DeepEqual(a, again) {
			t.Errorf("game %d: %v from a used solver, %v from a new one", n, a, again)
		}
		if _, ok := a.TurningPoint(); ok {
			proved++
		}
	}
	if proved < 8 {
		t.Errorf("only %d turning points were proved", proved)
	}
}

func TestAnalysisBuildsOnAnEarlierOne(t *testing.T) {
	var solver solve.Solver
	o := solve.Options{Positions: 50_000}
	var whole solve.Analysis
	for n, proved := 0, false; !proved || whole.Positions > 2000; n++ {
		g, _ := casualGame(t, n)
		whole = solver.Analyse(t.Context(), g, solve.Analysis{}, o, nil)
		_, proved = whole.TurningPoint()
	}
	g := whole.Game
	positions := along(t, g.Start, g.Moves)
	var growing solve.Analysis
	for moves := range len(g.Moves) + 1 {
		part := rules.Game{Start: g.Start, Moves: g.Moves[:moves]}
		growing = solver.Analyse(t.Context(), part, growing, o, nil)
		undone := solver.Analyse(t.Context(), part, whole, o, nil)
		for _, a := range []solve.Analysis{growing, undone} {
			check(t, a, positions[:moves+1])
			if !slices.Equal(a.Verdicts, whole.Verdicts[:moves+1]) {
				t.Fatalf("after %d moves: %v, but the whole game has %v", moves, a.Verdicts, whole.Verdicts)
			}
		}
		if undone.Positions > 0 {
			t.Errorf("taking the game back to %d moves cost %d positions", moves, undone.Positions)
		}
	}

	// What was lost after the turning point says nothing of another way on, or another deal.
	turn, _ := whole.TurningPoint()
	for _, other := range []rules.Game{
		{Start: g.Start, Moves: slices.Concat(g.Moves[:turn], whole.Line)},
		{Start: deal(1), Moves: solver.Solve(t.Context(), deal(1), o).Moves},
	} {
		a := solver.Analyse(t.Context(), other, whole, o, nil)
		if move, _ := a.TurningPoint(); move != -1 || a.Verdicts[len(other.Moves)] != solve.Winnable {
			t.Errorf("a won game has the verdicts %v", a.Verdicts)
		}
	}
}

func TestAnalysisReportsProgressAndIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	last := 0
	o := solve.Options{Progress: func(positions int) {
		if positions < last {
			t.Errorf("progress went from %d to %d", last, positions)
		}
		last = positions
		if positions > 10_000 {
			cancel()
		}
	}}
	a := solve.Analyse(ctx, rules.Game{Start: deal(hardDeal)}, solve.Analysis{}, o, nil)
	if a.Positions > 12_000 || !slices.Equal(a.Verdicts, []solve.Verdict{solve.Unknown}) {
		t.Errorf("%v after %d positions", a.Verdicts, a.Positions)
	}
}

func TestInvalidGamesHaveNoAnalysis(t *testing.T) {
	for _, g := range []rules.Game{{}, {Start: deal(1), Moves: []rules.Move{{From: rules.Reserve, To: rules.Foundation}}}} {
		a := solve.Analyse(t.Context(), g, solve.Analysis{}, solve.Options{}, nil)
		if move, proved := a.TurningPoint(); len(a.Verdicts) > 0 || move != -1 || proved {
			t.Errorf("got %v", a)
		}
	}
}
