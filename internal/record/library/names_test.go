package library

import (
	"strings"
	"testing"
	"time"

	"milligan/internal/record/person"
	"milligan/internal/record/refusal"
	"milligan/internal/record/store"
)

func newLibrary(db store.Database) *Library {
	if db == nil {
		db = store.Memory{}
	}
	return Open(store.New(db), func() time.Time { return time.Date(2046, time.March, 10, 12, 0, 0, 0, time.UTC) })
}

func TestNames(t *testing.T) {
	l := newLibrary(nil)
	for _, test := range []struct {
		name string
		want error
	}{
		{"\u202e Игрок\u2067 <&> ", nil}, {"игрок <&>", refusal.ErrNameTaken}, {"GUEST", refusal.ErrNameTaken}, {" \u200b ", refusal.ErrNameEmpty}, {"a\tb", refusal.ErrNameNotPlain}, {"\xff", refusal.ErrNameNotPlain},
		{strings.Repeat("語", person.MaxNameLength), nil}, {strings.Repeat("a", person.MaxNameLength+1), refusal.ErrNameTooLong},
	} {
		if err := l.Create(test.name); err != test.want {
			t.Errorf("%q: error %v, want %v", test.name, err, test.want)
		}
	}
	if players := l.Players(); len(players) != 2 || players[0].Name != "Игрок <&>" {
		t.Errorf("the players are %v", players)
	}
}

func TestANameThatWasSavedWithADirectionLosesIt(t *testing.T) {
	l := newLibrary(nil)
	l.describe(FirstPlayerID, Profile{Name: "\u202eAnn"})
	if got := l.Player(FirstPlayerID).Name; got != "Ann" {
		t.Errorf("%q", got)
	}
}
