package main

import (
	"math"

	"milligan/rules"
	"milligan/solve/internal/chance"
)

type example struct {
	dealsLeft int
	inputs    chance.Inputs
	won       bool
}

// An input's weight is a smooth curve over the stages, the sum of three shapes, so
// that each stage learns from its neighbours.
const (
	shapes = 3
	terms  = shapes * len(chance.Inputs{})
)

func shapesAt(dealsLeft int) [shapes]float64 {
	return [...]float64{1, 1 / float64(dealsLeft), float64(dealsLeft) / rules.DealCount}
}

type vector [terms]float64

// fit is logistic regression, by Newton's method.
func fit(examples []example) (weights chance.Weights) {
	var model vector
	for range 12 {
		var slope vector
		var curvature [terms]vector
		for _, e := range examples {
			var x vector
			var sum float64
			for i := range x {
				x[i] = float64(e.inputs[i/shapes]) * shapesAt(e.dealsLeft)[i%shapes]
				sum += x[i] * model[i]
			}
			estimate := 1 / (1 + math.Exp(-sum))
			miss := -estimate
			if e.won {
				miss++
			}
			for i := range x {
				slope[i] += miss * x[i]
				for j := range x {
					curvature[i][j] += estimate * (1 - estimate) * x[i] * x[j]
				}
			}
		}
		for i, step := range divide(slope, curvature) {
			model[i] += step
		}
	}
	for stage := range weights {
		for input := range weights[stage] {
			var weight float64
			for i, shape := range shapesAt(stage + 1) {
				weight += shape * model[input*shapes+i]
			}
			weights[stage][input] = int(math.Round(weight * chance.Unit))
		}
	}
	return weights
}

// divide returns the x for which a x = b, where a is positive definite.
func divide(b vector, a [terms]vector) vector {
	for pivot := range a {
		for row := range a {
			if row == pivot {
				continue
			}
			ratio := a[row][pivot] / a[pivot][pivot]
			b[row] -= ratio * b[pivot]
			for column := range a {
				a[row][column] -= ratio * a[pivot][column]
			}
		}
	}
	for i := range b {
		b[i] /= a[i][i]
	}
	return b
}
