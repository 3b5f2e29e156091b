// Package library is everything that a device keeps: its players, and each
// one's games, settings and training.
//
// All of it merges. [Contents.Merge] is commutative, associative and idempotent,
// and so is the Merge of each part, by which that part is saved. So no window undoes
// another's work, and a file can be imported any number of times.
//
// Play changes what is in memory, and queues the records for the store. A change to
// whole players, such as an import, is committed first, and then read back as news.
package library

import (
	"cmp"
	"slices"
	"time"

	"milligan/internal/record/game"
	"milligan/internal/record/store"
)

// A Library is one window's way into the save. It belongs to one goroutine.
type Library struct {
	store   *store.Store
	now     func() time.Time
	latest  game.Stamp // of all that it has seen or given
	roster  roster
	account *Account // of whoever is playing; nil until it is asked for

	readError error       // why a read has failed
	damaged   bool        // a record has been passed over, as it makes no sense
	loss      *store.Loss // not told of yet
}

// Open reads who the players are.
func Open(s *store.Store, now func() time.Time) *Library {
	l := &Library{store: s, now: now}
	l.reread()
	return l
}

// reread forgets all that has been read.
func (l *Library) reread() {
	l.store.Hear()
	l.loss = cmp.Or(l.store.TakeNews().Loss, l.loss)
	l.roster, l.account, l.readError = roster{profiles: map[string]Profile{}}, nil, nil
	records, err := l.store.Read(rosterFolder)
	l.noteRead(l.roster.take(records), err)
}

// Follow takes in the store's news, and reports whether there was any.
func (l *Library) Follow() bool {
	news := l.store.TakeNews()
	l.loss = cmp.Or(news.Loss, l.loss)
	switch {
	case news.Loss != nil && l.account != nil && len(news.Erased) == 0: // What has been erased is not to come back.
		l.saveAgain()
		l.reread()
	case news.Afresh || len(news.Erased) > 0:
		l.reread()
	case len(news.Records) == 0:
		return false
	default:
		l.roster.take(news.Records)
		if l.account != nil {
			theirs, _ := decode(l.account.folder.key, news.Records, func(int) {})
			l.account.take(theirs)
		}
	}
	return true
}

// saveAgain gives a database that has lost some records all that this window still has.
func (l *Library) saveAgain() {
	d := l.draft()
	for id, p := range l.roster.profiles {
		d.describe(id, p)
	}
	d.logIn(l.account.player)
	l.account.contents().addTo(&d.batch, l.account.folder.key)
	d.queue()
}

// Account returns the account of whoever is playing. It is another one after
// they have changed, and after all has been read afresh.
func (l *Library) Account() *Account {
	l.account = l.accountOf(l.roster.loggedIn())
	return l.account
}

// ReadError returns why some of the save has not been read, if any has not. Follow reads it once it can.
func (l *Library) ReadError() error { return l.readError }

// Damaged reports whether a record has been passed over, because it makes no sense.
func (l *Library) Damaged() bool { return l.damaged }

// TakeLoss returns, once, the news that the database was found damaged or gone.
func (l *Library) TakeLoss() (loss *store.Loss) {
	loss, l.loss = l.loss, nil
	return loss
}

func (l *Library) noteRead(sound bool, err error) {
	l.damaged, l.readError = l.damaged || !sound, cmp.Or(l.readError, err)
}

// NewStamp returns a Stamp for now, which comes after all that the Library has seen.
func (l *Library) NewStamp() game.Stamp {
	l.latest = l.latest.Next(l.now())
	return l.latest
}

func (l *Library) see(stamps ...game.Stamp) { l.latest = max(l.latest, slices.Max(stamps)) }
