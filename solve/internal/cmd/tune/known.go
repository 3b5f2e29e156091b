package main

import (
	"slices"

	"milligan/rules"
	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
	"milligan/solve/internal/search"
)

const (
	lessonSize = 5  // examples in a lesson
	endWidth   = 40 // positions that a probe expands in the last stage
)

// knownStock teaches from one deal with the stock in view.
func (t *teacher) knownStock(p rules.Position) {
	t.begin(p)
	t.game.KnowStock(t.rows)
	t.probe.KnowStock(t.rows)
	t.game.Start(&t.at)
	// Narrow searches get into the trouble that wide ones meet on hard deals.
	width := 3 + t.random.IntN(20)
	for stage := len(t.rows); stage > 0; stage-- {
		t.game.Expand(stage, width)
		t.teach(t.game.Open(stage), t.game.Open(min(stage+1, len(t.rows))), stage, t.knownValue)
	}
	const contenders = 15
	before := t.game.Open(1)
	for round := range 7 {
		open := t.game.Open(0)
		t.teach(open[:min(len(open), contenders)], before, 0, t.endValue)
		before = nil
		t.game.Expand(0, 6+6*round+t.random.IntN(8))
		if t.game.Won() {
			t.wins++
			return
		}
	}
}

// teach makes a lesson from some of a stage's open boards. About half are
// replaced by boards from the stage before, dealt on with their moves unmade:
// without those, nothing would show what it costs to leave a card buried.
func (t *teacher) teach(open, before []search.Node, stage int, value func(*board.Board) [halves]float32) {
	if len(open) < 2 {
		return
	}
	les := lesson{stage: stage}
	var b board.Board
	for _, i := range t.random.Perm(len(open))[:min(lessonSize, len(open))] {
		if stage < len(t.rows) && len(before) > 0 && t.random.IntN(2) == 0 {
			b.Copy(t.dealt(before[t.random.IntN(len(before))], t.row(stage+1)))
		} else {
			t.game.Board(&b, open[i])
		}
		features := slices.Clone(t.game.Features(&b))
		les.examples = append(les.examples, example{features, value(&b)})
	}
	t.learner.learn(les)
}

// afterDeal is the AfterMoves score of the board once it is dealt on.
func (t *teacher) afterDeal(b *board.Board) float32 {
	t.scratch.Copy(b)
	t.scratch.Deal(t.row(b.DealsLeft))
	t.scratch.SendSafeHome(nil)
	return float32(t.probe.Score(&t.scratch).AfterMoves) / eval.Unit
}

// knownValue takes a board's AfterMoves score from the best that a probe finds after
// the next deal, and after the one after that.
func (t *teacher) knownValue(b *board.Board) (value [halves]float32) {
	value[asIs] = t.afterDeal(b)
	t.probe.Start(b)
	ahead := min(b.DealsLeft, 2)
	for stage := b.DealsLeft; stage > b.DealsLeft-ahead; stage-- {
		t.probe.Expand(stage, probeWidth)
		best, _ := t.probe.Best(stage - 1)
		value[afterMoves] += t.worth(best, best.Score.AfterMoves) / float32(ahead)
	}
	return value
}

// endValue is the chance of winning from a board of the last stage. This is
// where real wins and dead ends enter, and every other value follows from it.
func (t *teacher) endValue(b *board.Board) (value [halves]float32) {
	const certain, stalled = 0.99, 0.6
	t.probe.Probe(b, endWidth)
	if t.probe.Won() {
		value[afterMoves] = certain
	} else if n, ok := t.probe.Untried(); ok {
		value[afterMoves] = certain * sigmoid(float32(n.Score.AfterMoves)/eval.Unit)
		t.probe.Board(&t.scratch, n)
		if t.scratch.CardsHome() <= b.CardsHome() && t.scratch.RunCount() >= b.RunCount() {
			value[afterMoves] *= stalled
		}
	}
	return value
}
