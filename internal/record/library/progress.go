package library

import (
	"milligan/internal/record/game"
	"milligan/internal/record/merge"
)

// Progress is what a player has done apart from their games. It only grows.
type Progress struct {
	Dealt    []string   `json:"dealt,omitempty"` // the Winnable deals that have come up
	Exported game.Stamp `json:"exported,omitzero"`
	Reset    game.Stamp `json:"reset,omitzero"` // the statistics count from here

	// ResetClock is the latest time, in Unix milliseconds, that any clock had shown by
	// the Reset. What another device does after it counts, whatever its Stamp.
	ResetClock int64 `json:"resetClock,omitzero"`
}

// Merge keeps all that is in either.
func (p Progress) Merge(other Progress) Progress {
	return Progress{
		Dealt:      merge.Union(p.Dealt, other.Dealt),
		Exported:   max(p.Exported, other.Exported),
		Reset:      max(p.Reset, other.Reset),
		ResetClock: max(p.ResetClock, other.ResetClock),
	}
}

func (p Progress) withoutDeals() Progress {
	p.Dealt = nil
	return p
}

func (p Progress) latest() game.Stamp { return max(p.Exported, p.Reset) }

// A reset is the moment that the statistics count from.
type reset struct {
	at    game.Stamp
	clock int64
}

func (p Progress) reset() reset { return reset{p.Reset, p.ResetClock} }

func (r reset) merge(other reset) reset { return reset{max(r.at, other.at), max(r.clock, other.clock)} }

func (r reset) precedes(s game.Stamp) bool { return s > r.at || s.Time().UnixMilli() > r.clock }

// counts reports whether a game is in the statistics.
func (r reset) counts(g *game.Record) bool { return g.Counted() != 0 && r.precedes(g.Counted()) }
