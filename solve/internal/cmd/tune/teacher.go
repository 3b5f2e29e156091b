package main

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"milligan/rules"
	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
	"milligan/solve/internal/search"
)

var (
	discount  = 0.995 // of a win, for each move that sends no card home
	groupSize = 6     // examples from each stage of a deal
	lambda    = 0.5
	horizon   = 1
	endWidth  = 60
	width     = 10
)

// teacher makes examples. It plays a deal, picks boards that its search met,
// and values each by a small search of its own that looks past the next deal.
type teacher struct {
	game, probe search.Tree
	random      *rand.Rand
	at, sample  board.Board
	examples    []example
}

func newTeacher(model *eval.Model, seed uint64) *teacher {
	t := &teacher{random: rand.New(rand.NewPCG(seed, 0))}
	meter := search.NewMeter(context.Background(), math.MaxInt, nil)
	t.game.Model, t.game.Meter = model, meter
	t.probe.Model, t.probe.Meter = model, meter
	t.probe.Style = search.Style{MoveCost: 10, Sideways: 100}
	return t
}

// sighted teaches from one deal with the stock in view.
func (t *teacher) sighted(p rules.Position, l *learner) {
	rows := board.Rows(p.Stock)
	t.at.Set(p)
	t.game.Style = search.Style{MoveCost: 10, Sideways: 100, Crowding: 100, Noise: 200, Seed: t.random.Uint64()}
	t.game.See(rows)
	t.probe.See(rows)
	t.game.Start(&t.at)
	// Narrow searches get into the trouble that wide ones meet on hard deals.
	gameWidth := 2 + t.random.IntN(12)
	for stage := len(rows); stage > 0; stage-- {
		t.game.Expand(stage, gameWidth)
		t.teach(l, stage, t.sightedValue)
	}
	for range 5 {
		t.game.Expand(0, gameWidth)
		t.teach(l, 0, t.endValue)
	}
}

// teach values some of the boards that the game's search has open.
func (t *teacher) teach(l *learner, stage int, value func(*board.Board) float64) {
	open := t.game.Open(stage)
	if len(open) < 2 {
		return
	}
	t.examples = t.examples[:0]
	for _, i := range t.random.Perm(len(open))[:min(groupSize, len(open))] {
		t.game.Board(&t.sample, open[i])
		features := slices.Clone(t.game.Features(&t.sample))
		t.examples = append(t.examples, example{features, value(&t.sample)})
	}
	l.learn(stage, t.examples)
}

func (t *teacher) worth(n search.Node) float64 {
	return sigmoid(float64(n.Score)/eval.Unit) * math.Pow(discount, float64(t.probe.Depth(n)))
}

func (t *teacher) sightedValue(b *board.Board) float64 {
	t.probe.Start(b)
	value, share := 0.0, 1.0
	for stage, ahead := b.DealsLeft, 1; ; stage, ahead = stage-1, ahead+1 {
		if stage == 0 {
			return value + share*t.finish()
		}
		t.probe.Expand(stage, width)
		best, _ := t.probe.Best(stage - 1)
		if ahead >= horizon && stage > 1 {
			return value + share*t.worth(best)
		}
		value += share * (1 - lambda) * t.worth(best)
		share *= lambda
	}
}

func (t *teacher) endValue(b *board.Board) float64 {
	t.probe.Start(b)
	return t.finish()
}

// finish searches the probe's last stage, and values it by the win found or the
// best position still open.
func (t *teacher) finish() float64 {
	t.probe.Expand(0, endWidth)
	if win, ok := t.probe.Win(); ok {
		return math.Pow(discount, float64(t.probe.Depth(win)))
	}
	if open := t.probe.Open(0); len(open) > 0 {
		return t.worth(open[0]) * 0.95
	}
	return 0
}

// blind teaches from one deal with the stock hidden.
func (t *teacher) blind(p rules.Position, l *learner) {
	rows := board.Rows(p.Stock)
	t.at.Set(p)
	t.game.Style = search.Style{MoveCost: 10, Sideways: 100, Noise: 100, Seed: t.random.Uint64()}
	t.probe.Guess(rows)
	t.game.Guess(rows)
	for stage := len(rows); stage > 0; stage-- {
		t.game.Start(&t.at)
		t.game.Expand(stage, 2*width)
		row := &rows[len(rows)-stage]
		t.teach(l, stage, func(b *board.Board) float64 { return t.blindValue(b, row) })
		best, _ := t.game.Best(stage)
		t.game.Board(&t.at, best)
		t.at.Deal(row)
	}
}

func (t *teacher) blindValue(b *board.Board, row *board.Row) float64 {
	b.Deal(row)
	t.probe.Start(b)
	if b.DealsLeft == 0 {
		return t.finish()
	}
	t.probe.Expand(b.DealsLeft, width)
	best, _ := t.probe.Best(b.DealsLeft)
	return t.worth(best)
}
