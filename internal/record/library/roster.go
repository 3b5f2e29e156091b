package library

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"milligan/internal/record/game"
	"milligan/internal/record/merge"
	"milligan/internal/record/person"
	"milligan/internal/record/store"
)

// FirstPlayerID is the id of the player that every device starts with. They are
// like any other, and keep this id when they take a name.
const FirstPlayerID = "guest"

// A Player is someone with games, settings and progress of their own on this device.
type Player = person.Player

// A Profile is who a player is.
type Profile struct {
	Name  string     `json:"name"`
	Named game.Stamp `json:"named,omitzero"`
	Also  []string   `json:"also,omitempty"` // the other ids that they are known by

	// These are about this device, and are not exported.
	Arrived game.Stamp `json:"arrived,omitzero"`
	Played  bool       `json:"played,omitzero"` // they have a game or some training
	Long    bool       `json:"long,omitzero"`   // their record has grown past shortRecord
}

// Merge keeps the later name, and all else that is in either.
func (p Profile) Merge(other Profile) Profile {
	if cmp.Or(cmp.Compare(p.Named, other.Named), cmp.Compare(p.Name, other.Name)) < 0 {
		p.Name, p.Named = other.Name, other.Named
	}
	p.Also, p.Arrived = merge.Union(p.Also, other.Also), max(p.Arrived, other.Arrived)
	p.Played, p.Long = p.Played || other.Played, p.Long || other.Long
	return p
}

// blank reports whether a player has no name and has played nothing.
func (p Profile) blank() bool { return p.Name == "" && !p.Played }

// An Identity is a player's id with their profile.
type Identity struct {
	ID string `json:"id"`
	Profile
}

// Aliases returns the ids that stand for this player on any device. FirstPlayerID does not.
func (who Identity) Aliases() []string {
	return slices.DeleteFunc(merge.Union(who.Also, []string{who.ID}), func(id string) bool { return id == FirstPlayerID })
}

// A device is what all of a device's windows share, apart from the players.
type device struct {
	Player   string     `json:"player"` // who is playing
	At       game.Stamp `json:"at"`     // when they logged in
	Migrated bool       `json:"migrated,omitzero"`
}

func (d device) Merge(other device) device {
	if cmp.Or(cmp.Compare(d.At, other.At), cmp.Compare(d.Player, other.Player)) < 0 {
		d.Player, d.At = other.Player, other.At
	}
	d.Migrated = d.Migrated || other.Migrated
	return d
}

// A roster is the players on a device, and who of them is playing.
type roster struct {
	device   device
	profiles map[string]Profile // by id; the first player needs none
}

// take merges in those of the records that are the roster's, and reports whether they were sound.
func (r *roster) take(records []store.Record) (sound bool) {
	sound = true
	for _, record := range records {
		if id, isProfile := strings.CutPrefix(record.Key, profilesFolder); isProfile {
			var p Profile
			sound = json.Unmarshal(record.Value, &p) == nil && sound
			r.merge(id, p) // One that is not sound leaves a guest, who has the games.
		} else if record.Key == deviceKey {
			var d device
			sound = json.Unmarshal(record.Value, &d) == nil && sound
			r.device = r.device.Merge(d)
		}
	}
	return sound
}

func (r *roster) merge(id string, p Profile) { r.profiles[id] = r.profiles[id].Merge(p) }

func (r roster) has(id string) bool {
	_, has := r.profiles[id]
	return has || id == FirstPlayerID
}

func (r roster) loggedIn() string {
	if !r.has(r.device.Player) {
		return FirstPlayerID
	}
	return r.device.Player
}

func (r roster) identity(id string) Identity { return Identity{id, r.profiles[id]} }

// everyone returns all the players, blank ones too, in the order in which they came.
func (r roster) everyone() (all []Identity) {
	for _, id := range merge.Union(slices.Collect(maps.Keys(r.profiles)), []string{FirstPlayerID}) {
		all = append(all, r.identity(id))
	}
	slices.SortStableFunc(all, func(a, b Identity) int { return cmp.Compare(a.Arrived, b.Arrived) })
	return all
}

// Players returns the players in order of name, and then the guests. A guest who
// has played nothing is listed only while logged in.
func (l *Library) Players() []Player {
	var named, guests []Player
	for _, who := range l.roster.everyone() {
		switch {
		case who.Name != "":
			named = appendNumbered(named, who)
		case who.ID == l.roster.loggedIn() || !who.blank():
			guests = appendNumbered(guests, who)
		}
	}
	slices.SortStableFunc(named, func(a, b Player) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return append(named, guests...)
}

// HasPlayed reports whether a player has any game or training.
func (l *Library) HasPlayed(id string) bool { return l.roster.profiles[id].Played }

// Player returns the player with that id.
func (l *Library) Player(id string) Player {
	for _, p := range l.Players() {
		if p.ID == id {
			return p
		}
	}
	return Player{ID: id}
}
