// Package person has the plain values that describe a player, and what an import
// has brought them. It lets them be put into words with no knowledge of storage.
package person

// MaxNameLength is the most characters (code points) in a player's name.
const MaxNameLength = 40

// A Player is someone with games, settings and progress of their own on this device.
type Player struct {
	ID     string
	Name   string // empty until they take one
	Number int    // from 2, if earlier players here have the same name, or also have none
}

// Guest reports whether the player has no name yet.
func (p Player) Guest() bool { return p.Name == "" }

// Imported is what a file has brought.
type Imported struct {
	Changes
	Player Player // who is logged in afterwards
}

// Changes is what a merge has brought a player. The zero Changes is nothing new.
type Changes struct {
	Games   int // that were not here
	Wins    int // among those, or of games that were not won here
	Updated int // games that were here, and have changed

	Settings bool
	Training bool // puzzles, lessons or other exercises
	Reset    bool // the statistics count from a later moment

	NewPlayer, Renamed bool
	Joined             bool // players here have become one
}
