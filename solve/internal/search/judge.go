package search

import (
	"context"
	"math"

	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
)

const (
	// moveWidth is how many positions a judge expands to value a move.
	moveWidth = 6
	// buriedCost is for each safe card that a deal would cover. The weights know
	// nothing of that, as every board that they learned from had its safe cards home.
	buriedCost = eval.Unit / 4
)

// Judge values boards and moves by a short search that cannot see the stock.
type Judge struct {
	tree  Tree
	board board.Board
}

// HideStock tells the judge which cards are in the stock.
func (j *Judge) HideStock(unseen []board.Row, model *eval.Model) {
	t := &j.tree
	t.Model, t.Meter, t.Style = model, NewMeter(context.Background(), math.MaxInt, nil), Plain()
	t.HideStock(unseen)
}

// Best expands up to that many positions. It returns the board that would best
// stand the next deal, which is the judge's own, and its value.
func (j *Judge) Best(b *board.Board, width int) (*board.Board, int) {
	best := j.tree.Probe(b, width)
	j.tree.Board(&j.board, best)
	return &j.board, int(best.priority)
}

// Move returns the value of making a move. It mixes what the move leads to with
// how the board looks at once, or every move that spoils nothing would tie.
func (j *Judge) Move(b *board.Board, m board.Move) int {
	j.board.Copy(b)
	if m.IsDeal() {
		j.board.SendSafeHome(nil)
		return int(j.tree.Score(&j.board).AsIs) - buriedCost*(j.board.CardsHome()-b.CardsHome())
	}
	j.board.Play(m)
	j.board.SendSafeHome(nil)
	now := j.tree.Score(&j.board)
	atOnce := int(now.AsIs)
	if b.DealsLeft == 0 {
		atOnce = int(now.AfterMoves)
	}
	_, later := j.Best(&j.board, moveWidth)
	return (3*later+atOnce)/4 - int(j.tree.Style.MoveCost)*cost(m)
}
