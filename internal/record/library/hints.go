package library

import (
	"cmp"
	"errors"
	"slices"

	"milligan/internal/record/game"
	"milligan/internal/record/store"
)

// HintCounts says how many hints each game has had, in order of the game's id. They are
// kept apart from the games, because an earlier release would drop them from a game that it saves.
type HintCounts []hintCount

type hintCount struct {
	Game  string `json:"game"`
	Hints int    `json:"hints"`
}

const maxHints = 1_000_000

var errBadHints = errors.New("the count of hints is impossible")

func (h hintCount) check() error {
	if !game.ValidID(h.Game) || h.Hints < 0 || h.Hints > maxHints {
		return errBadHints
	}
	return nil
}

// Merge keeps each game's greater count.
func (h HintCounts) Merge(other HintCounts) HintCounts {
	all := slices.Concat(h, other)
	slices.SortFunc(all, func(a, b hintCount) int { return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(b.Hints, a.Hints)) })
	return slices.CompactFunc(all, func(a, b hintCount) bool { return a.Game == b.Game })
}

func (h HintCounts) of(id string) int {
	i, found := slices.BinarySearchFunc(h, id, func(count hintCount, id string) int { return cmp.Compare(count.Game, id) })
	if !found {
		return 0
	}
	return h[i].Hints
}

// CountHint notes one more hint in the game with that id.
func (a *Account) CountHint(id string) {
	a.readHints()
	a.addHints(HintCounts{{id, min(a.games.hints.of(id)+1, maxHints)}})
}

func (a *Account) addHints(more HintCounts) {
	if a.useHints(more) {
		store.Merge(a.library.store, a.key(hintsKey), a.games.hints, store.Quick)
	}
}

func (a *Account) readHints() {
	saved, _ := store.Get[HintCounts](a.library.store, a.key(hintsKey))
	a.useHints(saved)
}

func (a *Account) useHints(more HintCounts) (changed bool) {
	c := a.games
	merged := c.hints.Merge(more)
	if slices.Equal(merged, c.hints) {
		return false
	}
	c.hints = merged
	c.recount()
	return true
}
