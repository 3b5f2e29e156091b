package search

import (
	"cmp"
	"slices"

	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
)

const (
	planWidth   = 60  // positions expanded to find candidates
	shortlisted = 8   // the most candidates
	margin      = 100 // how far below the best a candidate may score
	trust       = 8   // how many deals a candidate's own score counts for
	firstHeat   = 8   // deals; each heat has half as many again
	trialWidth  = 4   // positions expanded after a deal
	endWidth    = 30  // and after the last
)

// Planner chooses the moves before a deal without knowing the stock's order. It
// finds the boards that look best, and races them over deals drawn at random
// from the unseen cards, dropping the worse half after each heat.
type Planner struct {
	tree, trial Tree
	candidates  []candidate
	rows        []board.Row
	board       board.Board
	draws       uint64
}

type candidate struct {
	node  Node
	total int64 // of its values over the deals drawn
}

// Plan returns the moves to make, ending in a deal. The answer depends on the
// order of unseen, which must therefore be sorted, not the stock's own.
func (p *Planner) Plan(b *board.Board, unseen []board.Row, model *eval.Model, meter *Meter) []board.Move {
	share := meter.Limit - meter.Positions
	t := &p.tree
	t.Model, t.Meter, t.Style = model, meter, Plain()
	p.trial.Model, p.trial.Meter, p.trial.Style = model, meter, Plain()
	t.Guess(unseen)
	t.Start(b)
	t.Expand(b.DealsLeft, min(1+share/40, planWidth))
	p.shortlist(b.DealsLeft)
	p.rows = append(p.rows[:0], unseen...)
	p.draws, _ = b.Key()
	for samples := firstHeat; len(p.candidates) > 1 && p.heat(samples); samples += samples / 2 {
		p.candidates = p.candidates[:(len(p.candidates)+1)/2]
	}
	return append(t.Line(p.candidates[0].node), board.DealMove)
}

// shortlist picks the boards that would best stand a deal now, best first.
func (p *Planner) shortlist(stage int) {
	t := &p.tree
	best, _ := t.Best(stage)
	p.candidates = p.candidates[:0]
	merit := func(n Node) int32 { return int32(n.Score.Standing) - Plain().MoveCost*int32(t.Depth(n)) }
	for _, n := range t.Scored() {
		if merit(n) >= merit(best)-margin {
			p.candidates = append(p.candidates, candidate{node: n})
		}
	}
	slices.SortStableFunc(p.candidates, func(a, b candidate) int { return cmp.Compare(merit(b.node), merit(a.node)) })
	p.candidates = p.candidates[:min(len(p.candidates), shortlisted)]
	for i := range p.candidates {
		c := &p.candidates[i]
		c.total = int64(merit(c.node)) * trust
	}
}

// heat tries every candidate on the same few deals, and sorts them. It reports
// false, and leaves their order alone, if the meter runs out.
func (p *Planner) heat(samples int) bool {
	for range samples {
		p.shuffle()
		p.trial.Guess(p.rows)
		for i := range p.candidates {
			if p.trial.Meter.Spent() {
				return false
			}
			p.candidates[i].total += int64(p.value(p.candidates[i].node))
		}
	}
	slices.SortStableFunc(p.candidates, func(a, b candidate) int { return cmp.Compare(b.total, a.total) })
	return true
}

// shuffle draws the first row afresh from all the unseen cards.
func (p *Planner) shuffle() {
	cards := len(p.rows) * board.Piles
	for i := range board.Piles {
		p.draws++
		j := i + int(board.Mix(p.draws)%uint64(cards-i))
		drawn := &p.rows[j/board.Piles][j%board.Piles]
		p.rows[0][i], *drawn = *drawn, p.rows[0][i]
	}
}

// value deals the first row on a candidate, and plays on briefly.
func (p *Planner) value(n Node) int32 {
	p.tree.Board(&p.board, n)
	p.board.Deal(&p.rows[0])
	t, stage := &p.trial, p.board.DealsLeft
	t.Start(&p.board)
	cost := Plain().MoveCost * int32(p.tree.Depth(n))
	if stage > 0 {
		t.Expand(stage, trialWidth)
		best, _ := t.Best(stage)
		return best.priority - cost
	}
	const sure = 4 * eval.Unit
	t.Expand(0, endWidth)
	if t.won() {
		return sure - cost
	}
	if open, ok := t.Untried(); ok {
		return min(max(int32(open.Score.Promise), -sure), sure) - cost
	}
	return -sure - cost
}
