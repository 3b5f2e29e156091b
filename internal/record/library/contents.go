package library

import (
	"cmp"
	"slices"

	"milligan/internal/record/game"
	"milligan/internal/record/merge"
	"milligan/internal/record/training"
)

// Contents is all that a player has, apart from their name.
type Contents struct {
	Settings Choices      `json:"settings,omitempty"`
	Progress Progress     `json:"progress,omitzero"`
	Training training.Log `json:"training,omitzero"`
	Table    Table        `json:"table,omitzero"`
	Games    Records      `json:"games,omitempty"`
}

// Merge returns what two copies of a player come to, and changes neither.
func (c Contents) Merge(other Contents) Contents {
	return Contents{
		Settings: c.Settings.Merge(other.Settings),
		Progress: c.Progress.Merge(other.Progress),
		Training: c.Training.Merge(other.Training),
		Table:    c.Table.Merge(other.Table),
		Games:    c.Games.Merge(other.Games),
	}
}

// shortRecord is how many games, or attempts, are too few to be worth reading after the first frame.
const shortRecord = 100

// extent returns what having these contents says of a player.
func (c Contents) extent() Profile {
	most := max(len(c.Games), len(c.Training.Attempts))
	return Profile{Played: most > 0, Long: most > shortRecord}
}

// A Table is the game that a player last opened. It holds the game as it then
// was, since one that is only looked at is kept nowhere else.
type Table struct {
	Opened game.Stamp  `json:"opened,omitzero"` // zero for a first deal that the player has not touched
	Game   game.Record `json:"game"`
}

// IsZero reports whether there is no game.
func (t Table) IsZero() bool { return t.Game.ID == "" }

// Check looks for values that no game can have.
func (t Table) Check() error { return t.Game.Check() }

// Merge keeps the game that was opened later.
func (t Table) Merge(other Table) Table {
	switch cmp.Or(cmp.Compare(t.Opened, other.Opened), cmp.Compare(t.Game.ID, other.Game.ID)) {
	case -1:
		return other
	case 0:
		t.Game = t.Game.Merge(other.Game)
	}
	return t
}

// Records are games in any order.
type Records []game.Record

func (r Records) latest() (latest game.Stamp) {
	for i := range r {
		latest = max(latest, r[i].Latest())
	}
	return latest
}

// Merge returns each game once, in order of id.
func (r Records) Merge(other Records) Records {
	byID := func(a, b game.Record) int { return cmp.Compare(a.ID, b.ID) }
	return merge.Into(nil, slices.Concat(r, other), byID, game.Record.Merge)
}
