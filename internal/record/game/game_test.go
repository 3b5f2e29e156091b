package game

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"milligan/internal/record/refusal"
	"milligan/internal/record/stats"
	"milligan/rules"
)

// moments gives out moments in order.
type moments struct{ last Stamp }

func (m *moments) next() Moment {
	m.last++
	return Moment{Stamp: m.last}
}

func open(t testing.TB, text string) Game {
	t.Helper()
	from, err := rules.ParseGame(text)
	if err != nil {
		t.Fatal(err)
	}
	g, err := New(from)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func reload(t testing.TB, r Record) Game {
	t.Helper()
	g, err := Load(r)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func (m *moments) play(t testing.TB, g Game, auto Automation, texts ...string) Game {
	t.Helper()
	for _, text := range texts {
		move, err := rules.ParseMove(text)
		if err == nil {
			g, _, err = g.Play(move, auto, m.next())
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return g
}

const oneFromOrder = "foundations: KC KC KD KD KH KH 9S 9S\n1: KS QS JS\n2: KS QS TS\n3: TS JS\n"

func helped(g Game) Game {
	g.record.Helped = true
	return g
}

func TestUndoAndRedoAgreeWithAPlainStackThroughReloads(t *testing.T) {
	r, m := rand.New(rand.NewPCG(1, 1)), &moments{}
	for _, auto := range []Automation{{}, {SendHome: true}} {
		g := open(t, "617")
		stack, at := []rules.Position{g.Position()}, 0
		for step := range 600 {
			legal := g.Position().Legal()
			switch n := r.IntN(10); {
			case n < 2 || len(legal) == 0:
				g, at = g.Seek(g.BeforeLastTurn(), m.next()), max(at-1, 0)
			case n < 4:
				g, at = g.Seek(g.AfterNextTurn(), m.next()), min(at+1, len(stack)-1)
			default:
				g, at = m.play(t, g, auto, legal[r.IntN(len(legal))].String()), at+1
				if at == len(stack) || !stack[at].Equal(g.Position()) {
					stack = append(stack[:at], g.Position())
				}
			}
			if r.IntN(3) == 0 {
				g = reload(t, g.Record())
			}
			played, _ := g.Played().Position()
			if !g.Position().Equal(stack[at]) || !played.Equal(stack[at]) || g.CanUndo() != (at > 0) || g.CanRedo() != (at < len(stack)-1) {
				t.Fatalf("%+v, step %d: the game is\n%v", auto, step, g.Played())
			}
		}
		if r := g.Record(); r.Verify() != nil || r.Summary().OtherLines != 0 {
			t.Errorf("the record is %+v: %v", r, r.Verify())
		}
	}
}

func TestPlayingLeavesTheOldValueAlone(t *testing.T) {
	m := &moments{}
	before := m.play(t, open(t, "1000150"), Automation{}, "5-4", "3-5", "6-4")
	text, lines := before.Played().String(), slices.Clone(before.Record().Lines)
	m.play(t, before.Seek(1, m.next()), Automation{}, "d").MarkStuck()
	if before.Played().String() != text || !slices.Equal(before.Record().Lines, lines) {
		t.Errorf("it is now %v", before.Played())
	}
}

func TestAutoCompleteIsOneTurnWithTheMoveBeforeIt(t *testing.T) {
	m := &moments{}
	g, turn, _ := open(t, oneFromOrder).Play(rules.Move{From: 2, To: rules.Reserve, Count: 1}, Automation{true, true}, m.next())
	if !g.Won() || len(turn.Automatic) != 8 || turn.Finish != 8 || g.BeforeLastTurn() != 0 {
		t.Fatalf("turn %+v, and Undo goes to %d", turn, g.BeforeLastTurn())
	}
	if got := g.Seek(0, m.next()).AfterNextTurn(); got != 9 {
		t.Errorf("Redo goes to %d", got)
	}
	if g := m.play(t, open(t, oneFromOrder), Automation{}, "3-r"); g.MoveCount() != 1 {
		t.Errorf("with auto complete off, %d moves are made", g.MoveCount())
	}
}

func TestOnlySafeCardsGoHomeByThemselves(t *testing.T) {
	// The 9 of spades could go home, but a red 8 may yet need it.
	g := open(t, "foundations: KC KC KD KD 5H 5H 8S 8S\n1: 6H 7H 7H 8H 8H 9H 9H TH TH JH JH QH QH KH KH\n2: 9S TS TS JS JS QS QS KS KS\n3: 9S\n4: 6H\n")
	_, turn, err := g.Play(rules.Move{From: 0, To: 4}, Automation{SendHome: true}, Moment{Stamp: 1})
	if want := []rules.Move{{From: 3, To: rules.Foundation}}; err != nil || !slices.Equal(turn.Automatic, want) {
		t.Errorf("%v followed, with error %v", turn.Automatic, err)
	}
}

func TestTheMarkIsFixedAtTheWin(t *testing.T) {
	m, auto := &moments{}, Automation{AutoComplete: true}
	fresh := open(t, oneFromOrder)
	undone := m.play(t, fresh, auto, "2-f").Seek(0, m.next())
	for want, g := range map[stats.Mark]Game{stats.Clean: fresh, stats.Unaided: undone, stats.Helped: helped(undone)} {
		g = m.play(t, g, auto, "3-r")
		first, _ := g.Win()
		g = m.play(t, helped(g.Seek(0, m.next())).Spend(time.Minute), auto, "2-f", "3-r")
		if win, _ := g.Win(); win != first || g.Mark() != want || !g.Won() || g.OnWinningLine() || g.WholeLine().Moves[0].String() != "3-r" {
			t.Errorf("the %v win %+v became %+v", want, first, win)
		}
	}
}

func TestAGameHasRoomForSoManyMoves(t *testing.T) {
	from, _ := rules.ParseGame("foundations: KC KC KD KD KH KH KS QS\n1: KS\n")
	for i := range rules.MaxMoves {
		from.Moves = append(from.Moves, rules.Move{From: rules.Place(i % 2), To: rules.Place(1 - i%2)})
	}
	g, err := New(from)
	if err != nil {
		t.Fatal(err)
	}
	if _, _, err := g.Play(from.Moves[0], Automation{}, Moment{Stamp: 1}); !errors.Is(err, refusal.ErrTooManyMoves) {
		t.Errorf("error %v", err)
	}
}

func TestStampsRunForwardWhateverTheClockDoes(t *testing.T) {
	var last Stamp
	for _, year := range []int{2026, 2036, 2026, 2026, 1999, 2027} {
		now := time.Date(year, time.May, 1, 0, 0, 0, 0, time.UTC)
		next := last.Next(now)
		if next <= last || next.Time().Sub(now).Abs() > time.Millisecond {
			t.Errorf("in %d, after %d comes %d, which is %v", year, last, next, next.Time())
		}
		last = next
	}
}

func TestEveryMovePacksAndUnpacks(t *testing.T) {
	steps := []Step{{Move: rules.Deal()}}
	for from := range rules.Foundation {
		for to := range rules.Stock {
			switch {
			case from == to:
			case to != rules.Reserve:
				steps = append(steps, Step{rules.Move{From: from, To: to}, to == rules.Foundation})
			default:
				for count := range uint8(rules.King) {
					steps = append(steps, Step{Move: rules.Move{From: from, To: to, Count: count + 1}})
				}
			}
		}
	}
	if got, err := Pack(steps).steps(); err != nil || !slices.Equal(got, steps) {
		t.Errorf("%v, %v", got, err)
	}
}

func FuzzPacked(f *testing.F) {
	for _, seed := range []string{"", "...", "+8.05", "0", "+", "00", "é"} {
		f.Add(seed)
	}
	start := rules.NewDealNumber(617).Position()
	f.Fuzz(func(t *testing.T, text string) {
		steps, err := Packed(text).steps()
		if err == nil && Pack(steps) != Packed(text) {
			t.Errorf("%q packs again as %q", text, Pack(steps))
		}
		if _, at, err := (Line{Moves: Packed(text), Played: len(steps)}).replay(start); err == nil && at.Validate() != nil {
			t.Errorf("%q leads to %v", text, at.Validate())
		}
	})
}
