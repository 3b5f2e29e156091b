package search

import (
	"math"
	"slices"

	"milligan/rules"
	"milligan/solve/internal/board"
)

// Won reports whether the tree has reached the won position.
func (t *Tree) Won() bool { return t.mostHome == rules.CardCount }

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
	t.child.SendSafeHome(&line)
	for _, m := range slices.Backward(chosen) {
		line = append(line, m)
		t.play(&t.child, m, &line)
	}
	return line
}

// Untried returns the last stage's most promising position that has not been expanded.
func (t *Tree) Untried() (best Node, ok bool) {
	for _, n := range t.queues[0] {
		if !n.sideways && (!ok || n.priority > best.priority) {
			best, ok = n, true
		}
	}
	return best, ok
}

// Scored returns every position of a search that cannot see the stock.
func (t *Tree) Scored() []Node { return t.scored }
