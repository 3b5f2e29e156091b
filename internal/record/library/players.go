package library

import (
	"milligan/internal/record/game"
	"milligan/internal/record/refusal"
)

// Create adds a player and logs them in.
func (l *Library) Create(name string) error {
	name, err := l.FreeName(name, "")
	if err == nil {
		l.change(func(d *draft) { d.logIn(d.add(game.NewID(), Profile{Name: name, Named: l.NewStamp()})) })
	}
	return err
}

// LogIn makes a player the one who is playing.
func (l *Library) LogIn(id string) error {
	if !l.roster.has(id) {
		return refusal.ErrNoSuchPlayer
	}
	l.change(func(d *draft) { d.logIn(id) })
	return nil
}

// LogOut makes a guest the one who is playing: one who has played here before, if there is one.
func (l *Library) LogOut() { l.change((*draft).logOut) }

// Rename gives a player a name, or another one.
func (l *Library) Rename(id, name string) error {
	if !l.roster.has(id) {
		return refusal.ErrNoSuchPlayer
	}
	name, err := l.FreeName(name, id)
	if err == nil {
		l.see(l.roster.profiles[id].Named)
		l.describe(id, Profile{Name: name, Named: l.NewStamp()})
	}
	return err
}

func (l *Library) describe(id string, p Profile) { l.change(func(d *draft) { d.describe(id, p) }) }

// Delete removes a player with all that is theirs, or else changes nothing.
func (l *Library) Delete(id string) error {
	if !l.roster.has(id) {
		return refusal.ErrNoSuchPlayer
	}
	d := l.draft()
	if d.loggedIn() == id {
		d.logOut()
	}
	d.remove(id)
	return d.commit()
}

// Join makes two players one, or else changes nothing. That one has the first one's
// name unless that is a guest. A file of either is then imported to that player.
func (l *Library) Join(keep, other string) error {
	if keep == other || !l.roster.has(keep) || !l.roster.has(other) {
		return refusal.ErrNoSuchPlayer
	}
	d := l.draft()
	_, err := d.commitMerge(keep, d.absorb(keep, other))
	return err
}
