package game

import (
	"cmp"
	"slices"

	"milligan/rules"
)

// A Line is a game's moves as one writer left them. Each time that a window loads
// the game it becomes a new writer, with a random id. Only that writer changes
// the Line, so of two copies the later stands.
//
// A writer that goes on from another's Line marks it Replaced. If the other
// plays on meanwhile, its later Line outlives the mark, and the game has both.
type Line struct {
	Writer   string `json:"sitting"`
	Changed  Stamp  `json:"changed"`
	Replaced bool   `json:"replaced,omitzero"`

	Moves     Packed `json:"moves,omitzero"` // with those that Redo would play
	Played    int    `json:"played,omitzero"`
	CardsHome int    `json:"home,omitzero"`
	Stuck     bool   `json:"stuck,omitzero"`
	AtStart   bool   `json:"atStart,omitzero"` // the player has taken all their moves back
}

// compareLines is a total order in which the later of two copies is the greater.
func compareLines(a, b Line) int {
	return cmp.Or(
		cmp.Compare(a.Changed, b.Changed), compareBools(a.Replaced, b.Replaced), compareBools(a.Stuck, b.Stuck),
		cmp.Compare(a.Played, b.Played), cmp.Compare(a.Moves, b.Moves), cmp.Compare(a.CardsHome, b.CardsHome),
		compareBools(a.AtStart, b.AtStart), cmp.Compare(a.Writer, b.Writer))
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

func (l Line) won() bool { return l.CardsHome == rules.CardCount }

func (l Line) replaced() Line { return Line{Writer: l.Writer, Changed: l.Changed, Replaced: true} }

// mergeLines keeps each writer's latest Line, in order of writer.
func mergeLines(a, b []Line) []Line {
	lines := slices.Concat(a, b)
	slices.SortFunc(lines, func(a, b Line) int { return cmp.Or(cmp.Compare(a.Writer, b.Writer), compareLines(b, a)) })
	return slices.CompactFunc(lines, func(a, b Line) bool { return a.Writer == b.Writer })
}

// liveLines returns the lines that are neither replaced nor continued by
// another. The game's own comes first: one that is won, or else the latest.
func liveLines(lines []Line) []Line {
	var kept []Line
	for _, line := range lines {
		covers := func(other Line) bool {
			return !other.Replaced && other.Moves.beginsWith(line.Moves) && (other.Moves != line.Moves || compareLive(other, line) < 0)
		}
		if !line.Replaced && !slices.ContainsFunc(lines, covers) {
			kept = append(kept, line)
		}
	}
	slices.SortFunc(kept, compareLive)
	return kept
}

func compareLive(a, b Line) int {
	return cmp.Or(compareBools(b.won(), a.won()), compareLines(b, a))
}
