package shorten

import (
	"slices"

	"milligan/solve/internal/board"
)

// Follow tries to win from b by a line that wins from another board, near, which
// has no fewer deals left.
func Follow(b *board.Board, rows []board.Row, near *board.Board, nearRows []board.Row, line []board.Move) (_ []board.Move, won bool) {
	guide := newTable(near, nearRows)
	intents := guide.intents(line)
	for len(intents) > 0 && len(guide.stock) > len(rows)*board.Piles {
		guide.play(intents[0])
		intents = intents[1:]
	}
	start := newTable(b, rows)
	if len(guide.stock) != len(start.stock) {
		return nil, false
	}
	start.nameLike(&guide)
	// What differs is put back first, if it can be.
	var restoring []intent
	for c := range id(idsInUse) {
		if was := guide.under[c]; was != start.under[c] && c.fits(was) {
			restoring = append(restoring, intent{c, was})
		}
	}
	for _, attempt := range [][]intent{intents, slices.Concat(restoring, intents)} {
		t := start
		played, won := t.follow(attempt, nil)
		if won {
			return start.moves(played), true
		}
	}
	return nil, false
}

// nameLike swaps the ids of twins wherever that makes t agree better with the guide.
func (t *table) nameLike(guide *table) {
	for c := range floor {
		if t.likeness(guide, c, c+second)+t.likeness(guide, c+second, c) > t.likeness(guide, c, c)+t.likeness(guide, c+second, c+second) {
			t.swap(c)
		}
	}
}

// likeness grades how alike a card of t and one of the guide lie.
func (t *table) likeness(guide *table, c, theirs id) (grade int) {
	if t.under[c]%second == guide.under[theirs]%second {
		grade += 2
	}
	if t.over[c]%second == guide.over[theirs]%second {
		grade++
	}
	if t.place(c) == guide.place(theirs) {
		grade++
	}
	return grade
}

// swap exchanges the ids of a card and its twin.
func (t *table) swap(c id) {
	for _, ids := range [][]id{t.under[:], t.over[:], t.stock} {
		for i, other := range ids {
			if other%second == c {
				ids[i] ^= second
			}
		}
	}
	t.under[c], t.under[c+second] = t.under[c+second], t.under[c]
	t.over[c], t.over[c+second] = t.over[c+second], t.over[c]
}
