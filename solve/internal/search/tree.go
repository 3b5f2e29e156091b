// Package search finds wins. A Tree is the best-first search that everything
// else is made of; Solve drives one through a known stock, and Planner uses
// them to play without knowing it.
package search

import (
	"math"
	"slices"

	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
)

// Style is how a tree orders its positions, in units of score.
type Style struct {
	MoveCost int32  // for each move so far that sent no card home
	Sideways int32  // puts off a position's sideways moves
	Crowding int32  // for each doubling of the positions seen with the same shape
	Noise    int32  // the most that is added at random
	Seed     uint64 // of the noise
}

// noMove leads from the root to itself.
var noMove board.Move

// Tree is a search from one position, with a queue for each stage. No position
// is dropped, so a tree with empty queues has seen them all. Its buffers are
// kept from one Start to the next.
type Tree struct {
	Model *eval.Model
	Meter *Meter
	Style Style

	rows     []board.Row // the stock, the last deal last
	blind    bool
	outlooks [eval.Stages]eval.Outlook
	foreseen [eval.Stages]bool

	queues [eval.Stages]queue
	best   [eval.Stages]Node
	seen   board.Seen
	crowds crowds
	store  store
	queued int
	win    Node
	won    bool
	// fullest is the last stage's position with the most cards home.
	fullest     Node
	fullestHome int

	start, parent, child board.Board
	moves                []board.Move
	features             eval.List
}

// See tells the tree the stock's order. It then deals as it searches.
func (t *Tree) See(rows []board.Row) {
	t.rows, t.blind, t.foreseen = rows, false, [eval.Stages]bool{}
}

// Guess tells the tree only which cards are in the stock. It then searches
// one stage, and values each position as if the deal came next.
func (t *Tree) Guess(rows []board.Row) {
	t.rows, t.blind, t.foreseen = rows, true, [eval.Stages]bool{}
}

// Start begins a search from the board, which it scores.
func (t *Tree) Start(b *board.Board) {
	for stage := range t.queues {
		t.queues[stage] = t.queues[stage][:0]
		t.best[stage].priority = math.MinInt32
	}
	t.seen.Reset()
	t.crowds.reset()
	t.store.reset()
	t.queued, t.won, t.fullestHome = 0, false, -1
	t.start.Copy(b)
	t.child.Copy(b)
	t.child.Settle(nil)
	t.offer(t.store.add(&t.child, root, noMove, 0), noMove, 0)
}

// Expand tries the moves of a stage's most promising positions, up to count of
// them. It stops early at a win, or when the meter is spent.
func (t *Tree) Expand(stage, count int) {
	q := &t.queues[stage]
	for ; count > 0 && len(*q) > 0 && !t.won && !t.Meter.Spent(); count-- {
		n := q.pop()
		t.queued--
		at, kind := n.parent, board.Sideways
		t.Board(&t.parent, n)
		if !n.sideways {
			kind = board.Direct
			if n.move != noMove {
				at = t.store.add(&t.parent, n.parent, n.move, t.Depth(n))
			}
			n.parent, n.move, n.sideways = at, noMove, true
			n.priority -= t.Style.Sideways
			q.push(n)
			t.queued++
		}
		t.moves = t.parent.Moves(t.moves[:0], kind)
		if kind == board.Direct && stage > 0 && !t.blind {
			t.moves = append(t.moves, board.DealMove)
		}
		if kind == board.Sideways && len(t.moves) == 0 {
			count++
			continue
		}
		depth := t.store.depth(at)
		t.child.Copy(&t.parent)
		for _, m := range t.moves {
			if t.won || t.Meter.Spent() {
				return
			}
			t.play(&t.child, m, nil)
			t.offer(at, m, depth+cost(m))
			t.child.Restore(&t.parent)
		}
	}
}

// cost is what a move adds to a line beyond the moves that every win has.
func cost(m board.Move) int {
	if m == noMove || m.IsDeal() || m.To == board.Foundation {
		return 0
	}
	return 1
}

func (t *Tree) play(b *board.Board, m board.Move, settled *[]board.Move) {
	if m.IsDeal() {
		b.Deal(&t.rows[len(t.rows)-b.DealsLeft])
	} else {
		b.Play(m)
	}
	b.Settle(settled)
}

// offer scores and queues t.child, unless it has been seen. This is the one
// place where the search scores a position, and so where it counts one.
func (t *Tree) offer(parent ref, m board.Move, depth int) {
	t.Meter.Step()
	b := &t.child
	key, shape := b.Key()
	if !t.seen.Add(key) {
		return
	}
	t.Meter.Positions++
	stage := b.DealsLeft
	weights := &t.Model.Sighted[stage]
	if t.blind && stage > 0 {
		weights = &t.Model.Blind[stage]
	}
	n := Node{parent: parent, move: m, Score: weights.Sum(t.Features(b))}
	n.priority = n.Score - t.Style.MoveCost*int32(depth)
	if t.Style.Noise > 0 {
		n.priority += int32(board.Mix(shape+t.Style.Seed) >> 48 * uint64(t.Style.Noise) >> 16)
	}
	if n.priority > t.best[stage].priority {
		t.best[stage] = n
	}
	if home := b.CardsHome(); stage == 0 && home > t.fullestHome {
		t.fullest, t.fullestHome = n, home
	}
	if b.Won() {
		t.win, t.won = n, true
	}
	if t.Style.Crowding > 0 {
		n.priority -= t.Style.Crowding * t.crowds.join(shape) / crowdUnit
	}
	t.queues[stage].push(n)
	t.queued++
}

// Features lists a board's features, in a buffer that the tree reuses.
func (t *Tree) Features(b *board.Board) []uint16 {
	stage := b.DealsLeft
	outlook := &t.outlooks[stage]
	if !t.foreseen[stage] {
		t.foreseen[stage] = true
		if rows := t.rows[len(t.rows)-stage:]; t.blind {
			outlook.Blind(rows)
		} else {
			outlook.Sighted(rows)
		}
	}
	return t.features.Of(b, outlook)
}

// Win returns the won position, if the tree has reached it.
func (t *Tree) Win() (Node, bool) { return t.win, t.won }

// Best returns the best position scored in a stage, if any was.
func (t *Tree) Best(stage int) (Node, bool) {
	return t.best[stage], t.best[stage].priority != math.MinInt32
}

// Open returns a stage's positions that have moves left to try, the most
// promising first and the rest in no order. The slice is the tree's own.
func (t *Tree) Open(stage int) []Node { return t.queues[stage] }

// Depth returns how many moves on the way to n neither dealt nor sent a card home.
func (t *Tree) Depth(n Node) int { return t.store.depth(n.parent) + cost(n.move) }

// Board sets b to the node's position.
func (t *Tree) Board(b *board.Board, n Node) {
	t.store.load(b, n.parent)
	if n.move != noMove {
		t.play(b, n.move, nil)
	}
}

// Line returns every move from the start to the node.
func (t *Tree) Line(n Node) []board.Move {
	var chosen, line []board.Move
	for at, m := n.parent, n.move; ; at, m = t.store.step(at) {
		if m != noMove {
			chosen = append(chosen, m)
		}
		if at == root {
			break
		}
	}
	t.child.Copy(&t.start)
	t.child.Settle(&line)
	for _, m := range slices.Backward(chosen) {
		line = append(line, m)
		t.play(&t.child, m, &line)
	}
	return line
}

// bytes returns the memory that the search is using.
func (t *Tree) bytes() int {
	return t.seen.Bytes() + t.crowds.bytes() + t.store.bytes() + t.queued*nodeBytes
}
