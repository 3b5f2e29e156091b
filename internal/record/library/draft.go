package library

import (
	"maps"
	"slices"

	"milligan/internal/record/game"
	"milligan/internal/record/store"
)

// A draft is a change to the players that has not taken effect: the roster as it
// is to be, and the batch that makes it so.
type draft struct {
	roster
	library *Library
	batch   store.Batch
}

func (l *Library) draft() *draft {
	return &draft{roster: roster{l.roster.device, maps.Clone(l.roster.profiles)}, library: l}
}

// change drafts a change, and queues it.
func (l *Library) change(edit func(*draft)) {
	d := l.draft()
	edit(d)
	d.queue()
}

// queue makes the change at once, and leaves it to be saved as a move is.
func (d *draft) queue() {
	d.library.roster = d.roster
	d.library.store.Queue(d.batch)
}

// commit makes the change only if all of it reaches the disk.
func (d *draft) commit() error {
	err := d.library.store.Commit(d.batch)
	d.library.Follow()
	return err
}

func (d *draft) describe(id string, p Profile) {
	d.merge(id, p)
	store.Merge(&d.batch, profilesFolder+id, d.profiles[id])
}

func (d *draft) note(more device) {
	d.device = d.device.Merge(more)
	store.Merge(&d.batch, deviceKey, d.device)
}

func (d *draft) logIn(id string) {
	d.library.see(d.device.At)
	d.note(device{Player: id, At: d.library.NewStamp()})
}

// logOut logs in a guest: one who has played here before, if there is one.
func (d *draft) logOut() {
	guests := slices.DeleteFunc(d.everyone(), func(who Identity) bool { return who.Name != "" || who.ID == d.loggedIn() })
	if len(guests) == 0 {
		d.logIn(d.add(game.NewID(), Profile{}))
		return
	}
	d.logIn(guests[max(0, slices.IndexFunc(guests, func(who Identity) bool { return who.Played }))].ID)
}

// add makes a player, who comes after all those here, and returns their id.
func (d *draft) add(id string, p Profile) string {
	for _, earlier := range d.profiles {
		d.library.see(earlier.Arrived)
	}
	p.Arrived = d.library.NewStamp()
	d.describe(id, p)
	return id
}

// identify notes that the player with that id is who.
func (d *draft) identify(id string, who Identity) {
	also := slices.DeleteFunc(who.Aliases(), func(alias string) bool { return alias == id })
	d.describe(id, Profile{Name: who.Name, Named: who.Named, Also: also})
}

// renamedAs returns who under the name of a player here, if that has one, as of
// now: so it is the name that stands on every device.
func (d *draft) renamedAs(id string, who Identity) Identity {
	if here := d.profiles[id]; here.Name != "" {
		d.library.see(who.Named, here.Named)
		who.Name, who.Named = here.Name, d.library.NewStamp()
	}
	return who
}

// give adds some contents to a player's.
func (d *draft) give(id string, c Contents) {
	d.describe(id, c.extent())
	c.addTo(&d.batch, folderOf(id))
}

func (d *draft) remove(id string) {
	delete(d.profiles, id)
	d.batch.Erase(profilesFolder + id)
	d.batch.Erase(folderOf(id))
}

// absorb removes a player, who is known as keep from then on, and returns what they had.
func (d *draft) absorb(keep, other string) Contents {
	d.identify(keep, d.renamedAs(keep, d.identity(other)))
	if d.loggedIn() == other {
		d.logIn(keep)
	}
	d.remove(other)
	return d.library.accountOf(other).contents()
}
