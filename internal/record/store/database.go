package store

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"
)

// Version is the format of the save and of exported files.
const Version = 3

// A Database keeps JSON values under keys, for any number of windows at once.
// Its errors are package refusal's, where one fits.
type Database interface {
	// Read returns the records whose keys start with prefix.
	Read(prefix string) ([]Record, error)
	// Write makes all of a batch's changes or none, and returns once they are on the disk.
	Write(Batch) error
	// News returns what any window has written since an earlier [News.Revision], or nothing for 0.
	News(since int64) (News, error)
	Close()
}

// A Record is a value with its key. Keys are printable ASCII.
type Record struct {
	Key   string
	Value []byte
}

// News is what has happened to a Database.
type News struct {
	Revision int64
	Records  []Record // as they were written
	Afresh   bool     // all must be read again, as when there are too many records to list
	Erased   []string // prefixes
	Loss     *Loss
}

// mostNews is how many records News lists.
const mostNews = 1000

// A Loss is a Database that was found damaged, or gone.
type Loss struct {
	Damaged bool
	Copy    time.Time // the day of the copy that has taken its place; zero if there was none
}

// A Batch is changes that are written together. The zero Batch is empty.
type Batch struct {
	erased  []string
	changes map[string]change
	heard   int64 // if not 0, the last Revision whose erasures have been dropped from it
}

// A Mergeable is a value that can take in another copy of itself.
type Mergeable[T any] interface{ Merge(T) T }

// Merge adds a value to a batch. It is merged with whatever is under key at the
// moment of writing, so it undoes no other window's work, however long it has waited.
// The value must not change afterwards.
func Merge[T Mergeable[T]](b *Batch, key string, value T) { b.add(key, &merging[T]{value}) }

// Erase adds to a batch the removal of all records whose keys start with prefix.
// It comes before the batch's other changes.
func (b *Batch) Erase(prefix string) { b.erased = append(b.erased, prefix) }

func (b *Batch) add(key string, c change) {
	if b.changes == nil {
		b.changes = map[string]change{}
	}
	if earlier := b.changes[key]; earlier != nil {
		c = c.and(earlier)
	}
	b.changes[key] = c
}

// keys returns those of the changes in order, which is the quickest way into a database.
func (b Batch) keys() []string { return slices.Sorted(maps.Keys(b.changes)) }

// drop takes out the changes to keys with any of these prefixes.
func (b *Batch) drop(prefixes ...string) {
	for _, prefix := range prefixes {
		maps.DeleteFunc(b.changes, func(key string, _ change) bool { return strings.HasPrefix(key, prefix) })
	}
}

// A change is a value on its way to the disk.
type change interface {
	and(change) change
	// over returns the JSON to write in place of what is saved, which is nil if nothing is.
	over(saved []byte) []byte
}

type merging[T Mergeable[T]] struct{ value T }

func (m *merging[T]) and(other change) change {
	return &merging[T]{m.value.Merge(other.(*merging[T]).value)}
}

func (m *merging[T]) over(saved []byte) []byte {
	value := m.value
	if old := new(T); saved != nil && json.Unmarshal(saved, old) == nil {
		value = value.Merge(*old)
	}
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // Only a type that JSON cannot hold gets here.
	}
	return data
}
