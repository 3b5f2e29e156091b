package library

import (
	"testing"

	"milligan/internal/record/game"
	"milligan/internal/record/store"
	"milligan/rules"
)

func TestAGameCountsOnceThePlayerGoesOnToAnotherThatIsNotPractice(t *testing.T) {
	l := newLibrary(store.Memory{})
	a := l.Account()
	for i, step := range []struct {
		practice   bool
		wantPlayed int
	}{{false, 0}, {true, 0}, {false, 1}, {false, 2}} {
		now := l.NewStamp()
		r := game.Record{ID: game.NewID(), Deal: rules.NewDealNumber(uint64(i + 1)), Practice: step.practice, Begun: now, Changed: now, Underway: true}
		a.Keep(r)
		a.GoOnTo(r)
		if got := a.Games().Statistics().Played; got != step.wantPlayed {
			t.Errorf("in game %d, %d count as played, want %d", i+1, got, step.wantPlayed)
		}
	}
}
