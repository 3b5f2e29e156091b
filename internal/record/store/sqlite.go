//go:build !js

package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/ncruces/go-sqlite3"

	"milligan/internal/record/refusal"
)

// FileName is the database's name in the save folder.
const FileName = "milligan.db"

// The journal is a rollback journal, since a write-ahead log does not work on a network folder.
const settings = `PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON`

// With this size, a game fits in a page's share of a row. Each connection is told before it reads: one that was opened
// while another window made the file would otherwise read a part of the first page, and take its checksum for damage.
const pageSize = `PRAGMA page_size = 8192`

// patience is how long a window waits for another's transaction.
const patience = 10 * time.Second

// A row with no value stands for a prefix that has been erased.
const schema = `BEGIN IMMEDIATE;
	CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, value TEXT, revision INTEGER NOT NULL) WITHOUT ROWID;
	CREATE INDEX IF NOT EXISTS news ON records (revision);
	PRAGMA user_version = %d; COMMIT`

// Folder returns the save folder: dir or, if that is empty, one in the user's
// configuration folder. It returns "" if there is none.
func Folder(dir string) string {
	if config, err := os.UserConfigDir(); dir == "" && err == nil {
		return filepath.Join(config, "milligan")
	}
	return dir
}

// Open returns the Store in the [Folder] for dir. See [InBackground] for wake.
func Open(dir string, wake func()) *Store {
	return InBackground(&sqlite{dir: Folder(dir), now: time.Now}, wake)
}

// sqlite is a Database in a file. It connects when it is first used, and again after any failure.
//
// go.mod holds go-sqlite3 at v0.35.1. From v0.35.3 to at least v0.39.0 it reserves its memory on
// Windows with VirtualAlloc2's placeholders, and so panics under Wine 8.
type sqlite struct {
	dir string
	now func() time.Time

	copyIsBehind atomic.Bool // this window has written since it made the day's copy

	mu      sync.Mutex
	conn    *sqlite3.Conn
	existed bool // this window has had the file open
	closed  bool
	loss    *Loss
}

func (s *sqlite) Read(prefix string) (records []Record, err error) {
	err = s.transact("BEGIN", func() error {
		records = nil
		return s.query(`SELECT key, value FROM records WHERE key >= ?1 AND key < ?1 || x'7f' AND value NOT NULL`, prefix, func(row *sqlite3.Stmt) {
			records = append(records, Record{row.ColumnText(0), row.ColumnBlob(1, nil)})
		})
	})
	if err != nil && s.neverMade() {
		return nil, nil // The next write says why.
	}
	return records, err
}

func (s *sqlite) neverMade() bool {
	info, err := os.Stat(s.path())
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) || err == nil && info.Size() == 0
}

func (s *sqlite) News(since int64) (news News, err error) {
	err = s.transact("BEGIN", func() (err error) {
		news = News{}
		news.Revision, err = s.revision()
		if err == nil && since != 0 && since != news.Revision {
			err = s.query(`SELECT key, value FROM records WHERE revision > ?`, fmt.Sprint(since), func(row *sqlite3.Stmt) {
				news.add(row.ColumnText(0), row.ColumnBlob(1, nil))
			})
		}
		if err == nil {
			news.Loss, s.loss = s.loss, nil
		}
		return err
	})
	return news, err
}

func (s *sqlite) Write(b Batch) error {
	erases := len(b.erased) > 0
	err := s.transact("BEGIN IMMEDIATE", func() error { return s.write(b) })
	if err == nil {
		s.keepCopy(erases)
	} else if erases {
		os.Remove(s.markPath())
	}
	return err
}

func (s *sqlite) write(b Batch) error {
	if b.heard != 0 { // Another window may have deleted a player while this one waited for its turn.
		err := s.query(`SELECT key FROM records WHERE revision > ? AND value IS NULL`, fmt.Sprint(b.heard), func(row *sqlite3.Stmt) {
			b.drop(row.ColumnText(0))
		})
		if err != nil {
			return err
		}
	}
	revision, err := s.revision()
	if err != nil {
		return err
	}
	revision = max(revision+1, s.now().UnixMicro()) // By the clock, it still rises after an older copy is brought back.
	get, _, err := s.conn.Prepare(`SELECT value FROM records WHERE key = ?`)
	if err != nil {
		return err
	}
	defer get.Close()
	put, _, err := s.conn.Prepare(fmt.Sprintf(`REPLACE INTO records VALUES (?, nullif(?, ''), %d)`, revision))
	if err != nil {
		return err
	}
	defer put.Close()
	set := func(key string, value []byte) error {
		return errors.Join(put.BindText(1, key), put.BindRawText(2, value), put.Exec())
	}
	for _, prefix := range b.erased {
		os.WriteFile(s.markPath(), nil, 0o600)
		if err := s.query(`DELETE FROM records WHERE key >= ?1 AND key < ?1 || x'7f'`, prefix, nil); err != nil {
			return err
		}
		if err := set(prefix, nil); err != nil {
			return err
		}
	}
	for _, key := range b.keys() {
		var saved []byte
		if err := each(get, key, func(row *sqlite3.Stmt) { saved = row.ColumnBlob(0, nil) }); err != nil {
			return err
		}
		if err := set(key, b.changes[key].over(saved)); err != nil {
			return err
		}
	}
	return nil
}

func (s *sqlite) Close() {
	if s.copyIsBehind.Load() {
		s.use(s.makeCopy)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.disconnect()
	s.closed = true
}

func (s *sqlite) revision() (int64, error) {
	return s.number(`SELECT coalesce(max(revision), 1) FROM records`)
}

func (s *sqlite) number(sql string) (n int64, err error) {
	err = s.query(sql, "", func(row *sqlite3.Stmt) { n = row.ColumnInt64(0) })
	return n, err
}

func (s *sqlite) query(sql, arg string, take func(row *sqlite3.Stmt)) error {
	statement, _, err := s.conn.Prepare(sql)
	if err != nil {
		return err
	}
	defer statement.Close()
	return each(statement, arg, take)
}

// each runs a statement that has at most one parameter.
func each(statement *sqlite3.Stmt, arg string, take func(row *sqlite3.Stmt)) error {
	if statement.BindCount() > 0 {
		statement.BindText(1, arg)
	}
	for statement.Step() {
		take(statement)
	}
	return errors.Join(statement.Err(), statement.Reset())
}

// transact does some work in a transaction, on a database of this version.
func (s *sqlite) transact(begin string, work func() error) error {
	return s.use(func() error {
		if err := s.conn.Exec(begin); err != nil {
			return err
		}
		if _, err := s.version(); err != nil {
			return err
		}
		if err := work(); err != nil {
			return err
		}
		return s.conn.Exec("COMMIT")
	})
}

func (s *sqlite) version() (int64, error) {
	version, err := s.number("PRAGMA user_version")
	if version > Version {
		return version, refusal.ErrNewer
	}
	return version, err
}

// use does some work with a connection. If that finds damage, it mends the file and tries again.
func (s *sqlite) use(work func() error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	try := func() error {
		err := s.connect()
		if err == nil {
			err = work()
		}
		if err != nil {
			s.disconnect() // This ends any transaction.
		}
		return err
	}
	err := try()
	if isDamage(err) {
		if err = s.mend(); err == nil {
			err = try()
		}
	}
	return explain(err)
}

func (s *sqlite) path() string { return filepath.Join(s.dir, FileName) }

func (s *sqlite) connect() (err error) {
	switch {
	case s.conn != nil:
		return nil
	case s.closed: // Work that was begun in the background may come late.
		return fs.ErrClosed
	case s.dir == "":
		return refusal.ErrNoFolder
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	if file, err := os.OpenFile(s.path(), os.O_CREATE, 0o600); err == nil { // SQLite would let anyone read it.
		file.Close()
	}
	copies := s.copies() // A copy that comes later is of a database that another window has just made.
	if s.conn, err = open(s.path()); err != nil {
		return err
	}
	s.conn.BusyTimeout(patience)
	if err := s.conn.Exec(pageSize); err != nil {
		return err
	}
	version, err := s.version()
	if err == nil { // The settings would change a newer version's file.
		err = s.conn.Exec(settings)
	}
	if err == nil && version == 0 {
		err = s.fill(copies)
	}
	s.existed = s.existed || err == nil
	return err
}

// open opens a file for writing or else, if that is not allowed, for reading.
func open(path string) (*sqlite3.Conn, error) {
	conn, err := sqlite3.OpenFlags(path, sqlite3.OPEN_READWRITE|sqlite3.OPEN_CREATE)
	if explain(err) == refusal.ErrReadOnly {
		if conn, err := sqlite3.OpenFlags(path, sqlite3.OPEN_READONLY); err == nil {
			return conn, nil
		}
	}
	return conn, err
}

// create gives an empty database its table, and a checksum on each page.
func (s *sqlite) create() error {
	if err := s.conn.EnableChecksums("main"); err != nil {
		return err
	}
	return s.conn.Exec(fmt.Sprintf(schema, Version))
}

func (s *sqlite) disconnect() {
	s.conn.Close()
	s.conn = nil
}

// explain turns an error into one of package refusal's, where one fits.
func explain(err error) error {
	switch {
	case errors.Is(err, sqlite3.FULL), errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return refusal.ErrFull
	case errors.Is(err, syscall.ENOTDIR), errors.Is(err, syscall.EISDIR):
		return refusal.ErrInTheWay
	case errors.Is(err, sqlite3.READONLY), errors.Is(err, syscall.EROFS), errors.Is(err, fs.ErrPermission):
		return refusal.ErrReadOnly
	}
	return err
}
