package play

import (
	"slices"

	"milligan/rules"
)

const (
	// ShelfSize is how many games the shelf keeps, dailies aside. Only an
	// import or a second window can leave it with more.
	ShelfSize = 5

	maxOpenDailies = 31
)

// OpenGame shelves the game on the table and opens g, from a link, a file or a
// deal number. If g is not a legal game, nothing changes.
func (s *Session) OpenGame(g rules.Game) error {
	game, err := newGame(g)
	if err != nil {
		return err
	}
	s.putOnTable(game)
	return nil
}

// Shelved returns the games that Resume can bring back, newest first. Of the
// open dailies it has only the newest; the calendar has them all.
func (s *Session) Shelved() []*Game {
	var shelf []*Game
	hasDaily := false
	for _, g := range s.others {
		_, daily := g.Daily()
		if !daily || !hasDaily {
			shelf = append(shelf, g)
		}
		hasDaily = hasDaily || daily
	}
	return shelf
}

// Resume swaps a shelved game with the one on the table.
func (s *Session) Resume(id string) bool {
	game := s.findOther(func(g *Game) bool { return g.id == id })
	if game != nil {
		s.putOnTable(game)
	}
	return game != nil
}

// GiveUp discards a shelved game, which is a loss if the player moved in it.
func (s *Session) GiveUp(id string) bool {
	game := s.findOther(func(g *Game) bool { return g.id == id })
	if game != nil {
		s.discard(game)
	}
	return game != nil
}

// findOther looks in the save, since another window may have changed the shelf.
func (s *Session) findOther(matches func(*Game) bool) *Game {
	s.loadOthers()
	if i := slices.IndexFunc(s.others, matches); i >= 0 {
		return s.others[i]
	}
	return nil
}

func (s *Session) loadOthers() {
	s.others = slices.DeleteFunc(s.folder.games(), func(g *Game) bool { return g.id == s.game.id || !g.inProgress() })
}

// putOnTable shelves the game on the table, if any, in favour of another.
func (s *Session) putOnTable(game *Game) {
	if s.game != nil {
		s.leaveTable()
	}
	saved := slices.DeleteFunc(s.folder.games(), func(g *Game) bool { return g.id == game.id })
	s.game, s.others, s.ticked = game, saved, s.now()
	s.saveGame()
	s.tidyShelf()
	s.gameChanged()
}

// leaveTable brings the saved game up to date before it is put away.
func (s *Session) leaveTable() {
	s.catchUp()
	s.saveClock()
}

// tidyShelf discards games that are won or were never begun. From a shelf that
// is too full it drops only one, so that one new deal is at most one loss.
func (s *Session) tidyShelf() {
	var games, dailies []*Game
	for _, g := range slices.Clone(s.others) {
		switch {
		case !g.inProgress():
			s.discard(g)
		case g.daily.IsZero():
			games = append(games, g)
		default:
			dailies = append(dailies, g)
		}
	}
	switch {
	case len(games) > ShelfSize:
		s.drop(leastMissed(games))
	case len(dailies) > maxOpenDailies:
		s.drop(dailies[len(dailies)-1])
	}
}

// drop discards a game that the player did not ask to, and says so if that is a loss.
func (s *Session) drop(game *Game) {
	if game.played && !s.folder.record.Ended(game.id) {
		s.notify(NoticeShelf, "The shelf was full, so its oldest game now counts as a loss.")
	}
	s.discard(game)
}

// leastMissed picks the oldest game that was only looked at, or else the
// oldest. It spares the newest, which may have left the table by a slip.
func leastMissed(newestFirst []*Game) *Game {
	for _, g := range slices.Backward(newestFirst[1:]) {
		if !g.played {
			return g
		}
	}
	return newestFirst[len(newestFirst)-1]
}

func (s *Session) discard(game *Game) {
	if game.played {
		s.recordResult(game)
	}
	s.folder.removeGame(game.id)
	s.others = slices.DeleteFunc(s.others, func(g *Game) bool { return g == game })
}
