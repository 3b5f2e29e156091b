// Package shorten takes the detours out of a winning line.
//
// A line's moves name piles, so leaving one out spoils those after it. Here each
// is restated as an intent, "this card onto that one", which holds wherever the
// two cards lie. An edit leaves a move out, merges it with the card's next move, or
// sends the card elsewhere. It is kept if the intents still win, in fewer moves. A win
// from a position nearby is restated in the same way, to be tried before any search.
package shorten

import (
	"slices"

	"milligan/solve/internal/board"
)

// Line returns a line that wins from the board and is no longer than the one
// given, which must win. It calls tick after each small piece of work, and gives
// the best line so far once that returns false.
func Line(b *board.Board, rows []board.Row, line []board.Move, tick func() bool) []board.Move {
	s := shortener{tick: tick}
	s.start = newTable(b, rows)
	s.intents = s.start.intents(line)
	for saved := true; saved; {
		saved = s.pass()
	}
	return s.start.moves(s.intents)
}

type shortener struct {
	start         table
	intents, kept []intent
	edited        []intent
	tick          func() bool
	stopped       bool
}

// pass tries to do without each move in turn, and reports whether it saved any.
func (s *shortener) pass() (saved bool) {
	at := s.start
	for i := 0; i < len(s.intents) && !s.stopped; i++ {
		for improved := true; improved && s.intents[i].optional(); {
			improved = s.improve(&at, i)
			saved = saved || improved
		}
		at.play(s.intents[i])
	}
	return saved && !s.stopped
}

// improve looks for a way to save move i, given the table before it.
func (s *shortener) improve(at *table, i int) bool {
	this, rest := s.intents[i], s.intents[i+1:]
	saved := s.try(at, i, rest)
	// Go straight to where the card is bound next.
	if next := slices.IndexFunc(rest, func(in intent) bool { return in.card == this.card }); !saved && next >= 0 {
		s.edited = slices.Delete(append(append(s.edited[:0], rest[next]), rest...), next+1, next+2)
		saved = s.try(at, i, s.edited)
	}
	// Put the card somewhere else, from where it may not need to move again.
	for pile := range uint8(board.Piles) {
		if top := at.top(pile); !saved && top != this.onto && this.card.fits(top) {
			s.edited = append(append(s.edited[:0], intent{this.card, top}), rest...)
			saved = s.try(at, i, s.edited)
		}
	}
	return saved
}

// try replaces the intents from i on, if the new ones win sooner.
func (s *shortener) try(at *table, i int, intents []intent) bool {
	s.stopped = s.stopped || !s.tick()
	if s.stopped {
		return false
	}
	t := *at
	var won bool
	s.kept, won = t.follow(intents, s.kept[:0])
	if !won || i+len(s.kept) >= len(s.intents) {
		return false
	}
	s.intents = append(s.intents[:i], s.kept...)
	return true
}

// mostWaiting is how many intents may be blocked at once before an edit is
// given up.
const mostWaiting = 8

// follow plays the intents, and appends those that it needed to played. One that
// is blocked waits until it can be played, or its card has gone elsewhere.
func (t *table) follow(intents, played []intent) (_ []intent, won bool) {
	waiting := make([]intent, 0, mostWaiting)
	for _, in := range intents {
		if t.done(in) {
			continue
		}
		waiting = slices.DeleteFunc(waiting, func(w intent) bool { return w.card == in.card })
		if !t.can(in) {
			if len(waiting) == mostWaiting {
				return played, false
			}
			waiting = append(waiting, in)
			continue
		}
		t.play(in)
		played = append(played, in)
		for w := 0; w < len(waiting); w++ {
			if in := waiting[w]; t.can(in) && !t.done(in) {
				t.play(in)
				played = append(played, in)
				waiting, w = slices.Delete(waiting, w, w+1), -1
			}
		}
	}
	return played, t.home[1] == board.Deck
}
