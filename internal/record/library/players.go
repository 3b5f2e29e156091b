package library

import (
	"milligan/internal/record/game"
	"milligan/internal/record/refusal"
)

// Create adds a player and logs them in.
func (l *Library) Create(name string) error {
	name, err := l.FreeName(name, "")
	if err == nil {
		d := l.draft()
		d.logIn(d.add(game.NewID(), Profile{Name: name, Named: l.NewStamp()}))
		d.queue()
	}
	return err
}

// LogIn makes a player the one who is playing.
func (l *Library) LogIn(id string) error {
	if !l.roster.has(id) {
		return refusal.ErrNoSuchPlayer
	}
	d := l.draft()
	d.logIn(id)
	d.queue()
	return nil
}

// LogOut makes a guest the one who is playing: one who has played here before, if there is one.
func (l *Library) LogOut() {
	d := l.draft()
	d.logOut()
	d.queue()
}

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

func (l *Library) describe(id string, p Profile) {
	d := l.draft()
	d.describe(id, p)
	d.queue()
}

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
