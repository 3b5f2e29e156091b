package solve

import (
	"context"
	"slices"

	"milligan/rules"
	"milligan/solve/internal/board"
	"milligan/solve/internal/eval"
)

// View is what a fair player knows: the table, and which cards are still to
// come. It has nowhere to keep their order.
type View struct {
	table  rules.Position // with no stock
	unseen [4][rules.King + 1]uint8
}

// ViewOf returns what a player can see of the position.
func ViewOf(p rules.Position) View {
	if p.Validate() != nil {
		return View{}
	}
	var v View
	for _, card := range p.Stock {
		v.unseen[card.Suit()][card.Rank()]++
	}
	v.table, v.table.Stock = p, nil
	return v
}

// sorted returns the position whose stock is the unseen cards in order.
func (v View) sorted() rules.Position {
	p := v.table
	for suit, counts := range v.unseen {
		for rank := rules.Ace; rank <= rules.King; rank++ {
			card := rules.NewCard(rank, rules.Suit(suit))
			p.Stock = append(p.Stock, slices.Repeat([]rules.Card{card}, int(counts[rank]))...)
		}
	}
	return p
}

// Plan returns, in Moves, the fair player's moves up to and including the next
// deal; the verdict is then Unknown. Once the stock is empty nothing is hidden,
// and Moves is Solve's winning line or else its best.
//
// Options.Positions is the budget of a whole game, of which a plan takes its share.
func Plan(ctx context.Context, v View, o Options) Result { return new(Solver).Plan(ctx, v, o) }

// Plan is the function Plan, in the solver's buffers.
func (s *Solver) Plan(ctx context.Context, v View, o Options) Result {
	p := v.sorted()
	if p.Validate() != nil {
		return Result{}
	}
	meter := o.meter(ctx)
	meter.Limit = share(meter.Limit, p.DealsLeft())
	if len(p.Stock) == 0 {
		o.Positions = max(meter.Limit, 1)
		result := s.Solve(ctx, p, o)
		result.Moves, result.Best = append(result.Moves, result.Best...), nil
		return result
	}
	s.board.Set(p)
	moves, _ := replay(p, s.planner.Plan(&s.board, board.Rows(p.Stock), eval.Tuned(), meter))
	return Result{Positions: meter.Positions, Moves: moves}
}

// share returns a stage's part of a game's budget. The parts make up the whole.
func share(budget, dealsLeft int) int {
	fiftieths := [...]int{10, 25, 5, 1} // by deals left; the last is for each earlier stage too
	return budget / 50 * fiftieths[min(dealsLeft, len(fiftieths)-1)]
}

// PlayFair plays the game out by following one Plan after another, with no undo.
// Moves holds the moves played. The verdict is Winnable if they win, and else
// Unknown: another way might have.
func PlayFair(ctx context.Context, p rules.Position, o Options) Result {
	return new(Solver).PlayFair(ctx, p, o)
}

// PlayFair is the function PlayFair, in the solver's buffers.
func (s *Solver) PlayFair(ctx context.Context, p rules.Position, o Options) Result {
	var game Result
	budget := o.meter(ctx).Limit
	if progress := o.Progress; progress != nil {
		o.Progress = func(positions int) { progress(game.Positions + positions) }
	}
	for range p.DealsLeft() + 1 {
		if game.Positions >= budget {
			break
		}
		plan := s.Plan(ctx, ViewOf(p), o)
		game.Positions += plan.Positions
		if ctx.Err() != nil {
			break
		}
		game.Moves = append(game.Moves, plan.Moves...)
		p, _ = rules.Game{Start: p, Moves: plan.Moves}.Position() // Plan has replayed them
	}
	if p.Won() {
		game.Verdict = Winnable
	}
	return game
}
