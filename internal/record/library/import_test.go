package library

import (
	"testing"
	"time"

	"milligan/internal/record/game"
	"milligan/internal/record/store"
)

// counted is a database that counts its transactions.
type counted struct {
	store.Memory
	writes int
}

func (c *counted) Write(b store.Batch) error {
	c.writes++
	return c.Memory.Write(b)
}

func TestAChangeToWholePlayersIsOneTransaction(t *testing.T) {
	db := &counted{Memory: store.Memory{}}
	l := Open(store.New(db), time.Now)
	wantOne := func(change string, err error, games int) {
		t.Helper()
		saved := len(Open(store.New(db), time.Now).Account().Games().List(AllGames))
		if err != nil || db.writes != 1 || saved != games {
			t.Errorf("%s: %d transactions have left %d games, with error %v", change, db.writes, saved, err)
		}
		db.writes = 0
	}
	ann, bob := game.NewID(), game.NewID()
	for _, id := range []string{ann, bob} {
		_, err := l.Import(File{Identity{ID: id}, Contents{Games: Records{{ID: game.NewID(), Begun: 5}}}}, "")
		wantOne("import", err, 1)
	}
	wantOne("join", l.Join(ann, bob), 2)
	wantOne("delete", l.Delete(ann), 0)
}
