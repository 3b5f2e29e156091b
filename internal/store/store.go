// Package store keeps small JSON records safe: in files on the desktop, in
// localStorage on the page. It knows nothing of what the records mean.
//
// A record is written whole or not at all, twice over, with its format version
// and a checksum. A damaged copy is set aside and the other one used. A record
// from a newer version stops all writing. A change that cannot be written stays
// in memory, where reads still see it, until a later write succeeds: so no
// method fails, and callers ask [Store.Problem] what to tell the player.
//
// Several Stores may share a [Medium] without locking; the last write of a key
// wins. A Store itself belongs to one goroutine.
package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	mainSuffix    = ".json"
	spareSuffix   = ".spare"
	damagedFolder = "damaged/"
)

// A Store holds records under slash-separated keys.
type Store struct {
	medium  Medium
	waiting []change        // not written yet, oldest first, one per key
	unsound map[string]bool // damaged copies that are not set aside yet
	failure error           // why changes are waiting
	newer   bool
	damage  []Damage
}

// A change writes a record or, with no data, removes it.
type change struct {
	key   string
	data  []byte
	flush bool
}

// Damage tells of a record that was found damaged.
type Damage struct {
	Key  string
	Lost bool // no good copy was left
}

// New returns a Store on the given medium.
func New(medium Medium) *Store {
	return &Store{medium: medium, unsound: map[string]bool{}}
}

// Get returns the record under key, if there is a good one. A copy that T
// refuses to unmarshal counts as damaged.
func Get[T any](s *Store, key string) (value T, ok bool) {
	ok = s.get(key, func(payload []byte) error {
		var decoded T
		err := json.Unmarshal(payload, &decoded)
		if err == nil {
			value = decoded
		}
		return err
	})
	return value, ok
}

func (s *Store) get(key string, decode func([]byte) error) bool {
	if i := s.waitingIndex(key); i >= 0 {
		payload, err := unseal(s.waiting[i].data)
		return err == nil && decode(payload) == nil
	}
	var good []byte
	damaged := false
	for _, name := range copies(key) {
		data, err := s.medium.Read(name)
		switch {
		case err == nil && good == nil:
			if err = s.check(data, decode); err == nil {
				good = data
			}
		case err == nil && !bytes.Equal(data, good):
			err = s.check(data, anyPayload)
		}
		if errors.Is(err, ErrNewer) {
			return false
		}
		if errors.Is(err, errDamaged) && !s.unsound[name] {
			damaged = true
			s.setAside(name) // If this fails, it is tried again before any write.
		}
	}
	if damaged {
		s.damage = append(s.damage, Damage{Key: key, Lost: good == nil})
		if good != nil {
			s.apply(change{key, good, true})
		}
	}
	return good != nil
}

// check returns ErrNewer or errDamaged, unless a copy is sound and decode takes it.
func (s *Store) check(data []byte, decode func([]byte) error) error {
	payload, err := unseal(data)
	if errors.Is(err, ErrNewer) {
		s.newer = true
	}
	if err == nil && decode(payload) != nil {
		return errDamaged
	}
	return err
}

func anyPayload([]byte) error { return nil }

// Put saves value under key. The record outlasts a crash of the program.
func (s *Store) Put(key string, value any) { s.apply(change{key, seal(value), false}) }

// PutFlushed is Put that also waits for the disk, to outlast a power cut.
func (s *Store) PutFlushed(key string, value any) { s.apply(change{key, seal(value), true}) }

// Remove deletes the record under key, but only once every earlier change is
// written: data that is put in a new place and then removed is never lost.
func (s *Store) Remove(key string) {
	s.forget(key)
	s.waiting = append(s.waiting, change{key: key})
	s.Retry()
}

// Erase deletes the record under key ahead of any waiting changes, which may
// need the room.
func (s *Store) Erase(key string) { s.apply(change{key: key}) }

// List returns the names of the records and folders directly inside folder,
// sorted. A folder may turn out to be empty.
func (s *Store) List(folder string) []string {
	names, _ := s.medium.List(folder) // What cannot be listed cannot be read either.
	for i, name := range names {
		names[i] = strings.TrimSuffix(strings.TrimSuffix(name, mainSuffix), spareSuffix)
	}
	for _, c := range s.waiting {
		rest, inside := strings.CutPrefix(c.key, folder+"/")
		switch {
		case inside && c.data != nil:
			name, _, _ := strings.Cut(rest, "/")
			names = append(names, name)
		case inside:
			names = slices.DeleteFunc(names, func(name string) bool { return name == rest })
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Retry writes as many of the waiting changes as it can, in order.
func (s *Store) Retry() {
	for len(s.waiting) > 0 {
		if s.failure = s.write(s.waiting[0]); s.failure != nil {
			return
		}
		s.waiting = s.waiting[1:]
	}
	s.failure = nil
}

// Problem returns why changes are not being saved, or nil if they are. It is
// one of this package's errors where one fits.
func (s *Store) Problem() error {
	if s.newer {
		return ErrNewer
	}
	return s.failure
}

// TakeDamage returns the damage found since it was last called.
func (s *Store) TakeDamage() []Damage {
	damage := s.damage
	s.damage = nil
	return damage
}

// apply tries a change ahead of the waiting ones, since a small one may fit
// where they do not.
func (s *Store) apply(c change) {
	s.failure = s.write(c)
	switch i := s.waitingIndex(c.key); {
	case s.failure == nil:
		s.forget(c.key)
		s.Retry()
	case i >= 0:
		s.waiting[i] = c // It keeps its place ahead of any later removal.
	default:
		s.waiting = append(s.waiting, c)
	}
}

func (s *Store) write(c change) error {
	names := copies(c.key)
	for _, name := range names {
		if err := s.makeWay(name); err != nil {
			return err
		}
	}
	if c.data == nil {
		// The spare goes first, so that it never brings a record back.
		if err := s.medium.Remove(names[1]); err != nil {
			return err
		}
		return s.medium.Remove(names[0])
	}
	if err := s.medium.Write(names[0], c.data, c.flush); err != nil {
		return err
	}
	return s.medium.Write(names[1], c.data, c.flush)
}

// makeWay checks that a copy may be replaced. It looks every time, since the
// copy may have been damaged, or upgraded by another window, since it was read.
func (s *Store) makeWay(name string) error {
	data, err := s.medium.Read(name)
	if err == nil {
		err = s.check(data, anyPayload)
	}
	switch {
	case s.newer:
		return ErrNewer
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case errors.Is(err, errDamaged), s.unsound[name]:
		return s.setAside(name)
	}
	return err
}

func (s *Store) setAside(name string) error {
	s.unsound[name] = true
	if s.newer {
		return ErrNewer
	}
	aside := damagedFolder + strconv.FormatInt(time.Now().UnixNano(), 10) + "-" + strings.ReplaceAll(name, "/", "-")
	if err := s.medium.Rename(name, aside); err != nil {
		return err
	}
	delete(s.unsound, name)
	return nil
}

func (s *Store) waitingIndex(key string) int {
	return slices.IndexFunc(s.waiting, func(c change) bool { return c.key == key })
}

func (s *Store) forget(key string) {
	if i := s.waitingIndex(key); i >= 0 {
		s.waiting = slices.Delete(s.waiting, i, i+1)
	}
}

// copies returns the names of a record's main and spare copies.
func copies(key string) [2]string { return [2]string{key + mainSuffix, key + spareSuffix} }
