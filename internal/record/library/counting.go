package library

import (
	"slices"

	"milligan/internal/record/game"
	"milligan/rules"
)

// These are the rules by which a game comes to count against the player, or as helped.

// GoOnTo notes that the player has just made a move in a game that was still to be won.
// Unless it is practice, any other game in progress counts as not won from then.
func (s *shelf) GoOnTo(r game.Record) {
	if r.Practice {
		return
	}
	s.withAllGames(func() {
		for _, other := range slices.Clone(s.games.lists[inProgress]) {
			if other.ID != r.ID {
				s.Keep(other.Leave(r.Changed))
			}
		}
	})
}

// PutOnTable opens a game. The one that was there counts at once only if it is stuck.
func (s *shelf) PutOnTable(r game.Record) {
	l := s.folder.library
	if old, _ := s.games.Record(s.table.Game.ID); old.ID != r.ID && old.Stuck() {
		s.Keep(old.Leave(l.NewStamp()))
	}
	s.writeTable(Table{l.NewStamp(), r})
}

// MarkHelped notes help with some cards, which is help with every game of them
// that is still to be won, on the table or not.
func (s *shelf) MarkHelped(with rules.Game) {
	like := game.Record{Deal: with.Deal}
	if with.Deal.IsZero() {
		like.Position = with.Start.String()
	}
	mark := func(r game.Record) {
		if startOf(&r) == startOf(&like) && r.Win.IsZero() {
			r.Helped = true
			s.Keep(r)
		}
	}
	mark(s.Table()) // One that has not been moved in is nowhere else.
	s.withAllGames(func() {
		for _, r := range s.games.NotWon(like) {
			mark(r)
		}
	})
}
