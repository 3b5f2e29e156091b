package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"milligan/internal/record/refusal"
)

// A set is a value that merges by union.
type set []string

func (s set) Merge(other set) set {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(s, other))))
}

// batch reads changes such as "key=member", and "prefix" to erase.
func batch(changes ...string) (b Batch) {
	for _, c := range changes {
		if key, member, puts := strings.Cut(c, "="); puts {
			Merge(&b, key, set{member})
		} else {
			b.Erase(c)
		}
	}
	return b
}

func many(prefix string, count int) (changes []string) {
	for i := range count {
		changes = append(changes, fmt.Sprintf("%s%d=%0200d", prefix, i, i))
	}
	return changes
}

func write(t *testing.T, db Database, changes ...string) {
	t.Helper()
	if err := db.Write(batch(changes...)); err != nil {
		t.Fatal(err)
	}
}

func listed(records []Record) string {
	var lines []string
	for _, r := range records {
		lines = append(lines, r.Key+string(r.Value))
	}
	slices.Sort(lines)
	return strings.Join(lines, " ")
}

func wantRecords(t *testing.T, db interface {
	Read(string) ([]Record, error)
}, prefix, want string) {
	t.Helper()
	if records, err := db.Read(prefix); err != nil || listed(records) != want {
		t.Errorf("%q has %.300s, with error %v; want %s", prefix, listed(records), err, want)
	}
}

func wantCount(t *testing.T, db Database, prefix string, want int) {
	t.Helper()
	if records, err := db.Read(prefix); err != nil || len(records) != want {
		t.Errorf("%q has %d records, with error %v; want %d", prefix, len(records), err, want)
	}
}

// onEveryDatabase runs a test on Memory, and on the platform's own. Each call of connect is another window.
func onEveryDatabase(t *testing.T, test func(t *testing.T, connect func() Database)) {
	t.Run("memory", func(t *testing.T) {
		m := Memory{}
		test(t, func() Database { return m })
	})
	t.Run("platform", func(t *testing.T) { test(t, newPlatform(t).connect) })
}

func TestRecordsAreKeptAndReadByPrefix(t *testing.T) {
	onEveryDatabase(t, func(t *testing.T, connect func() Database) {
		db := connect()
		wantRecords(t, db, "", "")
		write(t, db, "a/1=Zoë\t\n語", "a/~=y", "ab=z", "A/1=z")
		write(t, db, many("long/", 1234)...)
		db.Close()
		db = connect()
		wantRecords(t, db, "a/", `a/1["Zoë\t\n語"] a/~["y"]`)
		wantCount(t, db, "long/", 1234)
	})
}

func TestAWriteMergesWithWhatAnotherWindowSaved(t *testing.T) {
	onEveryDatabase(t, func(t *testing.T, connect func() Database) {
		a, b := connect(), connect()
		write(t, a, "k=a", "k=c")
		write(t, b, "k=b")
		wantRecords(t, a, "", `k["a","b","c"]`)
	})
}

func TestAnErasureComesBeforeItsBatch(t *testing.T) {
	onEveryDatabase(t, func(t *testing.T, connect func() Database) {
		db := connect()
		write(t, db, "a/1=x", "a/2=x", "ab=x")
		write(t, db, "a/2=y", "a/")
		wantRecords(t, db, "", `a/2["y"] ab["x"]`)
	})
}

func TestEveryWindowHearsOfEachWrite(t *testing.T) {
	onEveryDatabase(t, func(t *testing.T, connect func() Database) {
		a, b := connect(), connect()
		wantRecords(t, b, "", "") // A window listens from its first read.
		write(t, a, "k=1", "gone/1=x")
		awaitDelivery(b)
		var since [2]int64
		hear := func(check func(News) bool) {
			t.Helper()
			for i, db := range []Database{a, b} {
				news, err := db.News(since[i])
				if since[i] = news.Revision; err != nil || news.Loss != nil || !check(news) {
					t.Errorf("window %d hears %.300s, with error %v", i, fmt.Sprint(news), err)
				}
			}
		}
		hear(func(News) bool { return true })
		write(t, a, "k=2", "gone/")
		awaitDelivery(b)
		hear(func(n News) bool {
			return listed(n.Records) == `k["1","2"]` && slices.Equal(n.Erased, []string{"gone/"}) && !n.Afresh
		})
		hear(func(n News) bool { return len(n.Records)+len(n.Erased) == 0 })
		write(t, a, append(many("long/", mostNews+1), "k")...)
		awaitDelivery(b)
		hear(func(n News) bool { return n.Afresh && slices.Equal(n.Erased, []string{"k"}) })
	})
}

func TestABatchThatRunsOutOfRoomChangesNothing(t *testing.T) {
	p := newPlatform(t)
	db := p.connect()
	write(t, db, "old/1=x", "k=1")
	for _, room := range []int{1, 150, 290} {
		p.leaveRoom(db, room)
		if err := db.Write(batch(append(many("new/", 3000), "old/", "k=2")...)); !errors.Is(err, refusal.ErrFull) {
			t.Errorf("with room for %d records, the error is %v", room, err)
		}
		wantRecords(t, db, "", `k["1"] old/1["x"]`)
	}
	write(t, db, "k=3")
}

func TestANewerSaveIsNeverWrittenTo(t *testing.T) {
	p := newPlatform(t)
	open := p.connect()
	write(t, open, "k=1")
	unchanged := p.upgrade()
	for _, db := range []Database{open, p.connect()} {
		if err := db.Write(batch("k=2")); !errors.Is(err, refusal.ErrNewer) {
			t.Errorf("the error is %v", err)
		}
		db.Close()
	}
	if !unchanged() {
		t.Error("the save has changed")
	}
}

func TestAnErasedSaveIsNoticedOnce(t *testing.T) {
	p := newPlatform(t)
	db := p.connect()
	write(t, db, "k=1")
	db.Close()
	p.eraseDatabase()
	for _, want := range []bool{true, false} {
		db = p.connect()
		db.Read("k")
		if news, err := db.News(0); err != nil || (news.Loss != nil) != want || want && news.Loss.Damaged {
			t.Errorf("the loss is %+v, with error %v", news.Loss, err)
		}
		db.Close()
	}
}
