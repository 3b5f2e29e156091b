package solve_test

import (
	"context"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"

	"milligan/rules"
	"milligan/solve"
)

// hardDeal resists every search in these tests.
const hardDeal = 1714

func mustWin(t testing.TB, p rules.Position, r solve.Result) {
	t.Helper()
	if r.Verdict != solve.Winnable || !after(t, p, r.Moves).Won() {
		t.Fatalf("%s after %d positions, want a win from\n%s", r.Verdict, r.Positions, p)
	}
}

// The signature changes with any change to the search or the weights, and must
// be the same on every platform.
func TestSignature(t *testing.T) {
	var solver solve.Solver
	var positions, moves int
	for n := range uint64(40) {
		r := solver.Solve(t.Context(), deal(n+1), solve.Options{})
		mustWin(t, deal(n+1), r)
		positions, moves = positions+r.Positions, moves+len(r.Moves)
	}
	if positions != 76_189 || moves != 7331 {
		t.Errorf("%d positions and %d moves; if that is meant, pin them and verify the lists again", positions, moves)
	}
}

func TestSolverForgetsEarlierSearches(t *testing.T) {
	var solver solve.Solver
	o := solve.Options{Positions: 30_000}
	for _, n := range []uint64{hardDeal, 1, 2} {
		if got, want := solver.Solve(t.Context(), deal(n), o), solve.Solve(t.Context(), deal(n), o); !reflect.DeepEqual(got, want) {
			t.Errorf("deal %d: %v from a used solver, %v from a new one", n, got, want)
		}
		if got, want := solver.PlayFair(t.Context(), deal(n), o), new(solve.Solver).PlayFair(t.Context(), deal(n), o); !reflect.DeepEqual(got, want) {
			t.Errorf("deal %d, fair: %v from a used solver, %v from a new one", n, got, want)
		}
	}
}

func TestOnlyOneTwinWins(t *testing.T) {
	// Either King of Diamonds can go home, but only pile 7's leads to a win.
	p := parse(t, `foundations: JC JC QD TD KH 5H JS 3S
reserve: 8S
1: TS QC 9S KH
2: JH
3: 9H KS
4: 6H 7S JS KS KD
5: QS KC JD TH 5S
6: 7H 8H 6S
7: QH QC 4S QD QS KD
8: KC`)
	for range 2 {
		mustWin(t, p, solve.Solve(t.Context(), p, solve.Options{}))
		var losing int
		for _, m := range p.Legal() {
			if found, sure := reaches(after(t, p, []rules.Move{m}), rules.Position.Won, 300); sure && !found {
				losing++
			}
		}
		if len(p.Legal()) != 2 || losing != 1 {
			t.Fatalf("%d of %v lose, want one of two", losing, p.Legal())
		}
		slices.Reverse(p.Piles[:]) // now the other twin comes first
	}
}

func TestOnePileOfEveryCard(t *testing.T) {
	p := deal(1)
	all := slices.Concat(p.Stock, slices.Concat(p.Piles[:]...))
	shuffled := rules.Position{Piles: [8][]rules.Card{all}}
	if r := solve.Solve(t.Context(), shuffled, solve.Options{}); r.Verdict != solve.Lost {
		t.Errorf("shuffled: %s, want lost", r.Verdict)
	}
	slices.SortFunc(all, func(a, b rules.Card) int { return int(b.Rank()) - int(a.Rank()) })
	mustWin(t, shuffled, solve.Solve(t.Context(), shuffled, solve.Options{}))
}

func TestWonAndImpossiblePositions(t *testing.T) {
	won := ending(rand.New(rand.NewPCG(1, 1)), 0, 0)
	impossible := deal(1)
	impossible.Stock = impossible.Stock[1:]
	for name, search := range map[string]func(context.Context, rules.Position, solve.Options) solve.Result{
		"Solve": solve.Solve, "PlayFair": new(solve.Solver).PlayFair,
	} {
		if r := search(t.Context(), won, solve.Options{}); r.Verdict != solve.Winnable || len(r.Moves) > 0 {
			t.Errorf("%s of a won game: %v", name, r)
		}
		if r := search(t.Context(), impossible, solve.Options{}); !reflect.DeepEqual(r, solve.Result{}) {
			t.Errorf("%s of an impossible position: %v", name, r)
		}
	}
}

func TestBudgetIsKept(t *testing.T) {
	for _, budget := range []int{1, 2, 13, 100, 5000} {
		o := solve.Options{Positions: budget}
		if r := solve.Solve(t.Context(), deal(hardDeal), o); r.Verdict != solve.Unknown || r.Positions != budget || r.Moves != nil {
			t.Errorf("budget %d: %s after %d positions, with moves %v", budget, r.Verdict, r.Positions, r.Moves)
		}
		if r := new(solve.Solver).PlayFair(t.Context(), deal(hardDeal), o); r.Positions > budget {
			t.Errorf("budget %d: the fair player took %d", budget, r.Positions)
		}
	}
}

func TestBestLinesNeverCircle(t *testing.T) {
	for _, budget := range []int{1, 30, 3000} {
		p := deal(hardDeal)
		for {
			r := solve.Solve(t.Context(), p, solve.Options{Positions: budget})
			if len(r.Best) == 0 {
				break
			}
			next := after(t, p, r.Best)
			if len(next.Stock) == len(p.Stock) && next.CardsHome() == p.CardsHome() {
				t.Fatalf("%v makes no progress from\n%s", r.Best, p)
			}
			p = next
		}
		if len(p.Stock) > 0 {
			t.Errorf("budget %d: no advice with %d deals left", budget, p.DealsLeft())
		}
	}
}

func TestProgressAndCancelling(t *testing.T) {
	const soon = 1000 // positions: a few milliseconds
	for name, search := range map[string]func(context.Context, rules.Position, solve.Options) solve.Result{
		"Solve": solve.Solve, "PlayFair": new(solve.Solver).PlayFair,
	} {
		ctx, cancel := context.WithCancel(t.Context())
		last := 0
		r := search(ctx, deal(hardDeal), solve.Options{Progress: func(positions int) {
			if positions < last || positions > last+2*soon {
				t.Errorf("%s: progress went from %d to %d", name, last, positions)
			}
			last = positions
			if positions > 5*soon {
				cancel()
			}
		}})
		cancel()
		if r.Verdict != solve.Unknown || r.Positions <= 5*soon || r.Positions > 7*soon {
			t.Errorf("%s: %s after %d positions", name, r.Verdict, r.Positions)
		}
	}
}

func TestMemoryIsCappedAndReused(t *testing.T) {
	o := solve.Options{Positions: 300_000, Memory: 4 << 20}
	solve.Solve(t.Context(), deal(1), solve.Options{Positions: 1}) // loads the weights
	var solver solve.Solver
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	r := solver.Solve(t.Context(), deal(hardDeal), o)
	runtime.GC()
	runtime.ReadMemStats(&after)
	runtime.KeepAlive(&solver)
	if held := int(after.HeapAlloc) - int(before.HeapAlloc); r.Positions != o.Positions || held > o.Memory {
		t.Errorf("holds %d bytes after %d positions", held, r.Positions)
	}
	if allocations := after.Mallocs - before.Mallocs; allocations > 2000 {
		t.Errorf("%d allocations for %d positions", allocations, r.Positions)
	}
}

func TestVerdictAndLevelText(t *testing.T) {
	for text, want := range map[string]solve.Verdict{"unknown": solve.Unknown, "winnable": solve.Winnable, "lost": solve.Lost} {
		got := solve.Verdict(9)
		if out, _ := want.MarshalText(); got.UnmarshalText([]byte(text)) != nil || got != want || string(out) != text {
			t.Errorf("%q reads as %v and writes as %q", text, got, out)
		}
	}
	for text, want := range map[string]solve.Level{"": 0, "easy": solve.Easy, "medium": solve.Medium, "hard": solve.Hard} {
		got := solve.Level(9)
		if out, _ := want.MarshalText(); got.UnmarshalText([]byte(text)) != nil || got != want || string(out) != text {
			t.Errorf("%q reads as %v and writes as %q", text, got, out)
		}
	}
	if new(solve.Verdict).UnmarshalText([]byte("won")) == nil || new(solve.Level).UnmarshalText([]byte("harder")) == nil {
		t.Error("a wrong word was accepted")
	}
}

// BenchmarkFirstHint solves listed deals with a new solver each, as Hint does.
func BenchmarkFirstHint(b *testing.B) {
	for level := solve.Easy; level <= solve.Hard; level++ {
		b.Run(level.String(), func(b *testing.B) {
			b.ReportAllocs()
			deals := solve.Deals(level)
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				solve.Solve(b.Context(), deals[len(times)%len(deals)].Position(), solve.Options{})
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
		})
	}
}

// BenchmarkDeals solves deals 1 to 200, which tuning has not seen.
func BenchmarkDeals(b *testing.B) {
	const deals = 200
	b.ReportAllocs()
	var solver solve.Solver
	positions := 0
	for b.Loop() {
		for n := range uint64(deals) {
			positions += solver.Solve(b.Context(), deal(n+1), solve.Options{}).Positions
		}
	}
	b.ReportMetric(float64(b.N*deals)/b.Elapsed().Seconds(), "deals/s")
	b.ReportMetric(float64(positions)/b.Elapsed().Seconds(), "positions/s")
}
