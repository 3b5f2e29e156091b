package library

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"milligan/internal/record/store"
)

// A folder reads and writes one player's records.
type folder struct {
	library *Library
	player  string
	key     string
}

// read waits for the few records whose keys start with prefix.
func (f folder) read(prefix string) Contents {
	records, err := f.library.store.Read(f.key + prefix)
	c, sound := decode(f.key, records, func(int) {})
	f.library.noteRead(sound, err)
	return c
}

// write queues some contents for the store.
func (f folder) write(c Contents) {
	f.note(c.extent())
	var b store.Batch
	c.addTo(&b, f.key)
	f.library.store.Queue(b)
}

func (f folder) note(extent Profile) {
	roster := f.library.roster
	if p := roster.profiles[f.player]; roster.has(f.player) && (extent.Played && !p.Played || extent.Long && !p.Long) {
		f.library.describe(f.player, extent)
	}
}

// A backlog is a part of a folder that grows with the player's record. It is read
// in the background, or at once when it is needed.
type backlog struct {
	folder folder
	prefix string
	// prepare does the long work, on any goroutine. What it returns puts the result to use, on the Library's.
	prepare func(Contents) (use func())

	reading       sync.Once
	use           func()
	ready, needed atomic.Bool
	loaded        bool
}

// start reads in the background, and calls wake when there is something for poll to do.
func (b *backlog) start(wake func()) {
	if !b.loaded {
		go func() {
			b.reading.Do(b.read)
			wake()
		}()
	}
}

func (b *backlog) read() {
	l := b.folder.library
	records, err := l.store.Read(b.folder.key + b.prefix)
	c, sound := decode(b.folder.key, records, b.rest)
	usePrepared := b.prepare(c)
	b.use = func() {
		b.loaded = true
		l.noteRead(sound, err)
		b.folder.note(c.extent())
		usePrepared()
	}
	b.ready.Store(true)
}

// rest lets a page, which has one thread, draw its frames now and then while nothing waits for the backlog.
func (b *backlog) rest(decoded int) {
	const recordsAtOnce = 200
	if runtime.GOOS == "js" && decoded%recordsAtOnce == 0 && !b.needed.Load() {
		time.Sleep(time.Millisecond)
	}
}

// poll puts the backlog to use if it has been read.
func (b *backlog) poll() {
	if b.ready.Load() {
		b.need()
	}
}

// need waits until the backlog is in use.
func (b *backlog) need() {
	if !b.loaded {
		b.needed.Store(true)
		b.reading.Do(b.read)
		b.use()
	}
}
