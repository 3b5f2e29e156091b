package shorten

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"milligan/rules"
	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
	"milligan/solve/internal/search"
)

func always() bool { return true }

// solved returns a deal with the search's own line, detours and all.
func solved(t *testing.T, n uint64) (rules.Position, *board.Board, []board.Move) {
	p, b := rules.NewDealNumber(n).Position(), new(board.Board)
	b.Set(p)
	meter := search.NewMeter(context.Background(), 1_000_000, nil)
	outcome := new(search.Solver).Solve(b, board.Rows(p.Stock), eval.Tuned(), meter, 96<<20)
	if !outcome.Won {
		t.Fatalf("deal %d is not won", n)
	}
	return p, b, outcome.Line
}

func mustWin(t *testing.T, p rules.Position, line []board.Move) {
	t.Helper()
	for _, m := range line {
		var err error
		if p, err = p.Apply(m.Rules()); err != nil {
			t.Fatalf("%s: %v\n%s", m.Rules(), err, p)
		}
	}
	if !p.Won() {
		t.Fatalf("the line ends in\n%s", p)
	}
}

func TestShorterLinesStillWin(t *testing.T) {
	const deals = 30
	saved := 0
	for n := range uint64(deals) {
		p, b, line := solved(t, n+1)
		short := Line(b, board.Rows(p.Stock), line, always)
		mustWin(t, p, short)
		saved += len(line) - len(short)
	}
	if saved < 3*deals {
		t.Errorf("saved only %d moves in %d deals", saved, deals)
	}
}

// padded adds moves that the next one takes back.
func padded(random *rand.Rand, start *board.Board, rows []board.Row, line []board.Move) (longer []board.Move) {
	var b, aside board.Board
	b.Copy(start)
	for _, m := range line {
		if moves := b.Moves(nil, board.Direct|board.Sideways); len(moves) > 0 {
			out := moves[random.IntN(len(moves))]
			back := board.Move{From: out.To, To: out.From, Count: out.Count}
			aside.Copy(&b)
			aside.Play(out)
			if slices.Contains(aside.Moves(nil, board.Direct|board.Sideways), back) {
				longer = append(longer, out, back)
			}
		}
		if longer = append(longer, m); m.IsDeal() {
			b.Deal(&rows[len(rows)-b.DealsLeft])
		} else {
			b.Play(m)
		}
	}
	return longer
}

func TestShufflingIsRemoved(t *testing.T) {
	p, b, line := solved(t, 1)
	rows := board.Rows(p.Stock)
	longer := padded(rand.New(rand.NewPCG(1, 1)), b, rows, line)
	mustWin(t, p, longer)
	short := Line(b, rows, longer, always)
	mustWin(t, p, short)
	if len(longer) < len(line)+20 || len(short) > len(line) {
		t.Errorf("%d moves, padded to %d, became %d", len(line), len(longer), len(short))
	}
}

func TestStoppingLeavesAWin(t *testing.T) {
	p, b, line := solved(t, 2)
	for _, allowed := range []int{0, 1, 50} {
		ticks := 0
		mustWin(t, p, Line(b, board.Rows(p.Stock), line, func() bool { ticks++; return ticks <= allowed }))
		if ticks != allowed+1 {
			t.Errorf("%d ticks after stopping at %d", ticks, allowed)
		}
	}
}
