package library

import (
	"slices"
	"strings"

	"milligan/internal/count"
	"milligan/internal/record/game"
	"milligan/internal/record/person"
	"milligan/internal/record/refusal"
)

// A File is a player with all that is theirs, as an export or an old save has them.
type File struct {
	Who Identity `json:"player"`
	Contents
}

// Player returns the file's player, who has no id on this device.
func (f File) Player() Player { return Player{Name: f.Who.Name} }

// GamesBegun returns how many of the file's games have been begun.
func (f File) GamesBegun() int {
	return count.Where(f.Games, func(r game.Record) bool { return r.Begun != 0 })
}

// WithoutReset returns the file as if its statistics had never been reset.
func (f File) WithoutReset() File {
	f.Progress.Reset, f.Progress.ResetClock = 0, 0
	return f
}

// SharesGames reports whether the file has any of these games, other than a daily, which every
// player may have. It tells whose is the guest of a release that gave guests no alias.
func (f File) SharesGames(games Records) bool {
	ids := map[string]bool{}
	for _, r := range games {
		ids[r.ID] = r.Daily.IsZero()
	}
	return slices.ContainsFunc(f.Games, func(r game.Record) bool { return ids[r.ID] })
}

// A Preview says what there is to ask before a file is imported.
type Preview struct {
	// Owners are the players here whom the file belongs to. There are several if
	// they were joined on another device, and importing then joins them here.
	Owners []Player

	// Likely is the player here who may be the same person, if the file has no owner: one of
	// that name, or else whoever is playing, unless that is a guest with nothing to their name.
	Likely Player
}

// Preview works out whose a file is. It changes nothing.
func (l *Library) Preview(f File) Preview {
	var p Preview
	for _, id := range l.owners(f) {
		p.Owners = append(p.Owners, l.Player(id))
	}
	players, playing := l.Players(), l.roster.identity(l.roster.loggedIn())
	namesake := slices.IndexFunc(players, func(p Player) bool { return !p.Guest() && strings.EqualFold(p.Name, f.Who.Name) })
	switch {
	case len(p.Owners) > 0:
	case namesake >= 0:
		p.Likely = players[namesake]
	case !playing.blank() || len(playing.Also) > 0:
		p.Likely = l.Player(playing.ID)
	}
	return p
}

// Resets reports whether putting a file, which may be the zero File, together with
// these players would take any of their games out of the statistics.
func (l *Library) Resets(f File, players ...Player) bool {
	latest := f.Progress.reset()
	var accounts []*Account
	for _, p := range players {
		a := l.accountOf(p.ID)
		accounts, latest = append(accounts, a), latest.merge(a.dates.reset())
	}
	return slices.ContainsFunc(accounts, func(a *Account) bool { return a.games.reset != latest && a.Games().wouldDrop(latest) })
}

// Imported is what a file has brought.
type Imported = person.Imported

// Import merges a file into its owners and logs that player in, or else changes nothing. A file
// that has no owner goes to the player whose id is addTo or, if that is empty, becomes a new
// player. Either way it has an owner from then on.
func (l *Library) Import(f File, addTo string) (Imported, error) {
	f.Settings = f.Settings.portable()
	d, owners := l.draft(), l.owners(f)
	var before Player
	switch {
	case len(owners) > 0:
		before = l.Player(owners[0])
	case addTo == "" && f.Who.ID == FirstPlayerID:
		owners = []string{d.add(f.Who.Also[0], Profile{})}
	case addTo == "":
		owners = []string{d.add(f.Who.ID, Profile{})}
	case d.has(addTo):
		before, owners, f.Who = l.Player(addTo), []string{addTo}, d.renamedAs(addTo, f.Who)
	default:
		return Imported{}, refusal.ErrNoSuchPlayer
	}
	id := owners[0]
	for _, other := range owners[1:] {
		f.Contents = f.Contents.Merge(d.absorb(id, other))
	}
	d.identify(id, f.Who)
	d.logIn(id)
	changes, err := d.commitMerge(id, f.Contents)
	if err != nil {
		return Imported{}, err
	}
	player := l.Player(id)
	changes.NewPlayer, changes.Joined = before.ID == "", len(owners) > 1
	changes.Renamed = !changes.NewPlayer && player.Name != before.Name
	return Imported{Changes: changes, Player: player}, nil
}

// owners returns the ids of the players who share an alias with a file's, named ones first.
func (l *Library) owners(f File) []string {
	var named, guests []string
	aliases := f.Who.Aliases()
	for _, who := range l.roster.everyone() {
		switch {
		case !slices.ContainsFunc(who.Aliases(), func(id string) bool { return slices.Contains(aliases, id) }):
		case who.Name != "":
			named = append(named, who.ID)
		default:
			guests = append(guests, who.ID)
		}
	}
	if owners := append(named, guests...); len(owners) > 0 || f.Who.ID != FirstPlayerID {
		return owners
	}
	for _, p := range l.Players() {
		if f.SharesGames(l.accountOf(p.ID).Games().records()) {
			return []string{p.ID}
		}
	}
	return nil
}
