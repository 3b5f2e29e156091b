package library

import (
	"slices"

	"milligan/internal/record/person"
)

// Changes is what a merge has brought a player.
type Changes = person.Changes

// commitMerge commits the draft, with contents from elsewhere merged into a player's. It makes no game count.
func (d *draft) commitMerge(id string, c Contents) (Changes, error) {
	a := d.library.accountOf(id)
	before := a.contents()
	if err := d.library.readError; err != nil {
		return Changes{}, err
	}
	merged := before.Merge(c)
	changes, changed := a.games.compare(merged.Games)
	changes.Settings = merged.Settings.settings() != a.settings
	changes.Reset = merged.Progress.reset() != before.Progress.reset()
	c.Games, c.Training = changed, merged.Training.Beyond(before.Training) // What is open elsewhere does not open here.
	changes.Training = len(c.Training.Attempts)+len(c.Training.Mistakes) > 0
	c.Table = a.tableAfterMerge(c.Table, changed, changes != Changes{})
	d.give(id, c)
	return changes, d.commit()
}

// tableAfterMerge chooses the game that the player is most likely to want next: the
// one that is on the table, for which it returns the zero Table, or the one that was on the table elsewhere.
func (s *shelf) tableAfterMerge(elsewhere Table, changed Records, anyChanges bool) Table {
	coming := newCatalog(slices.Clone(changed))
	here, there := coming.current(s.games.current(s.table.Game)), coming.current(s.games.current(elsewhere.Game))
	wentOn := here.Left != 0 && there.StillToWin() && there.Changed > here.Changed
	switch {
	case elsewhere.IsZero(), here.StillToWin() && !(wentOn && anyChanges):
		return Table{}
	case anyChanges && !s.table.IsZero() && (there.StillToWin() || here.Begun == 0):
		s.folder.library.see(elsewhere.Opened)
		return Table{s.folder.library.NewStamp(), elsewhere.Game}
	}
	return elsewhere // It stands only if it was opened later.
}

// compare picks out the records that differ from the catalog's.
func (c *Catalog) compare(records Records) (changes Changes, changed Records) {
	for _, r := range records {
		old, known := c.Record(r.ID)
		if known && r.Equal(old) {
			continue
		}
		changed = append(changed, r)
		switch {
		case r.Begun == 0:
		case old.Begun == 0:
			changes.Games++
		default:
			changes.Updated++
		}
		if !r.Win.IsZero() && old.Win.IsZero() {
			changes.Wins++
		}
	}
	return changes, changed
}
