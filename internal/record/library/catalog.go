package library

import (
	"cmp"
	"slices"
	"sync"

	"milligan/internal/record/game"
	"milligan/internal/record/refusal"
	"milligan/internal/record/stats"
	"milligan/rules"
)

// A Filter picks some of the player's games.
type Filter int

// The filters.
const (
	AllGames Filter = iota
	Won             // and counted as such
	Dailies
	inProgress
	filterCount
)

// filtersOf says which filters pick a game that is begun.
func filtersOf(r *game.Record) [filterCount]bool {
	return [...]bool{AllGames: true, Won: !r.Win.IsZero() && !r.Practice, Dailies: !r.Daily.IsZero(), inProgress: r.InProgress()}
}

// A Catalog is a player's games, in memory. Reading it costs the same however
// many there are, except that the first look at a figure after it has changed
// works it out.
type Catalog struct {
	byID    map[string]*game.Record
	byStart map[start][]*game.Record
	lists   [filterCount][]*game.Record // oldest first
	reset   reset

	results    func() []stats.Result
	statistics func() stats.Tally
	dailies    func() map[stats.Date]stats.Day
}

// A start is what two games of the same cards have in common.
type start struct {
	deal     rules.DealNumber
	position string
}

func startOf(r *game.Record) start { return start{r.Deal, r.Position} }

func oldestFirst(a, b *game.Record) int {
	if a.Changed != b.Changed {
		return cmp.Compare(a.Changed, b.Changed)
	}
	return cmp.Compare(a.ID, b.ID)
}

// newCatalog takes records in any order, perhaps several of one game.
func newCatalog(records Records) *Catalog {
	c := &Catalog{byID: make(map[string]*game.Record, len(records)), byStart: make(map[start][]*game.Record, len(records))}
	unique := make([]*game.Record, 0, len(records))
	for i, r := range records {
		if known := c.byID[r.ID]; known != nil {
			*known = known.Merge(r)
		} else {
			c.byID[r.ID], unique = &records[i], append(unique, &records[i])
		}
	}
	slices.SortFunc(unique, oldestFirst)
	for _, r := range unique {
		c.index(r)
	}
	c.recount()
	c.dailies = sync.OnceValue(c.sumDailies)
	return c
}

// put merges a record in. It returns the outcome, and whether that has changed anything.
func (c *Catalog) put(r game.Record) (merged game.Record, changed bool) {
	var old game.Record
	if known := c.byID[r.ID]; known != nil {
		old, r = *known, known.Merge(r)
		if r.Equal(old) {
			return r, false
		}
		c.unindex(known)
	}
	c.byID[r.ID] = &r
	c.index(&r)
	if r.Win != old.Win || r.Counted() != 0 || old.Counted() != 0 {
		c.recount()
	}
	if !r.Daily.IsZero() && (r.Win != old.Win || r.Begun != old.Begun) {
		c.dailies = sync.OnceValue(c.sumDailies)
	}
	return r, true
}

func (c *Catalog) index(r *game.Record) {
	for filter, picks := range filtersOf(r) {
		if picks && r.Begun != 0 {
			c.lists[filter] = inserted(c.lists[filter], r)
		}
	}
	if key := startOf(r); key != (start{}) {
		c.byStart[key] = inserted(c.byStart[key], r)
	}
}

func (c *Catalog) unindex(r *game.Record) {
	for filter, list := range c.lists {
		c.lists[filter] = removed(list, r)
	}
	c.byStart[startOf(r)] = removed(c.byStart[startOf(r)], r)
}

func inserted(list []*game.Record, r *game.Record) []*game.Record {
	if len(list) == 0 || oldestFirst(list[len(list)-1], r) < 0 {
		return append(list, r)
	}
	i, _ := slices.BinarySearchFunc(list, r, oldestFirst)
	return slices.Insert(list, i, r)
}

func removed(list []*game.Record, r *game.Record) []*game.Record {
	if i, found := slices.BinarySearchFunc(list, r, oldestFirst); found {
		return slices.Delete(list, i, i+1)
	}
	return list
}

// List returns the games that the player has moved in and the filter picks, the last
// played last. It is not to be changed, and is good until the games next change.
func (c *Catalog) List(f Filter) []*game.Record { return c.lists[f] }

// Record returns the game with that id.
func (c *Catalog) Record(id string) (game.Record, bool) {
	if r := c.byID[id]; r != nil {
		return *r, true
	}
	return game.Record{}, false
}

// current returns a copy of a game, brought up to date.
func (c *Catalog) current(r game.Record) game.Record {
	if kept, ok := c.Record(r.ID); ok {
		return r.Merge(kept)
	}
	return r
}

// Load replays a game, to look at. Its error may be [refusal.ErrMovesNotKept] or [refusal.ErrStartNotKept].
func (c *Catalog) Load(id string) (game.Game, error) {
	r, ok := c.Record(id)
	if !ok {
		return game.Game{}, refusal.ErrNoSuchGame
	}
	return game.Load(r)
}

// NotWon returns the games of the same cards as like that are still to be won, the last played first.
func (c *Catalog) NotWon(like game.Record) Records {
	var records Records
	for _, r := range slices.Backward(c.byStart[startOf(&like)]) {
		if r.Win.IsZero() {
			records = append(records, *r)
		}
	}
	return records
}

// DailyNotWon returns the last played game that was begun of a day's daily that is still to be won.
func (c *Catalog) DailyNotWon(day stats.Date) (game.Record, bool) {
	for _, r := range slices.Backward(c.lists[Dailies]) {
		if r.Daily == day && r.Win.IsZero() && !r.Deal.IsZero() {
			return *r, true
		}
	}
	return game.Record{}, false
}

// records returns every game, in no order.
func (c *Catalog) records() (all Records) {
	for _, r := range c.byID {
		all = append(all, *r)
	}
	return all
}
