package main

import (
	"cmp"
	"slices"

	"milligan/rules"
	"milligan/solve/internal/board"
	"milligan/solve/internal/ending"
	"milligan/solve/internal/eval"
	"milligan/solve/internal/search"
)

const (
	hiddenWidth  = 25   // positions that the game expands in a stage
	trialWidth   = 4    // and a probe after a sampled deal
	dealSamples  = 3    // for a lesson
	lastSamples  = 5    // for one before the last deal, whose luck is the greatest
	endingStates = 1500 // searched after that
	slipEvery    = 20   // stages, so that the game meets a weaker player's boards too
)

// hiddenStock teaches from one deal with the stock hidden.
func (t *teacher) hiddenStock(p rules.Position) {
	t.begin(p)
	t.game.HideStock(t.rows)
	for stage := len(t.rows); stage > 0; stage-- {
		t.game.Probe(&t.at, hiddenWidth)
		nodes := t.ranked()
		if len(nodes) > 1 {
			t.teachHidden(stage, t.pick(nodes))
		}
		played, careless := nodes[0], nodes[t.random.IntN(len(nodes))]
		if stage > 1 {
			t.compare(stage, played, careless)
		}
		if t.random.IntN(slipEvery) == 0 {
			played = careless
		}
		t.game.Board(&t.at, played)
		t.at.Deal(t.row(stage))
	}
	result := t.ending.Run(&t.at, t.probe.Meter.Allow(endingStates))
	if result == ending.Won {
		t.wins++
	}
}

// ranked returns the boards that the game has scored, those that would best stand a deal first.
func (t *teacher) ranked() []search.Node {
	merit := func(n search.Node) int { return int(n.Score.AsIs) - int(style.MoveCost)*t.game.Depth(n) }
	return slices.SortedStableFunc(slices.Values(t.game.Scored()), func(a, b search.Node) int { return cmp.Compare(merit(b), merit(a)) })
}

// pick chooses a lesson's boards. Most are among the best, as it is those that a
// player has to tell apart.
func (t *teacher) pick(ranked []search.Node) (picked []search.Node) {
	const contenders, fromContenders, fromAll = 30, 3, 2
	order := t.random.Perm(min(contenders, len(ranked)))
	for _, i := range order[:min(fromContenders, len(order))] {
		picked = append(picked, ranked[i])
	}
	for range fromAll {
		picked = append(picked, ranked[t.random.IntN(len(ranked))])
	}
	return picked
}

// teachHidden makes a lesson from some of a stage's boards. Their AsIs score is what
// they are worth after a deal, the mean over a few that all of them are given.
func (t *teacher) teachHidden(stage int, nodes []search.Node) {
	samples, valueAfter := dealSamples, t.valuesAfterDeal
	if stage == 1 {
		samples, valueAfter = lastSamples, t.valuesAfterLastDeal
	}
	les := lesson{stage: stage}
	var b board.Board
	for _, n := range nodes {
		t.game.Board(&b, n)
		les.examples = append(les.examples, t.hiddenExample(&b))
	}
	for range samples {
		for i, value := range valueAfter(nodes, t.shuffled(stage)) {
			les.examples[i].target[asIs] += value / float32(samples)
		}
	}
	t.learner.learn(les)
}

// hiddenExample returns a board's example, with its AfterMoves score alone.
func (t *teacher) hiddenExample(b *board.Board) example {
	features := slices.Clone(t.game.Features(b))
	return example{features, [halves]float32{afterMoves: t.bestAsIs(b, t.rows, probeWidth)}}
}

// bestAsIs is the worth of the best board that a probe finds before the next deal.
func (t *teacher) bestAsIs(b *board.Board, rows []board.Row, width int) float32 {
	t.probe.HideStock(rows)
	best := t.probe.Probe(b, width)
	return t.worth(best, best.Score.AsIs)
}

// shuffled returns the rows that a stage has to come, the first drawn afresh from them all.
func (t *teacher) shuffled(stage int) []board.Row {
	rows := slices.Clone(t.rows[len(t.rows)-stage:])
	board.Redraw(rows, t.random.IntN)
	return rows
}

// dealt returns one of the game's boards with a row dealt on it, in the scratch board.
func (t *teacher) dealt(n search.Node, row *board.Row) *board.Board {
	t.game.Board(&t.scratch, n)
	t.scratch.Deal(row)
	t.scratch.SendSafeHome(nil)
	return &t.scratch
}

func (t *teacher) valuesAfterDeal(nodes []search.Node, rows []board.Row) (values []float32) {
	for _, n := range nodes {
		values = append(values, t.bestAsIs(t.dealt(n, &rows[0]), rows, trialWidth))
	}
	return values
}

// valuesAfterLastDeal asks the last stage's weights, and then teaches those how
// the endings really go. The results themselves are too noisy to pass back.
func (t *teacher) valuesAfterLastDeal(nodes []search.Node, rows []board.Row) (values []float32) {
	var endings lesson
	for _, n := range nodes {
		b := t.dealt(n, &rows[0])
		features := slices.Clone(t.game.Features(b))
		values = append(values, float32(t.game.Model.HiddenStock[0].Sum(features).AfterMoves)/eval.Unit)
		endings.examples = append(endings.examples, example{features, [halves]float32{afterMoves: t.endingValue(b)}})
	}
	t.learner.learn(endings)
	return values
}

// endingValue grades an ending from 0 to 1. The longer that it takes to settle,
// the nearer it came to going the other way.
func (t *teacher) endingValue(b *board.Board) float32 {
	const certain, mostDoubt = 0.99, 0.25
	meter := t.probe.Meter
	before := meter.Positions
	result := t.ending.Run(b, meter.Allow(endingStates))
	doubt := mostDoubt * float32(meter.Positions-before) / endingStates
	switch result {
	case ending.Won:
		return min(1-doubt, certain)
	case ending.Lost:
		return doubt
	}
	return 0.5
}

// compare makes a lesson from some of a stage's boards, each dealt on. Without a
// careless one among them, nothing would show what it costs to leave a card buried.
func (t *teacher) compare(stage int, nodes ...search.Node) {
	les := lesson{stage: stage - 1}
	for _, n := range nodes {
		b := t.dealt(n, t.row(stage))
		e := t.hiddenExample(b)
		b.Deal(t.row(stage - 1))
		b.SendSafeHome(nil)
		e.target[asIs] = float32(t.game.Model.HiddenStock[b.DealsLeft].Sum(t.game.Features(b)).AfterMoves) / eval.Unit
		les.examples = append(les.examples, e)
	}
	t.learner.learn(les)
}
