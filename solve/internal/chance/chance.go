// Package chance estimates how likely the fair player is to win, in integers.
//
// It finds the position that looks best to deal on, and gives three numbers to a logistic
// model for that stage: its score, its number of runs, and its cards home. With the stock
// empty it searches the ending instead, and answers 0 or 1, or one half if 30,000 states do
// not settle it.
//
// "make calibrate" fits the model to the fair player's results, so run it after any change
// to that player. "make bench" checks the estimates on other deals. They are right on
// average, and that for one position can be much further out.
package chance

import (
	"context"

	"milligan/rules"
	"milligan/solve/internal/board"
	"milligan/solve/internal/ending"
	"milligan/solve/internal/eval"
	"milligan/solve/internal/search"
)

const (
	// Certain is the estimate of a sure win.
	Certain = 10_000
	// Unit is the sum of weighted inputs that makes one unit of log-odds.
	Unit = 1 << 16

	lookAhead    = 40     // positions expanded before the next deal
	endingStates = 30_000 // states searched after the last
)

// Inputs is what an estimate is made from: 1, and then the value, the runs and
// the cards home of the best board found before the next deal. The last is the
// value again if it is below zero, as a point then counts for less.
type Inputs [5]int

// Weights has a weight for each input, by deals left from 1.
type Weights [rules.DealCount]Inputs

// Of returns the chance that the inputs give, from 0 to Certain.
func (w *Weights) Of(dealsLeft int, inputs Inputs) int {
	sum := 0
	for i, input := range inputs {
		sum += input * w[dealsLeft-1][i]
	}
	return logistic(sum)
}

// Estimator keeps its buffers from one estimate to the next.
type Estimator struct {
	judge  search.Judge
	ending ending.Search
	board  board.Board
}

// Inputs reads a position that has a stock, whose order it ignores.
func (e *Estimator) Inputs(p rules.Position) Inputs {
	e.board.Set(p)
	e.judge.HideStock(board.Rows(p.Stock), eval.Tuned())
	best, value := e.judge.Best(&e.board, lookAhead)
	return Inputs{1, value, best.RunCount(), best.CardsHome(), min(value, 0)}
}

// Estimate returns the chance of a valid position, from 0 to Certain.
func (e *Estimator) Estimate(p rules.Position) int {
	if len(p.Stock) > 0 {
		return fitted.Of(p.DealsLeft(), e.Inputs(p))
	}
	e.board.Set(p)
	meter := search.NewMeter(context.Background(), endingStates, nil)
	result := e.ending.Run(&e.board, meter.Allow(endingStates))
	switch result {
	case ending.Won:
		return Certain
	case ending.Lost:
		return 0
	}
	return Certain / 2
}

// curve is the logistic function at each half unit of log-odds from 0.
var curve = [...]int{5000, 6225, 7311, 8176, 8808, 9241, 9526, 9707, 9820, 9890, 9933, 9959, 9975}

func logistic(sum int) int {
	if sum < 0 {
		return Certain - logistic(-sum)
	}
	const half = Unit / 2
	i := sum / half
	if i+1 >= len(curve) {
		return curve[len(curve)-1]
	}
	return curve[i] + (curve[i+1]-curve[i])*(sum%half)/half
}
