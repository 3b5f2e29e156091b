// Package legacy reads the saves and files of formats 1 and 2, and never writes a record of either.
//
// [Migrate] takes an old save into the library once, and then seals it, so that the
// releases that wrote it say that they are not saving. Its records stay until a
// player is deleted, and are taken in again if the database is ever lost.
package legacy

import (
	"bytes"
	"maps"

	"milligan/internal/record/library"
)

// seal, in place of a record that an old release reads first, tells it that the save is from a newer one.
const seal = `{"version":3}`

var sealedFiles = []string{"v2/device" + mainSuffix, "device" + mainSuffix}

// A Save is where an old save may be: a folder, or a browser's storage.
type Save interface {
	// Read returns as many of the files as it can.
	Read() (Files, error)
	// Put replaces a file, unless it has that text already.
	Put(name, text string)
	Erase()
}

// An Outcome is what a migration has found. The zero Outcome is that all is well.
type Outcome struct {
	Damaged    bool // a record had no sound copy
	Unread     bool // a file could not be read
	Unfinished bool // so it runs again
}

// Migrate takes an old save, if there is one, into a library that has not had it yet.
func Migrate(old Save, l *library.Library) Outcome {
	if l.Migrated() {
		closeToOldReleases(old) // The program may have been killed before it did.
		return Outcome{}
	}
	files, err := old.Read()
	if l.ReadError() != nil && string(files[sealedFiles[0]]) == seal {
		return Outcome{} // The library has it, and more.
	}
	r := &reader{files: files}
	players, loggedIn := r.players(), r.loggedIn()
	switch {
	case len(players) == 0:
		return Outcome{r.damaged, err != nil, false}
	case !l.Migrate(players, loggedIn, err == nil):
		return Outcome{r.damaged, err != nil, true}
	}
	closeToOldReleases(old)
	closeToOldReleases(files)
	if later, _ := old.Read(); !maps.EqualFunc(later, files, bytes.Equal) { // An old release's window has played on meanwhile.
		l.Migrate((&reader{files: later}).players(), loggedIn, true)
	}
	return Outcome{Damaged: r.damaged}
}

// Erase removes the records of a save that has been migrated, so that nothing is left of a player who is deleted.
func Erase(old Save) {
	old.Erase()
	closeToOldReleases(old)
}

func closeToOldReleases(old Save) {
	for _, name := range sealedFiles {
		old.Put(name, seal)
	}
}

// Read makes Files a Save in memory.
func (f Files) Read() (Files, error) { return f, nil }

func (f Files) Put(name, text string) { f[name] = []byte(text) }

func (f Files) Erase() { clear(f) }
