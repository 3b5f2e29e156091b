package main

import (
	"math"

	"milligan/solve/internal/eval"
)

// weight is a parameter under AdaGrad, with slow forgetting.
type weight struct{ value, squares float32 }

func (w *weight) step(gradient, rate float32) {
	w.squares += gradient*gradient - w.squares*1e-5
	w.value += rate * gradient / float32(math.Sqrt(float64(w.squares+1)))
}

// learner fits one player's weights by logistic regression. A weight is the sum
// of a part for its stage and a part shared with the stages near it, so that
// rare features learn from more examples.
type learner struct {
	tables *[eval.Stages]eval.Weights
	own    [eval.Stages][eval.Features]weight
	shared [eval.Stages][eval.Features]weight
	common [eval.Features]weight
	rate   float32

	loss, lessons float64
}

// phases groups the stages, by deals left.
var phases = [eval.Stages]int{0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3}

// example is a board's features, and the value that a search gave it.
type example struct {
	features []uint16
	target   float64
}

func newLearner(tables *[eval.Stages]eval.Weights) *learner {
	l := &learner{tables: tables}
	for stage := range tables {
		for f, w := range tables[stage] {
			l.own[stage][f].value = float32(w) / eval.Unit
		}
	}
	return l
}

func (l *learner) value(stage int, f uint16) float32 {
	v := l.own[stage][f].value + l.shared[phases[stage]][f].value
	if stage > 0 {
		v += l.common[f].value
	}
	return v
}

// learn fits examples from one stage of one deal. The search only ever compares
// such boards with each other, so most of the error that they share is left
// out: it is the luck of the deal.
func (l *learner) learn(stage int, examples []example) {
	const luck = 0.8
	errors := make([]float64, len(examples))
	var mean float64
	for i, e := range examples {
		var sum float32
		for _, f := range e.features {
			sum += l.value(stage, f)
		}
		errors[i] = e.target - sigmoid(float64(sum))
		mean += errors[i] / float64(len(examples))
	}
	for i, e := range examples {
		l.loss += (errors[i] - mean) * (errors[i] - mean)
		l.lessons++
		gradient := float32(errors[i] - luck*mean)
		for _, f := range e.features {
			l.own[stage][f].step(gradient, l.rate/2)
			l.shared[phases[stage]][f].step(gradient, l.rate)
			if stage > 0 {
				l.common[f].step(gradient, l.rate)
			}
		}
	}
}

// publish rounds the weights into the tables that the search reads.
func (l *learner) publish() {
	for stage := range l.tables {
		for f := range l.tables[stage] {
			l.tables[stage][f] = int16(math.Round(float64(l.value(stage, uint16(f)) * eval.Unit)))
		}
	}
}

// report returns the root mean square error since it was last called.
func (l *learner) report() float64 {
	rms := math.Sqrt(l.loss / max(l.lessons, 1))
	l.loss, l.lessons = 0, 0
	return rms
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
