package ending

import (
	"math/rand/v2"
	"testing"

	"milligan/internal/measure/casual"
	"milligan/rules"
	"milligan/solve/internal/board"
	"milligan/solve/internal/deallist"
)

// lastDeal returns the nth casual game just after its last deal.
func lastDeal(n uint64) rules.Position {
	game := casual.Play(deallist.FirstCasual + n)
	p := game.Start
	for _, m := range game.Moves {
		if len(p.Stock) > 0 {
			p, _ = p.Apply(m)
		}
	}
	return p
}

// standsFor reports whether s stands for the position whose own state is exact.
func (s state) standsFor(exact state) bool {
	covered := exact.reserve&^s.reserve == 0 && (exact.reserve == 0) == (s.reserve == 0)
	s.reserve = exact.reserve
	return covered && s == exact
}

// This is the heart of the proof: whatever the rules allow, the states keep up.
func TestStatesFollowEveryLegalMove(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var l, fresh layout
	var b board.Board
	taken := map[kind]int{}
	for n := range uint64(300) {
		p := lastDeal(n)
		b.Set(p)
		s := l.set(&b)
		byKey := map[uint64]state{}
		for range 150 {
			legal := p.Legal()
			if len(legal) == 0 {
				break
			}
			m, before := legal[random.IntN(len(legal))], p
			p, _ = p.Apply(m)
			b.Set(p)
			exact, from := fresh.set(&b), s
			for _, st := range l.steps(nil, &from) {
				next := from
				possible := l.play(&next, st, board.Deck)
				if possible && !s.standsFor(exact) && next.standsFor(exact) {
					s = next
					taken[st.kind]++
				}
			}
			if !s.standsFor(exact) {
				t.Fatalf("no step follows %s from\n%s", m, before)
			}
			if l.key(&exact) != fresh.key(&exact) {
				t.Fatalf("the key depends on the layout in\n%s", p)
			}
			for _, keyed := range []state{s, exact} {
				if other, ok := byKey[l.key(&keyed)]; ok && other != keyed {
					t.Fatalf("two states share a key in\n%s", p)
				}
				byKey[l.key(&keyed)] = keyed
			}
		}
	}
	if len(taken) != int(replaceKing)+1 {
		t.Errorf("not every kind of step was taken: %v", taken)
	}
}

// And the other way round: whatever the states do, real moves can.
func TestLinesGetHomeWhatTheStatesDo(t *testing.T) {
	var s Search
	var b board.Board
	results := map[Result]int{}
	for n := range uint64(300) {
		p, states := lastDeal(n), 0
		b.Set(p)
		result := s.Run(&b, func() bool { states++; return states <= 2000 })
		results[result]++
		for _, m := range s.Line() {
			var err error
			p, err = p.Apply(m.Rules())
			if err != nil {
				t.Fatalf("game %d: %v", n, err)
			}
		}
		if p.CardsHome() != s.CardsHome() || p.Won() != (result == Won) {
			t.Fatalf("game %d: %d cards home in the search, but its line ends in\n%s", n, s.CardsHome(), p)
		}
	}
	if len(results) != 3 {
		t.Errorf("not every result was met: %v", results)
	}
}
