package ending

import "milligan/solve/internal/board"

// layout is the piles as they lay when a search began. Its states say how far
// down each has been dug.
type layout struct {
	piles [board.Piles][]layer // by runs fixed, from none
}

// layer is a pile with one of its runs on top.
type layer struct {
	run, first board.Cards
	key        uint64 // of the first card and all beneath it
}

// step is a change that cannot be undone.
type step struct {
	kind kind
	of   uint8 // a pile, or for sendFree a card's bit number
}

type kind uint8

const (
	sendFree    kind = iota // a free card goes home
	sendFixed               // a pile's fixed card goes home
	moveFixed               // a pile's fixed card moves to a base or the reserve
	replaceKing             // a fixed King takes the pile of one of the other colour, which is waived
)

// set takes the piles of a board whose stock is empty, and returns its state.
func (l *layout) set(b *board.Board) state {
	s := state{home: b.Home}
	for pile := range uint8(board.Piles) {
		layers := append(l.piles[pile][:0], layer{})
		var beneath uint64
		for _, run := range b.Runs(pile) {
			first := board.Cards(1) << run.Head()
			layers = append(layers, layer{run, first, board.Mix(beneath + uint64(first))})
			beneath = board.Mix(beneath^uint64(run)) + 1
		}
		l.piles[pile], s.fixed[pile] = layers, uint8(len(layers)-1)
		l.uncover(&s, pile)
	}
	if run := b.Top(board.Reserve); run != 0 {
		s.free.Add(run)
		s.spare[classOf(run)]++
		s.spare[class(run.Head()>>1).base()]--
		s.reserve = run
		s.emptyReserve()
	}
	return s
}

// uncover brings into play the run that has come to the top of a pile.
func (l *layout) uncover(s *state, pile uint8) {
	if s.fixed[pile] == 0 {
		s.spare[floor]++
		return
	}
	top := &l.piles[pile][s.fixed[pile]]
	s.spare[classOf(top.run)]++
	if s.fixed[pile] == 1 && top.first&board.Kings != 0 {
		s.fixed[pile] = 0
		s.free.Add(top.run)
		return
	}
	s.free.Add(top.run &^ top.first)
}

// first returns the fixed card of a pile's top run, if it has one.
func (l *layout) first(s *state, pile uint8) board.Cards { return l.piles[pile][s.fixed[pile]].first }

// key hashes all that a state's future depends on, so it means the same in every layout.
func (l *layout) key(s *state) uint64 {
	key := board.Mix(uint64(s.home[0]) + board.Mix(uint64(s.home[1])+board.Mix(uint64(s.reserve))))
	for pile, fixed := range s.fixed {
		key += l.piles[pile][fixed].key
	}
	return key
}

// steps appends the steps that may be possible; play has the last word.
func (l *layout) steps(steps []step, s *state) []step {
	wanted := s.home.Next()
	for pile := range uint8(board.Piles) {
		card := l.first(s, pile)
		if card != 0 && (s.reserve == 0 || s.spare[classOf(card).base()] > 0) {
			steps = append(steps, step{moveFixed, pile})
		}
		if card&board.Kings != 0 && s.reserve == 0 && s.spare[floor] == 0 {
			steps = append(steps, step{replaceKing, pile})
		}
		if card&wanted != 0 {
			steps = append(steps, step{sendFixed, pile})
		}
	}
	for cards := wanted & s.free[0]; cards != 0; cards &= cards - 1 {
		steps = append(steps, step{sendFree, uint8(cards.Tail())})
	}
	return steps
}

// need returns the class that a step takes a bare card of, and the class that
// starts the run to be waived if none is spare.
func (l *layout) need(s *state, st step) (bare, head class) {
	if st.kind == sendFree {
		c := class(st.of >> 1)
		return c, c.builder()
	}
	c := classOf(l.first(s, st.of))
	switch st.kind {
	case sendFixed:
		return c, c.builder()
	case replaceKing:
		return floor, c ^ 1
	}
	return c.base(), c
}

// play takes a step, waiving only allowed cards. If it reports false, the step is
// not possible and the state is spoiled.
func (l *layout) play(s *state, st step, allowed board.Cards) bool {
	if st.kind == sendFree {
		return s.sendFree(1<<st.of, allowed)
	}
	if card := l.first(s, st.of); st.kind == sendFixed {
		s.home.Add(card)
	} else {
		s.free.Add(card)
	}
	bare, head := l.need(s, st)
	possible := s.useBare(bare, head, allowed)
	if !possible {
		return false
	}
	s.fixed[st.of]--
	l.uncover(s, st.of)
	s.emptyReserve()
	return true
}

// safeStep returns a step that sends a safe card home, if there is one.
func (l *layout) safeStep(s *state) (step, bool) {
	safe := board.Safe(s.home[1])
	for pile := range uint8(board.Piles) {
		if card := l.first(s, pile); card&safe != 0 && s.surelyBare(card) {
			return step{sendFixed, pile}, true
		}
	}
	for cards := safe & s.free[0]; cards != 0; cards &= cards - 1 {
		if s.surelyBare(cards.Lowest()) {
			return step{sendFree, uint8(cards.Tail())}, true
		}
	}
	return step{}, false
}

// sendSafeHome sends the safe cards home. If taken is not nil, the steps are appended to it.
func (l *layout) sendSafeHome(s *state, taken *[]step) {
	for {
		st, ok := l.safeStep(s)
		if !ok {
			return
		}
		// The reserve may hold the only bare card of the class.
		next := *s
		possible := l.play(&next, st, board.Deck)
		if !possible {
			return
		}
		*s = next
		if taken != nil {
			*taken = append(*taken, st)
		}
	}
}
