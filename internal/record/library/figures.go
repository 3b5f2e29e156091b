package library

import (
	"cmp"
	"slices"
	"sync"

	"milligan/internal/record/game"
	"milligan/internal/record/stats"
)

// Results returns the games that have counted since the statistics were last reset, in that order.
func (c *Catalog) Results() []stats.Result { return c.results() }

// Statistics sums up the Results.
func (c *Catalog) Statistics() stats.Tally { return c.statistics() }

// Calendar returns the dailies as they stand on a date. A reset leaves them be.
func (c *Catalog) Calendar(today stats.Date) stats.Calendar {
	return stats.Calendar{Today: today, Days: c.dailies()}
}

// Repeat reports whether the game with that id was won after another of the same
// deal, so that it sets no record.
func (c *Catalog) Repeat(id string) bool {
	r := c.byID[id]
	return r != nil && c.isRepeat(r)
}

func (c *Catalog) isRepeat(r *game.Record) bool {
	wonEarlier := func(other *game.Record) bool { return !other.Win.IsZero() && other.Win.At < r.Win.At }
	return !r.Win.IsZero() && slices.ContainsFunc(c.byStart[startOf(r)], wonEarlier)
}

func (c *Catalog) countFrom(r reset) {
	if r != c.reset {
		c.reset = r
		c.recount()
	}
}

// recount has the results and their statistics worked out afresh when they are next asked for.
func (c *Catalog) recount() {
	c.results = sync.OnceValue(c.listResults)
	c.statistics = sync.OnceValue(func() stats.Tally { return stats.Sum(c.results()) })
}

// wouldDrop reports whether another reset would take any game out of the statistics.
func (c *Catalog) wouldDrop(other reset) bool {
	return slices.ContainsFunc(c.lists[AllGames], func(r *game.Record) bool { return c.reset.counts(r) && !other.counts(r) })
}

func (c *Catalog) listResults() []stats.Result {
	results := make([]stats.Result, 0, len(c.lists[AllGames]))
	for _, r := range c.lists[AllGames] {
		if c.reset.counts(r) {
			results = append(results, stats.Result{
				Game: r.ID, Counted: int64(r.Counted()), Mark: r.Win.Mark, Time: r.Win.Time(), Moves: r.Win.Moves, Repeat: c.isRepeat(r),
			})
		}
	}
	slices.SortFunc(results, func(a, b stats.Result) int {
		if a.Counted != b.Counted {
			return cmp.Compare(a.Counted, b.Counted)
		}
		// One move can leave a game and win another. The win, which has a Mark, then comes second.
		return cmp.Or(cmp.Compare(a.Mark, b.Mark), cmp.Compare(a.Game, b.Game))
	})
	return results
}

func (c *Catalog) sumDailies() map[stats.Date]stats.Day {
	days, firstWins := map[stats.Date]stats.Day{}, map[stats.Date]game.Stamp{}
	for _, r := range c.lists[Dailies] {
		day := days[r.Daily]
		switch {
		case r.Win.IsZero():
			day.Begun = true
		case !day.Won() || r.Win.At < firstWins[r.Daily]:
			day.Mark, firstWins[r.Daily] = r.Win.Mark, r.Win.At
		}
		days[r.Daily] = day
	}
	return days
}
