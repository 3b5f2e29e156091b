package library

// Migrated reports whether a save of an earlier format has been taken in.
func (l *Library) Migrated() bool { return l.roster.device.Migrated }

// Migrate takes in the players of an earlier format's save, in one transaction, and reports
// whether they have been read back whole. If they cannot be written they wait in memory, as
// moves do. It may be run again, until it has succeeded with a save that was read whole.
func (l *Library) Migrate(players []File, loggedIn string, whole bool) bool {
	d := l.draft()
	for _, f := range players {
		id := f.Who.ID
		if owners := l.owners(f); len(owners) > 0 && !l.roster.profiles[id].Played {
			id = owners[0] // They have been joined since an earlier try.
			d.identify(id, f.Who)
		} else {
			d.describe(id, f.Who.Profile)
		}
		d.give(id, f.Contents)
	}
	d.note(device{Player: loggedIn})
	d.queue()
	l.store.Flush()
	whole = whole && l.store.Holds(d.batch)
	if whole {
		done := l.draft()
		done.note(device{Migrated: true})
		whole = done.commit() == nil
	}
	l.reread()
	return whole
}
