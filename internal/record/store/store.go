// Package store keeps JSON records in a database: SQLite on the desktop, and
// IndexedDB on the page. It knows nothing of what they mean, but that two copies
// of one can be merged.
//
// A [Store] stands between the frame loop and a [Database]. Changes are queued,
// and written in the background in one transaction. Those that cannot be written
// wait in memory, where reads still find them, until a later write succeeds.
// What other windows have written comes back as [News].
package store

import (
	"bytes"
	"cmp"
	"maps"
	"strings"
	"sync"
	"sync/atomic"

	"milligan/internal/count"
)

// A Store is one window's use of a Database.
type Store struct {
	db   Database
	wake func() // nil if nothing is done in the background

	turn  sync.Mutex // held while writing, or asking for news
	heard int64      // the Revision of the last news

	unread                 atomic.Bool // a read has failed
	unsaved                atomic.Bool // changes have been queued since the last Save
	saveIsDue, listenIsDue atomic.Bool // in the background, and waiting for its turn

	mu      sync.Mutex // guards the rest, and is never held while the disk is used
	waiting Batch
	news    News
	problem error
}

// New returns a Store that does all its work before it returns from each call.
func New(db Database) *Store { return &Store{db: db} }

// InBackground returns a Store on which Save and Listen return at once. It calls
// wake, from any goroutine, when there is news and after each try to save.
func InBackground(db Database, wake func()) *Store { return &Store{db: db, wake: wake} }

// Read returns every copy of the records whose keys start with prefix: those that
// are saved, and those that wait to be. It waits for the disk, on any goroutine.
func (s *Store) Read(prefix string) ([]Record, error) {
	waiting := s.unwritten() // Whatever has stopped waiting by now is in the database.
	records, err := s.db.Read(prefix)
	if err != nil {
		s.unread.Store(true)
	}
	for key, c := range waiting.changes {
		if strings.HasPrefix(key, prefix) {
			records = append(records, Record{key, c.over(nil)})
		}
	}
	return records, err
}

// Queue adds a batch, which erases nothing, to the changes that wait for Save.
func (s *Store) Queue(b Batch) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for key, c := range b.changes {
		s.waiting.add(key, c)
		s.unsaved.Store(true)
	}
}

// Save starts to write all the changes that wait. Those that are queued before
// the disk is free go with them.
func (s *Store) Save() {
	if s.unsaved.Swap(false) || s.Problem() != nil {
		s.start(&s.saveIsDue, s.save)
	}
}

// Listen starts to ask for news.
func (s *Store) Listen() { s.start(&s.listenIsDue, s.hear) }

func (s *Store) start(due *atomic.Bool, work func()) {
	switch {
	case s.wake == nil:
		s.inTurn(work)
	case !due.Swap(true):
		go s.inTurn(func() {
			due.Store(false)
			work()
		})
	}
}

func (s *Store) inTurn(work func()) {
	s.turn.Lock()
	defer s.turn.Unlock()
	work()
}

// Flush is Save that waits for the disk.
func (s *Store) Flush() { s.inTurn(s.save) }

func (s *Store) save() {
	s.hear() // Nothing is to be written for a player whom another window has deleted.
	b := s.unwritten()
	b.heard = s.heard
	var err error
	if len(b.changes) > 0 {
		err = s.db.Write(b)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil {
		maps.DeleteFunc(s.waiting.changes, func(key string, c change) bool { return b.changes[key] == c })
	}
	if s.wake != nil {
		s.wake()
	}
	s.problem = err
}

// Commit writes a batch now or never, and waits for the disk. It then comes back as news.
func (s *Store) Commit(b Batch) (err error) {
	s.inTurn(func() {
		s.save() // If that fails, the batch may be just what makes room.
		err = s.db.Write(b)
		s.hear()
	})
	return err
}

// Holds reads the database, and reports whether a batch has nothing to add to it.
func (s *Store) Holds(b Batch) bool {
	records, _ := s.db.Read("")
	held := count.Where(records, func(r Record) bool {
		c := b.changes[r.Key]
		return c != nil && (bytes.Equal(c.over(nil), r.Value) || bytes.Equal(c.over(r.Value), r.Value))
	})
	return held == len(b.changes)
}

// Hear is Listen that waits for the answer.
func (s *Store) Hear() { s.inTurn(s.hear) }

func (s *Store) hear() {
	more, err := s.db.News(s.heard)
	if err != nil {
		return // The next read or write tells of it.
	}
	s.heard = more.Revision
	if s.unread.Load() && s.readable() {
		s.unread.Store(false)
		more.Afresh = true
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	n := &s.news
	n.Records, n.Erased, n.Loss = append(n.Records, more.Records...), append(n.Erased, more.Erased...), cmp.Or(more.Loss, n.Loss)
	if more.Afresh || len(n.Records) > mostNews {
		n.Records, n.Afresh = nil, true
	}
	if s.wake != nil && (len(more.Records)+len(more.Erased) > 0 || more.Afresh || more.Loss != nil) {
		s.wake()
	}
}

func (s *Store) readable() bool {
	_, err := s.db.Read("none/")
	return err == nil
}

// TakeNews returns the news that has come since it was last called.
func (s *Store) TakeNews() News {
	s.mu.Lock()
	defer s.mu.Unlock()
	news := s.news
	s.waiting.drop(news.Erased...)
	s.news = News{}
	return news
}

// unwritten returns the changes that wait, but for those made in ignorance of an erasure.
func (s *Store) unwritten() Batch {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting.drop(s.news.Erased...)
	return Batch{changes: maps.Clone(s.waiting.changes)}
}

// Saving reports whether changes are on their way to the disk, and nothing is known to stop them.
func (s *Store) Saving() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.waiting.changes) > 0 && s.problem == nil
}

// Problem returns why the last try to save failed, or nil if it did not.
func (s *Store) Problem() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.problem
}

// Close makes a last try to save, and closes the database.
func (s *Store) Close() {
	s.Flush()
	s.db.Close()
}
