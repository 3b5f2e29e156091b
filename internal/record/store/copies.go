//go:build !js

package store

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/ncruces/go-sqlite3"
)

// One file widens a loss, so the folder has copies of it from the last few days of play.
const (
	copiesFolder  = "milligan-copies"
	damagedFolder = "milligan-damaged"
	copyName      = time.DateOnly + ".db" // as a layout of package time
	copiesKept    = 3

	// erasureMark is in copiesFolder from an erasure until no copy has what was erased, so that a kill cannot leave one.
	erasureMark = "erasure"
)

// keepCopy follows each write, and makes the day's copy if there is none. After an
// erasure it leaves no other copy, as those have what was erased.
func (s *sqlite) keepCopy(erased bool) {
	erased = erased || exists(s.markPath())
	s.use(func() error {
		s.copyIsBehind.Store(true)
		switch {
		case erased:
			return s.replaceCopies()
		case exists(s.copyPath(s.now())):
			return nil
		}
		err := s.makeCopy()
		if days := s.copies(); err == nil {
			s.keepOnly(append(days[:min(len(days), copiesKept)], s.now())...)
		}
		return err
	})
}

func (s *sqlite) replaceCopies() error {
	err := s.makeCopy()
	if isDamage(err) {
		return err // The copies are needed to mend it.
	}
	os.RemoveAll(filepath.Join(s.dir, damagedFolder))
	if err == nil {
		s.keepOnly(s.now())
	} else {
		s.keepOnly()
	}
	return err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (s *sqlite) markPath() string { return filepath.Join(s.dir, copiesFolder, erasureMark) }

func (s *sqlite) copyPath(day time.Time) string {
	return filepath.Join(s.dir, copiesFolder, day.Format(copyName))
}

// makeCopy reads every page, and so finds any damage before a sound copy is replaced.
func (s *sqlite) makeCopy() error {
	draft := filepath.Join(s.dir, copiesFolder, fmt.Sprint("draft-", os.Getpid()))
	defer os.Remove(draft)
	if err := os.MkdirAll(filepath.Dir(draft), 0o700); err != nil {
		return err
	}
	if err := s.conn.Backup("main", uri(draft)); err != nil {
		return err
	}
	if err := os.Rename(draft, s.copyPath(s.now())); err != nil {
		return err
	}
	s.copyIsBehind.Store(false)
	return nil
}

// copies returns the days that have a copy, the latest first.
func (s *sqlite) copies() (days []time.Time) {
	files, _ := os.ReadDir(filepath.Join(s.dir, copiesFolder))
	for _, file := range slices.Backward(files) {
		if day, err := time.ParseInLocation(copyName, file.Name(), time.Local); err == nil {
			days = append(days, day)
		}
	}
	return days
}

// keepOnly empties the folder of copies, but for those of these days.
func (s *sqlite) keepOnly(days ...time.Time) {
	folder := filepath.Join(s.dir, copiesFolder)
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		if !slices.ContainsFunc(days, func(day time.Time) bool { return day.Format(copyName) == file.Name() }) {
			os.Remove(filepath.Join(folder, file.Name()))
		}
	}
}

// fill makes an empty database the last sound copy, or else a new one.
func (s *sqlite) fill(copies []time.Time) error {
	if s.loss == nil && (s.existed || len(copies) > 0) {
		s.loss = &Loss{}
	}
	for _, day := range copies {
		err := s.conn.Restore("main", uri(s.copyPath(day)))
		if isDamage(err) {
			continue
		}
		if version, _ := s.version(); err != nil || version != 0 {
			s.loss.Copy = day
			return err
		}
	}
	return s.create()
}

func isDamage(err error) bool {
	return errors.Is(err, sqlite3.CORRUPT) || errors.Is(err, sqlite3.NOTADB) || errors.Is(err, sqlite3.IOERR_DATA)
}

// mend sets a damaged file aside, and fills it afresh. It does so in place, as other windows may have it open.
func (s *sqlite) mend() error {
	aside := filepath.Join(s.dir, damagedFolder, s.now().Format("2006-01-02-150405.000.db"))
	damaged, err := os.ReadFile(s.path())
	if err == nil {
		err = errors.Join(os.MkdirAll(filepath.Dir(aside), 0o700), os.WriteFile(aside, damaged, 0o600))
	}
	if err == nil {
		err = os.Truncate(s.path(), 0)
	}
	if err != nil {
		os.Remove(aside) // On a full disk, each try would leave a part of one.
		return err
	}
	s.loss = &Loss{Damaged: true}
	defer s.disconnect()
	if err := s.connect(); err != nil {
		return err
	}
	s.salvage(aside)
	return nil
}

// redoErasures takes out of a copy what has been erased since it was made.
const redoErasures = `DELETE FROM records WHERE key IN (SELECT old.key FROM records erasure CROSS JOIN records old
	WHERE erasure.value IS NULL AND old.key > erasure.key AND old.key < erasure.key || x'7f' AND old.revision < erasure.revision);`

// salvage brings over all that a damaged file has beyond the copy. It reads one record at a
// time, so that a bad page costs only what is on it. Any failure here costs nothing more.
func (s *sqlite) salvage(path string) {
	conn, err := open(path)
	if err != nil {
		return
	}
	defer conn.Close()
	damaged, keys := &sqlite{conn: conn}, map[string]bool{}
	conn.Exec("PRAGMA writable_schema = ON") // Without it, a file that is cut short is not read at all.
	copied, _ := s.revision()
	for _, way := range []string{"revision DESC", "key", "key DESC"} { // Each stops at its first bad page.
		damaged.query(`SELECT key, revision FROM records ORDER BY `+way, "", func(row *sqlite3.Stmt) {
			if row.ColumnInt64(1) > copied {
				keys[row.ColumnText(0)] = true
			}
		})
	}
	script := []byte("BEGIN IMMEDIATE;")
	for key := range keys {
		damaged.query(`SELECT quote(key), quote(value), revision FROM records WHERE key = ?`, key, func(row *sqlite3.Stmt) {
			script = fmt.Appendf(script, "REPLACE INTO records VALUES (%s, %s, %d);", row.ColumnText(0), row.ColumnText(1), row.ColumnInt64(2))
		})
	}
	s.conn.Exec(string(script) + redoErasures + "COMMIT")
}

func uri(path string) string { return "file:" + url.PathEscape(filepath.ToSlash(path)) }
