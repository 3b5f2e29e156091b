//go:build !js

package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"milligan/internal/record/refusal"
)

// A platform is a save folder, with a clock.
type platform struct {
	t   *testing.T
	dir string
	now time.Time
}

var firstDay = time.Date(2026, time.March, 10, 0, 0, 0, 0, time.Local)

func newPlatform(t *testing.T) *platform {
	return &platform{t, filepath.Join(t.TempDir(), "Zoë's 100% #1 & co"), firstDay}
}

func (p *platform) connect() Database {
	db := &sqlite{dir: p.dir, now: func() time.Time { return p.now }}
	p.t.Cleanup(db.disconnect)
	return db
}

func awaitDelivery(Database) {}

func (p *platform) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *platform) path() string { return filepath.Join(p.dir, FileName) }

func (p *platform) bytes() []byte {
	data, err := os.ReadFile(p.path())
	p.must(err)
	return data
}

// leaveRoom lasts until a write fails.
func (p *platform) leaveRoom(db Database, records int) {
	p.must(db.(*sqlite).conn.Exec(fmt.Sprint("PRAGMA max_page_count = ", 4+records/30)))
}

func (p *platform) upgrade() (unchanged func() bool) {
	conn, err := open(p.path())
	p.must(errors.Join(err, conn.Exec(settings), conn.Exec(fmt.Sprint("PRAGMA user_version = ", Version+1)), conn.Close()))
	before := p.bytes()
	return func() bool { return bytes.Equal(p.bytes(), before) }
}

func (p *platform) eraseDatabase() { p.must(os.Remove(p.path())) }

// playOn writes on the next day, and closes.
func (p *platform) playOn(changes ...string) {
	db := p.connect()
	write(p.t, db, "started=yes")
	write(p.t, db, changes...)
	db.Close()
	p.now = p.now.AddDate(0, 0, 1)
}

func (p *platform) files(folder string) []string {
	names, _ := fs.Glob(os.DirFS(p.dir), folder+"/*")
	return names
}

func wantLoss(t *testing.T, db Database, want Loss) {
	t.Helper()
	if news, err := db.News(0); err != nil || news.Loss == nil || news.Loss.Damaged != want.Damaged || !news.Loss.Copy.Equal(want.Copy) {
		t.Errorf("the loss is %+v, with error %v; want %+v", news.Loss, err, want)
	}
}

func flip(data []byte, text string) []byte {
	return bytes.ReplaceAll(data, []byte(text), bytes.ToUpper([]byte(text)))
}

func TestADamagedSaveIsSetAsideAndComesBackFromItsCopy(t *testing.T) {
	for name, spoil := range map[string]func([]byte) []byte{
		"zeros":     func(data []byte) []byte { return make([]byte, len(data)) },
		"cut short": func(data []byte) []byte { return data[:len(data)/2] },
		"text":      func([]byte) []byte { return bytes.Repeat([]byte("not a database\n"), 100) },
		"a letter":  func(data []byte) []byte { return flip(data, "precious") },
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlatform(t)
			p.playOn(many("old/", 300)...)
			p.playOn("k=precious")
			damaged := spoil(p.bytes())
			p.must(os.WriteFile(p.path(), damaged, 0o600))
			db := p.connect()
			wantRecords(t, db, "k", `k["precious"]`)
			wantCount(t, db, "old/", 300)
			wantLoss(t, db, Loss{true, firstDay.AddDate(0, 0, 1)})
			write(t, db, "k=more")
			if aside, _ := os.ReadFile(filepath.Join(p.dir, p.files(damagedFolder)[0])); !bytes.Equal(aside, damaged) {
				t.Error("the damaged file is not kept as it was")
			}
		})
	}
}

func TestWhatIsSoundAndNewerThanTheCopyIsKept(t *testing.T) {
	p := newPlatform(t)
	p.playOn(append(many("old/", 300), "a=precious")...)
	killed := p.connect()
	write(t, killed, "z=1")
	write(t, killed, "z=2")
	p.must(os.WriteFile(p.path(), flip(p.bytes(), "precious"), 0o600))
	db := p.connect()
	wantRecords(t, db, "a", `a["precious"]`)
	wantRecords(t, db, "z", `z["1","2"]`)
	write(t, killed, "z=3") // A window that had the file open goes on.
	wantRecords(t, db, "z", `z["1","2","3"]`)
}

func TestADamagedCopyIsPassedOver(t *testing.T) {
	for spoilt, want := range map[int]Loss{1: {true, firstDay}, 2: {Damaged: true}} {
		p := newPlatform(t)
		p.playOn("k=precious")
		p.playOn("k=more")
		for _, name := range append(p.files(copiesFolder)[2-spoilt:], FileName) {
			data, _ := os.ReadFile(filepath.Join(p.dir, name))
			p.must(os.WriteFile(filepath.Join(p.dir, name), flip(data, "precious"), 0o600))
		}
		db := p.connect()
		wantCount(t, db, "k", 2-spoilt)
		wantLoss(t, db, want)
	}
}

func TestOnlyAFewCopiesAreKeptAndNoneWithWhatWasErased(t *testing.T) {
	p := newPlatform(t)
	for range copiesKept + 2 {
		p.playOn(append(many("ann/secret", 300), "bob/1=x")...)
	}
	if got := p.files(copiesFolder); len(got) != copiesKept || filepath.Base(got[0]) != "2026-03-12.db" {
		t.Errorf("the copies are %q", got)
	}
	write(t, p.connect(), "ann/")
	for _, name := range append(p.files(copiesFolder), FileName, FileName+"-journal") {
		if data, _ := os.ReadFile(filepath.Join(p.dir, name)); bytes.Contains(data, []byte("secret")) {
			t.Errorf("%s has what was erased", name)
		}
	}
	if len(p.files(copiesFolder)) != 1 {
		t.Errorf("the copies are %q", p.files(copiesFolder))
	}
}

func TestAFolderThatCannotBeUsedIsNamedAsTheReason(t *testing.T) {
	p := newPlatform(t)
	p.must(os.WriteFile(p.dir, nil, 0o600))
	for dir, want := range map[string]error{"": refusal.ErrNoFolder, p.dir: refusal.ErrInTheWay} {
		if err := (&sqlite{dir: dir}).Write(batch("k=1")); err != want {
			t.Errorf("in %q the error is %v", dir, err)
		}
	}
}

func TestASaveThatIsClosedToWritingIsStillRead(t *testing.T) {
	if os.Geteuid() <= 0 {
		t.Skip("permissions do not bind this user")
	}
	saved, empty := newPlatform(t), newPlatform(t)
	saved.playOn("k=1")
	saved.must(errors.Join(os.Mkdir(empty.dir, 0o500), os.Chmod(saved.path(), 0o400), os.Chmod(saved.dir, 0o500)))
	defer os.Chmod(saved.dir, 0o700)
	for p, want := range map[*platform]string{saved: `k["1"]`, empty: ""} {
		db := p.connect()
		if err := db.Write(batch("k=2")); err != refusal.ErrReadOnly {
			t.Errorf("the error is %v", err)
		}
		wantRecords(t, db, "k", want)
	}
}
