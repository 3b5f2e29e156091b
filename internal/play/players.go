package play

import (
	"slices"
	"strings"

	"milligan/internal/store"
)

const (
	guestID   = "guest"
	guestName = "Guest"
)

// A Player is a named profile on this device, or the guest.
type Player struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Guest reports whether nobody is logged in.
func (p Player) Guest() bool { return p.ID == guestID }

var errNoSuchPlayer = refusal("That player is no longer on this device")

// Player returns who is playing.
func (s *Session) Player() Player { return s.player }

// Players returns the named players, in order of name.
func (s *Session) Players() []Player { return slices.Clone(s.players) }

// CanAdoptGuest reports whether the next player is the first, who may take
// over the guest's record.
func (s *Session) CanAdoptGuest() bool { return len(s.players) == 0 }

// CreatePlayer adds a player and logs them in. With adoptGuest, the first
// player takes over the guest's games, results and settings.
func (s *Session) CreatePlayer(name string, adoptGuest bool) error {
	s.loadPlayers()
	player := Player{ID: newID()}
	var err error
	if player.Name, err = s.freeName(name, player.ID); err != nil {
		return err
	}
	adoptGuest = adoptGuest && s.CanAdoptGuest()
	s.leaveTable()
	s.putPlayer(player)
	if adoptGuest {
		guest := openFolder(s.store, guestID)
		keys := guest.historyKeys() // first, so that nothing is removed uncopied
		openFolder(s.store, player.ID).merge(guest.contents(), true)
		for _, key := range keys {
			s.store.Remove(key)
		}
	}
	s.seat(player)
	s.store.Persist()
	return nil
}

// LogIn switches to a player. The one before keeps their game.
func (s *Session) LogIn(id string) error {
	s.loadPlayers()
	player := s.playerOrGuest(id)
	if player.ID != id {
		return errNoSuchPlayer
	}
	s.switchTo(player)
	return nil
}

// LogOut switches to the guest.
func (s *Session) LogOut() { s.switchTo(Player{guestID, guestName}) }

// RenamePlayer changes a player's name.
func (s *Session) RenamePlayer(id, name string) error {
	player, err := s.namedPlayer(id)
	if err != nil {
		return err
	}
	if player.Name, err = s.freeName(name, id); err != nil {
		return err
	}
	s.putPlayer(player)
	if id == s.player.ID {
		s.player = player
	}
	return nil
}

// DeletePlayer removes a player with all their games and results.
func (s *Session) DeletePlayer(id string) error {
	if _, err := s.namedPlayer(id); err != nil {
		return err
	}
	if id == s.player.ID {
		s.LogOut()
	}
	// The profile goes last, so that an interrupted deletion can be seen and repeated.
	f := openFolder(s.store, id)
	for _, key := range append(f.historyKeys(), f.prefix+settingsKey, f.prefix+profileKey) {
		s.store.Erase(key)
	}
	s.loadPlayers()
	return nil
}

func (s *Session) switchTo(player Player) {
	if player.ID != s.player.ID {
		s.leaveTable()
		s.seat(player)
	}
}

// seat loads a player's part of the save and puts their latest game on the table.
func (s *Session) seat(player Player) {
	s.player, s.folder, s.game = player, openFolder(s.store, player.ID), nil
	s.settings = s.folder.settings(defaultSettings())
	s.folder.loadResults()
	games := s.folder.games()
	s.store.Put(deviceKey, device{player.ID})
	s.folder.packResults()
	if len(games) == 0 {
		s.NewDeal()
		return
	}
	s.game, s.ticked = games[0], s.now()
	s.loadOthers()
	s.gameChanged()
}

func (s *Session) playerOrGuest(id string) Player {
	if i := slices.IndexFunc(s.players, func(p Player) bool { return p.ID == id }); i >= 0 {
		return s.players[i]
	}
	return Player{guestID, guestName}
}

func (s *Session) namedPlayer(id string) (Player, error) {
	s.loadPlayers()
	player := s.playerOrGuest(id)
	if player.Guest() {
		return Player{}, errNoSuchPlayer
	}
	return player, nil
}

func (s *Session) loadPlayers() {
	s.players = nil
	var nameless []string
	for _, id := range s.store.List(playersKey) {
		if !validID(id) {
			continue
		}
		f := openFolder(s.store, id)
		if profile, ok := store.Get[Player](s.store, f.prefix+profileKey); ok {
			s.players = append(s.players, Player{id, profile.Name})
		} else if len(f.ids(resultsKey)) > 0 && s.store.Problem() == nil {
			nameless = append(nameless, id)
		}
	}
	// Results whose player's name is lost are still worth having.
	for _, id := range nameless {
		s.players = append(s.players, Player{id, s.numberedName("Recovered player")})
	}
	slices.SortStableFunc(s.players, func(a, b Player) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
}

func (s *Session) putPlayer(p Player) {
	s.store.PutFlushed(openFolder(s.store, p.ID).prefix+profileKey, p)
	s.loadPlayers()
}
