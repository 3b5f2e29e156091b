package game

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"time"
)

// twoCopies returns one game, three moves in, as two devices have loaded it.
func twoCopies(t *testing.T, m *moments) (a, b Game) {
	r := m.play(t, open(t, "1000150"), Automation{}, "5-4", "3-5", "6-4").Record()
	return reload(t, r), reload(t, r)
}

func TestALineThatContinuesAnotherReplacesIt(t *testing.T) {
	m := &moments{}
	a, b := twoCopies(t, m)
	a = m.play(t, a, Automation{}, "d", "5-f")
	b = m.play(t, b, Automation{}, "d") // later, but shorter
	if s := a.Record().Merge(b.Record()).Summary(); s.Moves != 5 || s.OtherLines != 0 {
		t.Errorf("%+v", s)
	}
}

func TestOfTwoLinesThatPartNeitherIsLost(t *testing.T) {
	m := &moments{}
	a, b := twoCopies(t, m)
	a = m.play(t, a, Automation{}, "d", "5-f")
	b = m.play(t, b, Automation{}, "d", "7-f")
	followed, moved := a.Follow(b.Record())
	followed = m.play(t, followed, Automation{}, "8-f")
	other, err := LoadLine(followed.Record().Merge(a.Record()), 1)
	if !moved || followed.Played().Moves[4].String() != "7-f" || err != nil || !other.Position().Equal(a.Position()) {
		t.Errorf("the game is %v and the other line %v, with error %v", followed.Played(), other.Played(), err)
	}
}

func TestMovesThatWereTakenBackDoNotReturnFromAnOldCopy(t *testing.T) {
	m := &moments{}
	old, g := twoCopies(t, m)
	g = m.play(t, g.Seek(1, m.next()), Automation{}, "d")
	if s := g.Record().Merge(old.Record()).Summary(); s.Moves != 2 || s.OtherLines != 0 {
		t.Errorf("%+v", s)
	}
}

// Merge names every field, so a new one could be left out of it.
func TestMergeAndEqualKnowEveryField(t *testing.T) {
	m := &moments{}
	full := m.play(t, helped(open(t, oneFromOrder)), Automation{AutoComplete: true}, "3-r").Seek(0, m.next()).Spend(time.Second).Record()
	full.Deal, full.Level, full.Daily.Year, full.Left, full.Moves, full.CardsHome, full.StuckAt = open(t, "5").Deal(), 1, 2026, 1, 1, 1, 1
	full.Underway, full.Hinted, full.OldHints = true, []uint32{1}, 1
	for i := range reflect.TypeFor[Record]().NumField() {
		lacking := full
		reflect.ValueOf(&lacking).Elem().Field(i).SetZero()
		name, want := reflect.TypeFor[Record]().Field(i).Name, full
		if name == "Practice" {
			want = lacking
		}
		if full.Equal(lacking) || !reflect.DeepEqual(lacking.Merge(full), want) {
			t.Errorf("%s is left out", name)
		}
	}
}

func TestMergeForgetsNothing(t *testing.T) {
	r, m := rand.New(rand.NewPCG(2, 2)), &moments{}
	for range 100 {
		start := open(t, oneFromOrder).Record()
		copies := [2]Record{}
		for i := range copies {
			g := reload(t, start)
			for range r.IntN(4) {
				if legal := g.Position().Legal(); len(legal) > 0 {
					g = m.play(t, g, Automation{AutoComplete: true}, legal[r.IntN(len(legal))].String()).Spend(time.Duration(r.IntN(9)) * time.Second)
				}
			}
			copies[i] = g.Record().Leave(m.next().Stamp)
			copies[i].Helped = r.IntN(4) == 0
		}
		merged := copies[0].Merge(copies[1])
		for _, c := range copies {
			forgotten := !c.Win.IsZero() && !reload(t, merged).Won() || c.Helped && !merged.Helped || c.Left != 0 && merged.Left == 0
			if forgotten || merged.Millis < c.Millis {
				t.Fatalf("%+v\nmerged into %+v", c, merged)
			}
		}
	}
}
