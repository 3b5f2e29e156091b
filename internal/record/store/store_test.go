package store

import (
	"testing"

	"milligan/internal/record/refusal"
)

// A gated database hands each write's outcome to the test.
type gated struct {
	Memory
	begun   chan struct{}
	outcome chan error
}

func (g gated) Write(b Batch) error {
	g.begun <- struct{}{}
	if err := <-g.outcome; err != nil {
		return err
	}
	return g.Memory.Write(b)
}

func TestChangesMadeDuringAWriteGoTogetherInTheNext(t *testing.T) {
	for _, first := range []error{nil, refusal.ErrFull} {
		db := gated{Memory{}, make(chan struct{}), make(chan error)}
		s := InBackground(db, func() {})
		save := func(change string) {
			s.Queue(batch(change))
			s.Save()
		}
		save("k=1")
		<-db.begun
		if !s.Saving() {
			t.Error("the store is not saving")
		}
		save("k=2")
		save("other=3")
		db.outcome <- first
		<-db.begun
		if got := s.Problem(); got != first {
			t.Errorf("the problem is %v, want %v", got, first)
		}
		db.outcome <- nil
		s.Close()
		wantRecords(t, db, "", `k["1","2"] other["3"]`)
	}
}

type full struct{ Memory }

func (full) Write(Batch) error { return refusal.ErrFull }

func TestWhatIsQueuedWaitsAndWhatIsCommittedDoesNot(t *testing.T) {
	s := New(full{Memory{}})
	s.Queue(batch("queued=1"))
	if err := s.Commit(batch("committed=1")); err != refusal.ErrFull || s.Problem() != err {
		t.Errorf("the error is %v, and the problem %v", err, s.Problem())
	}
	wantRecords(t, s, "", `queued["1"]`)
}

func TestHoldsLooksAtEveryValueOnTheDisk(t *testing.T) {
	db := Memory{}
	write(t, db, "a=1", "a=2", "b=1")
	s := New(db)
	s.Queue(batch("c=1"))
	for change, want := range map[string]bool{"b=1": true, "b=2": false, "c=1": false} {
		if got := s.Holds(batch("a=1", change)); got != want {
			t.Errorf("%s: %v", change, got)
		}
	}
}
