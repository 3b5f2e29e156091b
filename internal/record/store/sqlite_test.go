//go:build !js

package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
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
	p.must(errors.Join(err, conn.Exec(fmt.Sprint("PRAGMA user_version = ", Version+1)), conn.Close()))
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
	for range 5 {
		p.playOn(append(many("ann/secret", 300), "bob/1=x")...)
	}
	if got := p.files(copiesFolder); len(got) != 3 || filepath.Base(got[0]) != "2026-03-12.db" {
		t.Errorf("the copies are %q", got)
	}
	write(t, p.connect(), "ann/")
	p.wantNowhere("secret")
	if len(p.files(copiesFolder)) != 1 {
		t.Errorf("the copies are %q", p.files(copiesFolder))
	}
}

func (p *platform) wantNowhere(text string) {
	p.t.Helper()
	for _, name := range append(p.files("milligan-*"), FileName, FileName+"-journal") {
		if data, _ := os.ReadFile(filepath.Join(p.dir, name)); bytes.Contains(data, []byte(text)) {
			p.t.Errorf("%s has what was erased", name)
		}
	}
}

func TestAnErasureReachesTheCopiesAfterAKill(t *testing.T) {
	p := newPlatform(t)
	p.playOn("ann/1=secret", "bob/1=x")
	killed := p.connect().(*sqlite)
	p.must(killed.transact("BEGIN IMMEDIATE", func() error { return killed.write(batch("ann/")) }))
	p.playOn("bob/2=x")
	p.wantNowhere("secret")
	p.playOn("bob/3=x")
	if len(p.files(copiesFolder)) != 2 {
		t.Errorf("the copies are %q", p.files(copiesFolder))
	}
}

func TestAnErasureStandsThoughItsCopyFindsDamage(t *testing.T) {
	p := newPlatform(t)
	p.playOn(append(many("old/", 300), "ann/1=secret", "old/5x=precious")...)
	p.must(os.WriteFile(p.path(), flip(p.bytes(), "precious"), 0o600))
	db := p.connect()
	write(t, db, "ann/")
	wantRecords(t, db, "old/5x", `old/5x["precious"]`)
	p.wantNowhere("secret")
}

func TestABadPageCostsOnlyItsOwnRecordsWhereThereIsNoCopy(t *testing.T) {
	for name, spoil := range map[string]func([]byte) []byte{
		"a letter":  func(data []byte) []byte { return flip(data, "precious") },
		"cut short": func(data []byte) []byte { return data[:len(data)-8192] },
	} {
		p := newPlatform(t)
		p.playOn(append(many("old/", 600), "old/3x=precious", "a=it's")...)
		p.must(errors.Join(os.RemoveAll(filepath.Join(p.dir, copiesFolder)), os.WriteFile(p.path(), spoil(p.bytes()), 0o600)))
		db := p.connect()
		if records, err := db.Read("old/"); err != nil || len(records) < 560 {
			t.Errorf("%s: %d records are left, with error %v", name, len(records), err)
		}
		wantRecords(t, db, "a", `a["it's"]`)
		wantLoss(t, db, Loss{Damaged: true})
	}
}

// overtaken is a database on which another window gets in just before each write.
type overtaken struct {
	Database
	other func()
}

func (o overtaken) Write(b Batch) error {
	o.other()
	return o.Database.Write(b)
}

func TestAWriteThatAnErasureOvertakesDoesNotUndoIt(t *testing.T) {
	p := newPlatform(t)
	p.playOn("ann/1=x")
	s := New(overtaken{p.connect(), func() { write(t, p.connect(), "ann/") }})
	s.Queue(batch("ann/2=x", "bob/1=x"))
	s.Flush()
	s.Flush()
	wantRecords(t, p.connect(), "", `bob/1["x"] started["yes"]`)
}

func TestANewerSaveKeepsItsOwnKindOfJournal(t *testing.T) {
	p := newPlatform(t)
	p.playOn("k=1")
	p.upgrade()
	conn, err := open(p.path())
	p.must(errors.Join(err, conn.Exec("PRAGMA journal_mode = WAL"), conn.Close()))
	before := p.bytes()
	if _, err := p.connect().Read(""); err != refusal.ErrNewer || !bytes.Equal(p.bytes(), before) {
		t.Errorf("the error is %v, or the save has changed", err)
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

func TestWindowsThatStartTogetherOnANewFolderFindNoDamage(t *testing.T) {
	for range 20 {
		p := newPlatform(t)
		var windows sync.WaitGroup
		for range 3 {
			db := p.connect()
			windows.Go(func() {
				if news, err := db.News(0); err != nil || news.Loss != nil {
					t.Errorf("the loss is %+v, and the error %v", news.Loss, err)
				}
			})
		}
		windows.Wait()
	}
}
