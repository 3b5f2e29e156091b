package table

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"milligan/rules"
	"milligan/scene/internal/table/layout"
	"milligan/scene/internal/ui/geom"
)

// finger aims off by up to 6 px each way, slides up to 15 px, and presses for 30 to 480 ms.
type finger struct {
	*rig
	random         *rand.Rand
	tries, spreads int
}

func (f *finger) aimAt(at geom.Pt) geom.Pt {
	return at.Add(geom.XY(12*f.random.Float64()-6, 12*f.random.Float64()-6))
}

func (f *finger) slide(from geom.Pt) geom.Pt {
	sin, cos := math.Sincos(2 * math.Pi * f.random.Float64())
	return from.Add(geom.XY(sin, cos).Mul(15 * f.random.Float64()))
}

func (f *finger) duration() time.Duration { return time.Duration(30+f.random.IntN(451)) * ms }

func (f *finger) tap(at geom.Pt) {
	at = f.aimAt(at)
	f.stroke(at, f.slide(at), f.duration())
}

// try makes one attempt at a move: by a tap, two times in three that a tap would do, or else by a drag.
func (f *finger) try(move rules.Move) {
	f.tries++
	from := f.board.Source(move)
	if f.board.Thin(from) && f.open == nothingOpen {
		f.tap(f.PressPoint(from))
		f.wait(550 * ms)
		f.spreads++
	}
	clicked, _ := f.board.Position.Click(from.Place, from.Index)
	if move.IsDeal() || clicked == move && f.random.IntN(3) > 0 {
		f.tap(f.PressPoint(from))
		return
	}
	start, end := f.PressPoint(from), f.board.Rect(f.board.Landing(f.board.CardAt(from), move.To)).Centre()
	if f.open == spreadOpen && end.Sub(start).Len() < 40 { // the spread lies over the target, so the card must leave and come to it
		end.Y += 50
	}
	f.stroke(f.aimAt(start), f.slide(f.aimAt(end)), f.duration())
}

func TestAClumsyFingerPlaysWholeGames(t *testing.T) {
	paths, _ := filepath.Glob("testdata/win-*.txt")
	for _, size := range []geom.Pt{upright, sideways} {
		f, moves := finger{random: rand.New(rand.NewPCG(10, 1))}, 0
		for _, path := range paths {
			game := storedGame(t, path)
			f.rig = rigAt(t, size, game.Start)
			for i, move := range game.Moves {
				for attempt := 0; len(f.moves) == i && attempt < 3; attempt++ {
					f.try(move)
					f.wait(550 * ms)
				}
				if len(f.moves) != i+1 || f.moves[i] != move.String() {
					t.Fatalf("at %v in %s, move %d was to be %v, and was %v (it said %q)", size, path, i+1, move, f.moves[i:], f.said)
				}
			}
			if !f.board.Position.Won() {
				t.Fatalf("%s is not a win", path)
			}
			moves += len(game.Moves)
		}
		t.Logf("at %v: %d moves in %d tries, %d of them from a spread", size, moves, f.tries, f.spreads)
		if moves == 0 || moves*100 < f.tries*98 || size == sideways && f.spreads == 0 {
			t.Errorf("at %v, %d moves took %d tries, with %d spreads", size, moves, f.tries, f.spreads)
		}
	}
}

// A player who does not think of the spread is offered it, and never gets another card's move.
func TestAClumsyTapOnAThinStripMovesThatCardOrSpreadsThePile(t *testing.T) {
	random, start := rand.New(rand.NewPCG(10, 2)), positionOf(t, longRun)
	for index := start.RunStart(0); index < len(start.Piles[0]); index++ {
		for range 20 {
			f, spot := finger{rig: rigAt(t, sideways, start), random: random}, layout.Spot{Index: index}
			want, _ := start.Click(0, index)
			f.tap(f.PressPoint(spot))
			if f.open == spreadOpen {
				f.wait(550 * ms)
				f.tap(f.PressPoint(spot))
			}
			f.wantMoves(want.String())
		}
	}
}

func TestAClumsyDragFromAThinStripPutsDownThePartThatFits(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 3))
	for range 50 {
		f := finger{rig: newRig(t, sideways, longRun), random: random}
		f.stroke(f.aimAt(f.card("QS")), f.aimAt(f.place(rules.Foundation)), f.duration())
		f.stroke(f.aimAt(f.card("2S")), f.aimAt(f.place(rules.Stock)), f.duration())
		f.wantMoves("")
		f.stroke(f.aimAt(f.card("8S")), f.aimAt(f.place(1)), f.duration())
		f.wantMoves("1-2")
	}
}
