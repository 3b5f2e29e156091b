package search

import (
	"math"

	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
)

// noMove leads from the root to itself.
var noMove board.Move

// Tree is a search from one position, with a queue for each stage. No position
// is dropped, so a tree with empty queues has seen them all. Its buffers are
// kept from one Start to the next.
type Tree struct {
	Model *eval.Model
	Meter *Meter
	Style Style

	rows        []board.Row // the stock, the next deal first
	stockHidden bool
	summaries   [eval.Stages]eval.StockSummary
	summarised  [eval.Stages]bool

	queues [eval.Stages]queue
	scored []Node            // kept only when the stock is hidden
	best   [eval.Stages]Node // with their merit as priority
	seen   board.Seen
	lost   *board.Seen // if set, the keys of boards not worth a look
	shapes shapeCounts
	store  store
	queued int
	memory int // the cap in bytes, or 0 for none
	// furthest is the last stage's position with the most cards home.
	furthest Node
	mostHome int

	start, parent, child board.Board
	moves                []board.Move
	features             eval.List
}

// KnowStock tells the tree the stock's order. It then deals as it searches.
func (t *Tree) KnowStock(rows []board.Row) {
	t.rows, t.stockHidden, t.summarised = rows, false, [eval.Stages]bool{}
}

// HideStock tells the tree only which cards are in the stock. It then searches
// one stage, and values each position as if the deal came next.
func (t *Tree) HideStock(rows []board.Row) {
	t.rows, t.stockHidden, t.summarised = rows, true, [eval.Stages]bool{}
}

// Start begins a search from the board, which it scores.
func (t *Tree) Start(b *board.Board) {
	for stage := range t.queues {
		t.queues[stage] = t.queues[stage][:0]
		t.best[stage].priority = math.MinInt32
	}
	t.scored = t.scored[:0]
	t.seen.Reset()
	t.shapes.reset()
	t.store.reset()
	t.queued, t.mostHome = 0, -1
	t.start.Copy(b)
	t.child.Copy(b)
	t.child.SendSafeHome(nil)
	t.offer(t.store.add(&t.child, root, noMove, 0), noMove, 0)
}

// Expand tries the moves of a stage's most promising positions, up to count of
// them. It stops early at a win, or when the meter is spent.
func (t *Tree) Expand(stage, count int) {
	for ; count > 0 && len(t.queues[stage]) > 0 && t.running(); count-- {
		n := t.pop(stage)
		at, kind := n.parent, board.Sideways
		t.Board(&t.parent, n)
		if !n.sideways {
			kind = board.Direct
			if n.move != noMove {
				at = t.store.add(&t.parent, n.parent, n.move, t.Depth(n))
			}
			n.parent, n.move, n.sideways = at, noMove, true
			n.priority -= t.Style.forStage(stage).SidewaysCost
			t.push(stage, n)
		}
		t.moves = t.parent.Moves(t.moves[:0], kind)
		if kind == board.Direct && stage > 0 && !t.stockHidden {
			t.moves = append(t.moves, board.DealMove)
		}
		if kind == board.Sideways && len(t.moves) == 0 {
			count++
			continue
		}
		depth := t.store.depth(at)
		t.child.Copy(&t.parent)
		for _, m := range t.moves {
			if t.Won() || t.Meter.Spent() {
				return
			}
			t.play(&t.child, m, nil)
			t.offer(at, m, depth+cost(m))
			t.child.Restore(&t.parent)
		}
	}
}

// Probe starts from the board, expands up to width positions of its stage, and returns the best that it scored there.
func (t *Tree) Probe(b *board.Board, width int) Node {
	t.Start(b)
	t.Expand(b.DealsLeft, width)
	return t.best[b.DealsLeft]
}

func (t *Tree) running() bool { return !t.Won() && !t.Meter.Spent() && !t.full() }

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
	b.SendSafeHome(settled)
}

// offer scores and queues t.child, unless it has been seen. This is the one
// place where the search scores a position, and so where it counts one.
func (t *Tree) offer(parent ref, m board.Move, depth int) {
	t.Meter.Step()
	b := &t.child
	key, shape := b.Key()
	fresh := t.seen.Add(key)
	if !fresh || t.lost != nil && t.lost.Has(key) {
		return
	}
	t.Meter.Positions++
	stage := b.DealsLeft
	n := Node{parent: parent, move: m, Score: t.Score(b)}
	n.priority = t.Style.noise(shape) - t.Style.MoveCost*int32(depth)
	if t.Style.bias != nil {
		n.priority += t.Style.bias.of(b)
	}
	t.note(n, b)
	n.priority += t.Style.forStage(stage).blend(n.Score) - t.repeatCost(b, m, shape)
	t.push(stage, n)
}

func (t *Tree) push(stage int, n Node) {
	t.queues[stage].push(n)
	t.queued++
}

func (t *Tree) pop(stage int) Node {
	t.queued--
	return t.queues[stage].pop()
}

// note keeps the node if it is the best so far at anything.
func (t *Tree) note(n Node, b *board.Board) {
	stage := b.DealsLeft
	if t.stockHidden && stage > 0 {
		n.priority += int32(n.Score.AsIs)
		t.scored = append(t.scored, n)
	} else {
		n.priority += int32(n.Score.AfterMoves)
	}
	if n.priority > t.best[stage].priority {
		t.best[stage] = n
	}
	if stage == 0 && b.CardsHome() > t.mostHome {
		t.furthest, t.mostHome = n, b.CardsHome()
	}
}

// repeatCost is what a board loses for being like others that have been scored.
func (t *Tree) repeatCost(b *board.Board, m board.Move, shape uint64) int32 {
	cost := t.Style.forStage(b.DealsLeft).RepeatCost
	var loss int32
	if m.IsDeal() {
		cost = t.Style.DealRepeatCost
		if t.Style.PileRepeatCost > 0 {
			rarest := int32(math.MaxInt32)
			for pile := range uint8(board.Piles) {
				_, pileShape := b.PlaceKey(pile)
				rarest = min(rarest, t.shapes.add(pileShape))
			}
			loss = t.Style.PileRepeatCost * rarest
		}
	}
	if cost > 0 {
		loss += cost * t.shapes.add(shape)
	}
	return loss / perDoubling
}

// Score evaluates a board as the tree would.
func (t *Tree) Score(b *board.Board) eval.Score {
	weights := &t.Model.KnownStock[b.DealsLeft]
	if t.stockHidden && b.DealsLeft > 0 {
		weights = &t.Model.HiddenStock[b.DealsLeft]
	}
	return weights.Sum(t.Features(b))
}

// Features lists a board's features, in a buffer that the tree reuses.
func (t *Tree) Features(b *board.Board) []uint16 {
	stage := b.DealsLeft
	summary := &t.summaries[stage]
	if !t.summarised[stage] {
		t.summarised[stage] = true
		if rows := t.rows[len(t.rows)-stage:]; t.stockHidden {
			summary.SetHidden(rows)
		} else {
			summary.SetKnown(rows)
		}
	}
	return t.features.Of(b, summary)
}
