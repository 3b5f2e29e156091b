//go:build !js

package legacy

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"milligan/internal/record/library"
	"milligan/internal/record/store"
)

// Package session has the samples that releases wrote, and compares their figures.

const ann = "v2/players/00000000000000a1/"

func sealed(payload string) string {
	return fmt.Sprintf(`{"version":2,"crc":%d,"data":%s}`, crc32.Update(1, crc32.IEEETable, []byte(payload)), payload)
}

func TestErasingLeavesTheSealAndTheUsersOwnFiles(t *testing.T) {
	dir := t.TempDir()
	old := Find(dir)
	old.Put(ann+"profile.json", sealed(`{"name":"Ann"}`))
	old.Put("players/team.json", `{"mine":true}`)
	l := library.Open(store.New(store.Memory{}), time.Now)
	if got := Migrate(old, l); got != (Outcome{}) || l.Players()[0].Name != "Ann" {
		t.Errorf("%+v, with %v", got, l.Players())
	}
	Erase(old)
	var left []string
	fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error {
		left = append(left, name)
		return nil
	})
	if want := []string{".", "device.json", "players", "players/team.json", "v2", "v2/device.json"}; !slices.Equal(left, want) {
		t.Errorf("%q are left", left)
	}
}

// partly is a save of which one file cannot be read.
type partly struct {
	Files
	closed string
}

func (p partly) Read() (Files, error) {
	readable := Files{}
	for name, data := range p.Files {
		if name != p.closed {
			readable[name] = data
		}
	}
	return readable, fs.ErrPermission
}

func TestASaveThatIsReadInPartIsMigratedAgain(t *testing.T) {
	old, db := Files{}, store.Memory{}
	old.Put("v2/device.json", sealed(`{"player":"00000000000000a1","at":5}`))
	old.Put(ann+"profile.json", sealed(`{"name":"Ann"}`))
	old.Put(ann+"settings.json", sealed(`{"muted":{"value":true,"at":5}}`))
	l := library.Open(store.New(db), time.Now)
	if got := Migrate(partly{old, ann + "settings.json"}, l); !got.Unread || !got.Unfinished || string(old["v2/device.json"]) == seal {
		t.Errorf("%+v, and the device is %s", got, old["v2/device.json"])
	}
	l = library.Open(store.New(db), time.Now)
	if got := Migrate(old, l); got != (Outcome{}) || !l.Account().Settings().Muted || len(l.Players()) != 1 {
		t.Errorf("%+v, with %v", got, l.Players())
	}
}

// inUse is a save to which an old release's window writes just after each reading, until it is sealed.
type inUse struct{ Files }

func (u inUse) Read() (Files, error) {
	read := maps.Clone(u.Files)
	if string(u.Files["v2/device.json"]) != seal {
		u.Put(ann+"settings.json", sealed(`{"muted":{"value":true,"at":5}}`))
	}
	return read, nil
}

func TestWhatAnOldWindowSavesDuringTheMigrationIsKept(t *testing.T) {
	old, db := inUse{Files{}}, store.Memory{}
	old.Put("v2/device.json", sealed(`{"player":"00000000000000a1","at":5}`))
	old.Put(ann+"profile.json", sealed(`{"name":"Ann"}`))
	Migrate(old, library.Open(store.New(db), time.Now))
	if string(old.Files["v2/device.json"]) != `{"version":3}` {
		t.Error("the old window is not stopped")
	}
	if l := library.Open(store.New(db), time.Now); !l.Account().Settings().Muted {
		t.Error("its last change is lost")
	}
}
