package library

import (
	"milligan/internal/record/game"
	"milligan/internal/record/merge"
)

// A shelf is a player's games, with the one that is on the table.
type shelf struct {
	folder   folder
	table    Table
	games    *Catalog // until allGames is loaded, only those that have been met
	dealt    []string // see Progress.Dealt
	allGames backlog
	putOff   []func() // until allGames is loaded
}

func newShelf(f folder) *shelf {
	s := &shelf{folder: f, games: newCatalog(nil)}
	s.allGames = backlog{folder: f, prefix: gamesFolder, prepare: func(c Contents) func() {
		all := newCatalog(c.Games)
		return func() {
			met := s.games
			s.games = all
			all.countFrom(met.reset)
			f.library.see(c.Games.latest())
			s.takeGames(Contents{Games: met.records(), Progress: c.Progress})
			for _, do := range s.putOff {
				do()
			}
			s.putOff = nil
		}
	}}
	return s
}

// Games returns all the player's games.
func (s *shelf) Games() *Catalog {
	s.allGames.need()
	return s.games
}

// withAllGames calls do with the games that have been read, and again when all of them are.
func (s *shelf) withAllGames(do func()) {
	do()
	if !s.allGames.loaded {
		s.putOff = append(s.putOff, do)
	}
}

// Settle finishes whatever has been put off until all the games are read.
func (s *shelf) Settle() {
	if len(s.putOff) > 0 {
		s.allGames.need()
	}
}

// Table returns the game on the table, which for a new player is the zero Record.
func (s *shelf) Table() game.Record { return s.games.current(s.table.Game) }

// Keep saves what is new in a game's record.
func (s *shelf) Keep(r game.Record) {
	onTable := r.ID == s.table.Game.ID
	if r.Begun == 0 && !r.Helped {
		if onTable && !r.Equal(s.table.Game) {
			s.writeTable(Table{s.table.Opened, r})
		}
		return
	}
	r, changed := s.games.put(r)
	if !changed {
		return
	}
	s.folder.write(Contents{Games: Records{r}})
	if onTable && s.table.Opened == 0 {
		s.writeTable(Table{s.folder.library.NewStamp(), r})
	}
}

// SetFirstTable gives a player a game to look at, in place of one that cannot be played. If
// they have none, it gives way to any that is saved, even one that cannot be read yet.
func (s *shelf) SetFirstTable(r game.Record) {
	if s.table.IsZero() {
		s.writeTable(Table{Game: r})
	} else {
		s.PutOnTable(r)
	}
}

func (s *shelf) writeTable(t Table) {
	s.takeGames(Contents{Table: t})
	s.folder.write(Contents{Table: s.table})
}

func (s *shelf) takeGames(c Contents) {
	before := s.table.Game.ID
	s.table = s.table.Merge(c.Table)
	if id := s.table.Game.ID; id != before && !s.allGames.loaded {
		c.Games = append(s.folder.read(gamesFolder+id).Games, c.Games...)
	}
	for _, r := range c.Games {
		s.games.put(r)
	}
	if len(c.Progress.Dealt) > 0 {
		s.dealt = merge.Union(s.dealt, c.Progress.Dealt)
	}
	s.games.countFrom(s.games.reset.merge(c.Progress.reset()))
	s.folder.library.see(c.Table.Opened, c.Table.Game.Latest(), c.Games.latest())
}
