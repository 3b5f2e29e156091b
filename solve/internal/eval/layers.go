package eval

import "milligan/solve/internal/board"

// layers says how deep the cards lie.
type layers struct {
	cards        [4]board.Cards // by runs above, the last for three or more
	tails, twins [4]board.Cards // the runs' tails, and those that are there twice
	heads, bare  [classes]uint8 // runs' heads and tails, by class
	empty, loose int            // piles with no run, and with one that is not a King's
}

// survey fills in layers that are zero.
func (l *layers) survey(b *board.Board) {
	for pile := range uint8(board.Piles) {
		runs := b.Runs(pile)
		if len(runs) == 0 {
			l.empty++
		} else if len(runs) == 1 && runs[0]&board.Kings == 0 {
			l.loose++
		}
		for i, run := range runs {
			depth, tail := min(len(runs)-1-i, 3), run.Lowest()
			l.cards[depth] |= run
			l.twins[depth] |= l.tails[depth] & tail
			l.tails[depth] |= tail
			l.heads[run.Head()>>1&(classes-1)]++
			l.bare[run.Tail()>>1&(classes-1)]++
		}
	}
}

// burial grades how deep the nearer copy of a card lies: on top, in a top run,
// then likewise under one run, under two, deeper, or not in any pile.
func (l *layers) burial(card board.Cards) int {
	switch {
	case l.tails[0]&card != 0:
		return 0
	case l.cards[0]&card != 0:
		return 1
	case l.tails[1]&card != 0:
		return 2
	case l.cards[1]&card != 0:
		return 3
	case l.cards[2]&card != 0:
		return 4
	case l.cards[3]&card != 0:
		return 5
	}
	return 6
}

// within returns, for each reach, the cards that have a base that near in a
// pile other than their own. A King's base is an empty pile, or else one that a
// single move might empty.
func (l *layers) within(own []board.Cards) (near [reaches - 1]board.Cards) {
	var tails [4]board.Cards
	for i, run := range own {
		tails[min(len(own)-1-i, 3)] |= run.Lowest()
	}
	var sofar board.Cards
	if l.empty > 0 {
		sofar = board.Kings
	}
	for depth := range near {
		sofar |= (l.tails[depth]&^tails[depth] | l.twins[depth]).Builders()
		near[depth] = sofar
		if l.loose > 0 {
			sofar |= board.Kings
		}
	}
	return near
}

// reachOf returns the least reach within which a card has a base.
func reachOf(near *[reaches - 1]board.Cards, card int) int {
	card &= 63
	return 4 - int(near[0]>>card&1+near[1]>>card&1+near[2]>>card&1+near[3]>>card&1)
}
