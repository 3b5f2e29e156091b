package search

import (
	"cmp"
	"math/bits"
	"slices"

	"milligan/solve/internal/board"
	"milligan/solve/internal/ending"
	"milligan/solve/internal/eval"
)

// planWidth is the most positions expanded to find candidates.
const planWidth = 800

// race is how candidates are compared.
type race struct {
	entrants  int   // the most candidates
	margin    int32 // how far below the best a candidate may score
	trust     int64 // how many deals a candidate's own score counts for
	firstHeat int   // deals; each heat has half as many again
	distinct  bool  // whether to enter only the best board of each shape
	depth     int   // of a trial: positions expanded, or the states of an ending
}

// raceFor returns the race for a stage with that many positions to spend. Only
// the last two repay a wide field and deep trials: they come near enough to the
// end to show up a board that the evaluation misjudges.
func raceFor(stage, share int) race {
	switch stage {
	case 1:
		return race{entrants: min(2+share/5000, 32), margin: 600, trust: 4, firstHeat: 6, distinct: true, depth: min(700+share/200, 3000)}
	case 2:
		return race{entrants: 16, margin: 250, trust: 8, firstHeat: 16, depth: min(4+share/6000, 20)}
	}
	return race{entrants: 12, margin: 120, trust: 8, firstHeat: 8, depth: 4}
}

// Planner chooses the moves before a deal without knowing the stock's order. It
// finds the boards that look best, and races them over deals drawn at random
// from the unseen cards, dropping the worse half after each heat.
type Planner struct {
	tree, trial Tree
	ending      ending.Search
	shapes      board.Seen
	race        race
	candidates  []candidate
	rows        []board.Row
	board       board.Board
	draws       uint64
}

type candidate struct {
	node  Node
	total int64 // of its values over the deals drawn
	last  int32 // its value on the latest
}

// Plan returns the moves to make, ending in a deal. The answer depends on the
// order of unseen, which must therefore be sorted, not the stock's own.
func (p *Planner) Plan(b *board.Board, unseen []board.Row, model *eval.Model, meter *Meter) []board.Move {
	share := meter.Limit - meter.Positions
	t := &p.tree
	t.Model, t.Meter, t.Style = model, meter, Plain()
	p.trial.Model, p.trial.Meter, p.trial.Style = model, meter, Plain()
	t.HideStock(unseen)
	best := t.Probe(b, min(1+share/40, planWidth))
	p.race = raceFor(b.DealsLeft, share)
	p.shortlist(best)
	p.rows = append(p.rows[:0], unseen...)
	p.draws, _ = b.Key()
	for samples := p.race.firstHeat; len(p.candidates) > 1; samples += samples / 2 {
		p.heat(samples)
		p.candidates = p.candidates[:(len(p.candidates)+1)/2]
	}
	return append(t.Line(p.candidates[0].node), board.DealMove)
}

// shortlist picks the boards that would best stand a deal now, best first.
func (p *Planner) shortlist(best Node) {
	t, r := &p.tree, p.race
	p.candidates = p.candidates[:0]
	merit := func(n Node) int32 { return int32(n.Score.AsIs) - Plain().MoveCost*int32(t.Depth(n)) }
	for _, n := range t.Scored() {
		if merit(n) >= merit(best)-r.margin {
			p.candidates = append(p.candidates, candidate{node: n})
		}
	}
	slices.SortStableFunc(p.candidates, func(a, b candidate) int { return cmp.Compare(merit(b.node), merit(a.node)) })
	p.shapes.Reset()
	entered := p.candidates[:0]
	for _, c := range p.candidates {
		if len(entered) == r.entrants {
			break
		}
		t.Board(&p.board, c.node)
		_, shape := p.board.Key()
		fresh := p.shapes.Add(shape + uint64(p.board.CardsHome()))
		if fresh || !r.distinct {
			entered = append(entered, candidate{node: c.node, total: int64(merit(c.node)) * r.trust})
		}
	}
	p.candidates = entered
}

// heat tries every candidate on the same few deals, and sorts them. It stops at
// its part of the budget, or a close race would have nothing left for the final.
func (p *Planner) heat(samples int) {
	meter, heatsLeft := p.trial.Meter, bits.Len(uint(len(p.candidates)-1))
	until := meter.Positions + (meter.Limit-meter.Positions)/heatsLeft
	for ; samples > 0 && meter.Positions < until; samples-- {
		p.try()
	}
	slices.SortStableFunc(p.candidates, func(a, b candidate) int { return cmp.Compare(b.total, a.total) })
}

// try draws a deal, which counts only if the meter lasts for every candidate.
func (p *Planner) try() {
	meter := p.trial.Meter
	if meter.Spent() {
		return
	}
	board.Redraw(p.rows, p.random)
	p.trial.HideStock(p.rows)
	for i := range p.candidates {
		c := &p.candidates[i]
		c.last = p.value(c.node) - Plain().MoveCost*int32(p.tree.Depth(c.node))
		if meter.Spent() {
			return
		}
	}
	for i := range p.candidates {
		p.candidates[i].total += int64(p.candidates[i].last)
	}
}

// random returns a number below n.
func (p *Planner) random(n int) int {
	p.draws++
	return int(board.Mix(p.draws) % uint64(n))
}

// value deals the first row on a candidate, and plays on briefly.
func (p *Planner) value(n Node) int32 {
	p.tree.Board(&p.board, n)
	p.board.Deal(&p.rows[0])
	if p.board.DealsLeft > 0 {
		return p.trial.Probe(&p.board, p.race.depth).priority
	}
	const sure = 4 * eval.Unit
	result := p.ending.Run(&p.board, p.trial.Meter.Allow(p.race.depth))
	switch result {
	case ending.Won:
		return sure
	case ending.Lost:
		return -sure
	}
	return 0
}
