package solve_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"milligan/rules"
	"milligan/solve"
)

func TestFairPlayerCannotSeeTheStock(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	o := solve.Options{Positions: 10_000}
	var solver solve.Solver
	for n := range uint64(3) {
		for p := deal(n + 1); len(p.Stock) > 0; {
			shuffled := p
			shuffled.Stock = slices.Clone(p.Stock)
			random.Shuffle(len(p.Stock), reflect.Swapper(shuffled.Stock))
			if !reflect.DeepEqual(solve.ViewOf(p), solve.ViewOf(shuffled)) {
				t.Fatalf("the view keeps something of the order of\n%s", p)
			}
			plan := solver.Plan(t.Context(), solve.ViewOf(p), o).Moves
			if slices.IndexFunc(plan, rules.Move.IsDeal) != len(plan)-1 {
				t.Fatalf("the plan %v does not end in its one deal", plan)
			}
			if played := solver.PlayFair(t.Context(), shuffled, o).Moves; !slices.Equal(played[:len(plan)], plan) {
				t.Fatalf("plays %v, but %v with the stock reordered", plan, played)
			}
			p = after(t, p, plan)
		}
	}
}

func TestFairPlayerReportsWhatItPlayed(t *testing.T) {
	var solver solve.Solver
	verdicts := map[solve.Verdict]int{}
	for n := range uint64(30) {
		r := solver.PlayFair(t.Context(), deal(n+1), solve.Options{Positions: 30_000})
		if end := after(t, deal(n+1), r.Moves); end.Won() != (r.Verdict == solve.Winnable) || len(end.Stock) > 0 {
			t.Errorf("deal %d: %s, ending in\n%s", n+1, r.Verdict, end)
		}
		verdicts[r.Verdict]++
	}
	if verdicts[solve.Winnable] < 15 || verdicts[solve.Unknown] == 0 || verdicts[solve.Lost] > 0 {
		t.Errorf("verdicts %v, want mostly wins and the rest unknown", verdicts)
	}
}

func TestZeroViewHasNoPlan(t *testing.T) {
	if r := solve.Plan(t.Context(), solve.View{}, solve.Options{}); !reflect.DeepEqual(r, solve.Result{}) {
		t.Errorf("got %v", r)
	}
}
