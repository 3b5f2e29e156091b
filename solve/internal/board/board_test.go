package board

import (
	"math/rand/v2"
	"slices"
	"testing"

	"milligan/rules"
)

// walk plays random games by the rules, and visits every position.
func walk(visit func(p rules.Position, b *Board)) {
	random := rand.New(rand.NewPCG(1, 1))
	var b Board
	for n := range uint64(60) {
		p := rules.NewDealNumber(n + 1).Position()
		for range 250 {
			b.Set(p)
			visit(p, &b)
			legal := p.Legal()
			if len(legal) == 0 {
				break
			}
			m := legal[random.IntN(len(legal))]
			if m.IsDeal() {
				m = legal[random.IntN(len(legal))] // deal less often, for longer runs
			}
			p, _ = p.Apply(m)
		}
	}
}

func keyOf(p rules.Position) uint64 {
	var b Board
	b.Set(p)
	key, _ := b.Key()
	return key
}

func TestMovesReachWhatTheRulesReach(t *testing.T) {
	var child, want Board
	walk(func(p rules.Position, b *Board) {
		all := b.Moves(nil, Direct|Sideways)
		if split := b.Moves(b.Moves(nil, Direct), Sideways); len(split) != len(all) {
			t.Fatalf("the two kinds make %v, not %v", split, all)
		}
		if len(p.Stock) > 0 {
			all = append(all, DealMove)
		}
		reached := map[uint64]bool{keyOf(p): true}
		child.Copy(b)
		for _, m := range all {
			next, err := p.Apply(m.Rules())
			if err != nil {
				t.Fatalf("%s: %v\n%s", m.Rules(), err, p)
			}
			if m.IsDeal() {
				child.Deal(&Rows(p.Stock)[0])
			} else {
				child.Play(m)
			}
			want.Set(next)
			if !slices.Equal(child.Pack(nil), want.Pack(nil)) {
				t.Fatalf("%s plays differently in\n%s", m.Rules(), p)
			}
			reached[keyOf(next)] = true
			child.Restore(b)
		}
		for _, m := range p.Legal() {
			if next, _ := p.Apply(m); !reached[keyOf(next)] {
				t.Fatalf("%s is missing in\n%s", m, p)
			}
		}
	})
}

func TestPackRoundTrips(t *testing.T) {
	var back Board
	walk(func(p rules.Position, b *Board) {
		back.Unpack(b.Pack(nil))
		for place := range Reserve + 1 {
			if !slices.Equal(back.Runs(place), b.Runs(place)) || back.Home != b.Home || back.DealsLeft != b.DealsLeft {
				t.Fatalf("changed by packing:\n%s", p)
			}
		}
	})
}

func TestPileOrderMattersOnlyWhileTheStockLasts(t *testing.T) {
	walk(func(p rules.Position, _ *Board) {
		swapped := p
		swapped.Piles[0], swapped.Piles[5] = p.Piles[5], p.Piles[0]
		want := len(p.Stock) == 0 || slices.Equal(p.Piles[0], p.Piles[5])
		if same := keyOf(p) == keyOf(swapped); same != want {
			t.Fatalf("same key is %v after swapping piles of\n%s", same, p)
		}
	})
}

func TestSeenGrowsAndResets(t *testing.T) {
	var s Seen
	for _, count := range []uint64{10_000, 300, 20_000} {
		for _, fresh := range []bool{true, false} {
			for i := range count {
				if s.Has(Mix(i)) == fresh || s.Add(Mix(i)) != fresh {
					t.Fatalf("key %d of %d: new is not %v", i, count, fresh)
				}
			}
		}
		s.Reset()
	}
}
