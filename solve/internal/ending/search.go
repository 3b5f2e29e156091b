package ending

import (
	"slices"
	"unsafe"

	"milligan/solve/internal/board"
)

// Result is how a search ended.
type Result uint8

// The results. Lost is proved.
const (
	Unfinished Result = iota
	Won
	Lost
)

// StateBytes bounds the memory that a search needs for each state.
const StateBytes = int(unsafe.Sizeof(node{})) + 48

// Search is a best-first search of one ending. The zero Search is ready to use,
// and keeps its buffers from one Run to the next.
type Search struct {
	// Lost, if set, holds the keys of states known to be lost.
	Lost *board.Seen

	layout
	start    board.Board
	seen     board.Seen
	pages    [][]node
	count    int32
	furthest int32             // the node with the most cards home
	buckets  [priorities]int32 // the newest open node of each priority
	best     int               // no bucket above it has a node
	alike    fixedCounts
	possible []step
	stopped  bool
}

type node struct {
	state
	parent, next int32 // next is in the same bucket
	step         step
}

const (
	none      = -1
	pageNodes = 1 << 9
)

func (s *Search) node(i int32) *node { return &s.pages[i/pageNodes][i%pageNodes] }

// Run searches from a board whose stock is empty. It asks count before it adds
// each state, and stops if that says no.
func (s *Search) Run(b *board.Board, count func() bool) Result {
	s.begin(b, count)
	for !s.stopped {
		if s.count > 0 && s.node(s.furthest).won() {
			return Won
		}
		at := s.pop()
		if at == none {
			return Lost
		}
		s.expand(at, count)
	}
	return Unfinished
}

// begin forgets the last search, and offers the board's own state.
func (s *Search) begin(b *board.Board, count func() bool) {
	s.start.Copy(b)
	s.seen.Reset()
	s.count, s.furthest, s.best = 0, 0, 0
	for i := range s.buckets {
		s.buckets[i] = none
	}
	clear(s.alike[:])
	s.stopped = false
	root := s.set(b)
	s.offer(&root, none, step{}, count)
}

func (s *Search) expand(at int32, count func() bool) {
	parent := &s.node(at).state
	s.possible = s.steps(s.possible[:0], parent)
	for _, st := range s.possible {
		child := *parent
		possible := s.play(&child, st, board.Deck)
		if possible && !s.stopped {
			s.offer(&child, at, st, count)
		}
	}
}

// offer queues a state unless it is known, or count stops the search.
func (s *Search) offer(child *state, parent int32, st step, count func() bool) {
	s.sendSafeHome(child, nil)
	key := s.key(child)
	fresh := s.seen.Add(key)
	if !fresh || s.Lost != nil && s.Lost.Has(key) {
		return
	}
	s.stopped = !count()
	if s.stopped {
		return
	}
	if int(s.count) == len(s.pages)*pageNodes {
		s.pages = append(s.pages, make([]node, pageNodes))
	}
	priority := priority(child, s.alike.add(child))
	*s.node(s.count) = node{*child, parent, s.buckets[priority], st}
	s.buckets[priority], s.best = s.count, max(s.best, priority)
	if child.home.Count() > s.node(s.furthest).home.Count() {
		s.furthest = s.count
	}
	s.count++
}

func (s *Search) pop() int32 {
	for ; s.best >= 0; s.best-- {
		if at := s.buckets[s.best]; at != none {
			s.buckets[s.best] = s.node(at).next
			return at
		}
	}
	return none
}

// Seen returns the keys of the states that the last Run met.
func (s *Search) Seen() *board.Seen { return &s.seen }

// CardsHome returns the most cards that the last Run got home.
func (s *Search) CardsHome() int {
	if s.count == 0 {
		return 0
	}
	return s.node(s.furthest).home.Count()
}

// Line returns the moves that get those cards home.
func (s *Search) Line() []board.Move {
	if s.count == 0 {
		return nil
	}
	return s.playerAfter(&s.start, s.stepsTo(s.furthest)).line
}

// stepsTo returns the steps from the start to a node.
func (s *Search) stepsTo(end int32) []step {
	var path []*node
	for at := end; at != none; at = s.node(at).parent {
		path = append(path, s.node(at))
	}
	var steps []step
	at := s.set(&s.start)
	for _, n := range slices.Backward(path) {
		if n.parent != none {
			steps = append(steps, n.step)
			s.play(&at, n.step, board.Deck)
		}
		s.sendSafeHome(&at, &steps)
	}
	return steps
}
