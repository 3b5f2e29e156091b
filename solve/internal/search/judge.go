package search

import (
	"context"
	"math"

	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
)

// judgeWidth is how many positions a judge expands to value a board.
const judgeWidth = 6

// Judge values boards and moves by a short search that cannot see the stock.
type Judge struct {
	tree  Tree
	board board.Board
}

// Guess tells the judge which cards are in the stock.
func (j *Judge) Guess(unseen []board.Row, model *eval.Model) {
	t := &j.tree
	t.Model, t.Meter, t.Style = model, NewMeter(context.Background(), math.MaxInt, nil), Plain()
	t.Guess(unseen)
}

// Board returns the value of the best position found before the next deal.
func (j *Judge) Board(b *board.Board) int {
	j.tree.Start(b)
	j.tree.Expand(b.DealsLeft, judgeWidth)
	best, _ := j.tree.Best(b.DealsLeft)
	return int(best.priority)
}

// Move returns the value of making a move. It mixes what the move leads to with
// how the board looks at once, or every move that spoils nothing would tie.
func (j *Judge) Move(b *board.Board, m board.Move) int {
	if m.IsDeal() {
		return int(j.tree.Score(b).Standing)
	}
	j.board.Copy(b)
	j.board.Play(m)
	now := j.tree.Score(&j.board)
	atOnce := int(now.Standing)
	if b.DealsLeft == 0 {
		atOnce = int(now.Promise)
	}
	return (3*j.Board(&j.board)+atOnce)/4 - int(j.tree.Style.MoveCost)*cost(m)
}
