package search

import "milligan/solve/internal/board"

// leaning is a bias that lasts for a whole pass: to keep some piles low, and to
// hurry some suits home. Noise only breaks ties, but this sends a pass another way.
type leaning struct {
	run  [board.Piles]int32 // for each run in a pile
	home [4]int32           // for each card of a suit that is home
}

func newLeaning(seed uint64) *leaning {
	draw := func(least, most int32) int32 {
		seed = board.Mix(seed + 1)
		return least + int32(seed%uint64(most-least+1))
	}
	l := new(leaning)
	for pile := range l.run {
		l.run[pile] = draw(-30, 30)
	}
	for suit := range l.home {
		l.home[suit] = draw(-20, 100)
	}
	return l
}

func (l *leaning) of(b *board.Board) (bias int32) {
	for pile, weight := range l.run {
		bias += weight * int32(len(b.Runs(uint8(pile))))
	}
	for suit, weight := range l.home {
		cards := board.OneSuit << suit
		bias += weight * int32((b.Home[0]&cards).Count()+(b.Home[1]&cards).Count())
	}
	return bias
}
