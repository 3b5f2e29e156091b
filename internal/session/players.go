package session

import (
	"cmp"

	"milligan/internal/record/export"
	"milligan/internal/record/legacy"
	"milligan/internal/record/library"
	"milligan/internal/record/refusal"
)

// Players is the people who play on this device.
type Players struct {
	session *Session
	current library.Player
}

// Current returns who is playing.
func (ps *Players) Current() library.Player { return ps.current }

// All returns the players in order of name, and then the guests.
func (ps *Players) All() []library.Player { return ps.session.library.Players() }

// HasPlayed reports whether whoever is playing has any game or training.
func (ps *Players) HasPlayed() bool { return ps.session.library.HasPlayed(ps.Current().ID) }

// FreeName returns a name as it would be kept, or why no new player may have it.
func (ps *Players) FreeName(name string) (string, error) {
	return ps.session.library.FreeName(name, "")
}

// change is a command that works on the library as a whole.
func (ps *Players) change(do func() error) error {
	return ps.session.command(func() error {
		ps.session.account.Settle()
		defer ps.session.follow(Imported)
		return do()
	})
}

// Create adds a player and logs them in.
func (ps *Players) Create(name string) error {
	return ps.change(func() error { return ps.session.library.Create(name) })
}

// LogOut switches to a guest.
func (ps *Players) LogOut() {
	ps.change(func() error {
		ps.session.library.LogOut()
		return nil
	})
}

// LogIn switches to a player. The one before keeps their game on their table.
func (ps *Players) LogIn(id string) error {
	return ps.change(func() error { return ps.session.library.LogIn(id) })
}

// Rename gives a player a name, or another one.
func (ps *Players) Rename(id, name string) error {
	return ps.change(func() error { return ps.session.library.Rename(id, name) })
}

// Delete removes a player with all that is theirs.
func (ps *Players) Delete(id string) error {
	s := ps.session
	return ps.change(func() error {
		if s.migration.Unfinished {
			s.migration = legacy.Migrate(s.config.OldSave, s.library)
		}
		if s.migration.Unfinished { // It would bring the player back.
			return cmp.Or(s.SaveProblem(), refusal.ErrUnreadable)
		}
		if s.library.Migrated() {
			legacy.Erase(s.config.OldSave)
		}
		return s.library.Delete(id)
	})
}

// Join makes two players one, under the name of the first unless that is a guest.
func (ps *Players) Join(keep, other string) error {
	return ps.change(func() error { return ps.session.library.Join(keep, other) })
}

// Export returns the player, with all that is theirs, as a file.
func (ps *Players) Export() (fileName string, data []byte, err error) {
	err = ps.session.command(func() (err error) {
		var file library.File
		fileName, file = ps.session.account.Export()
		data, err = export.Write(file)
		return err
	})
	return fileName, data, err
}

// ConfirmExport notes the date of the last Export, once the file has been handed over.
func (ps *Players) ConfirmExport() { ps.session.change(func() { ps.session.account.NoteExport() }) }

// Results returns the player's games as a CSV file.
func (ps *Players) Results(separator rune) (fileName string, data []byte) {
	ps.session.change(func() { fileName, data = ps.session.account.Results(ps.session.config.Now().Location(), separator) })
	return fileName, data
}

// Preview says whose a file is, for the questions that come before Import.
func (ps *Players) Preview(f library.File) library.Preview { return ps.session.library.Preview(f) }

// Resets is [library.Library.Resets].
func (ps *Players) Resets(f library.File, players ...library.Player) bool {
	return ps.session.library.Resets(f, players...)
}

// Import merges in an exported player, and logs them in. See [library.Library.Import].
func (ps *Players) Import(f library.File, addTo string) (imported library.Imported, err error) {
	err = ps.change(func() (err error) {
		imported, err = ps.session.library.Import(f, addTo)
		return err
	})
	return imported, err
}
