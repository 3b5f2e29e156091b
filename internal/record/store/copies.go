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
)

// keepCopy follows each write. It makes the day's copy if there is none. After an
// erasure it leaves no other copy, as those have what was erased.
func (s *sqlite) keepCopy(erased bool) {
	s.use(func() error {
		s.unwritten = true
		if _, err := os.Stat(s.copyPath(s.now())); err == nil && !erased {
			return nil
		}
		err := s.makeCopy()
		switch {
		case isDamage(err):
		case err == nil && erased:
			s.keepOnly(s.now())
		case erased:
			s.keepOnly()
		case err == nil:
			s.keepOnly(append(s.copies()[:min(len(s.copies()), copiesKept)], s.now())...)
		}
		if erased {
			os.RemoveAll(filepath.Join(s.dir, damagedFolder))
		}
		return err
	})
}

// closeCopy brings the day's copy up to date, if this window has written since.
func (s *sqlite) closeCopy() {
	s.mu.Lock()
	due := s.unwritten
	s.mu.Unlock()
	if due {
		s.use(s.makeCopy)
	}
}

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
	s.unwritten = false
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
		return err
	}
	s.loss = &Loss{Damaged: true}
	if err := s.connect(); err != nil {
		s.disconnect()
		return err
	}
	// What was written since the copy can often still be read. The failure of that costs nothing more.
	s.conn.Exec(`ATTACH ` + sqlite3.Quote(aside) + ` AS damaged; REPLACE INTO main.records SELECT * FROM damaged.records
		WHERE revision > (SELECT coalesce(max(revision), 0) FROM main.records)`)
	s.disconnect()
	return nil
}

func uri(path string) string { return "file:" + url.PathEscape(filepath.ToSlash(path)) }
