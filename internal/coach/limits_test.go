package coach

import (
	"context"
	"errors"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/measure/casual"
	"milligan/rules"
)

// askAll puts every kind of question about a game, and returns the errors.
func askAll(ctx context.Context, c *Coach, game rules.Game, o Options) []error {
	_, hintErr := c.Hint(ctx, game, o)
	_, fairErr := c.Hint(ctx, game, Options{Positions: o.Positions, Fair: true, Progress: o.Progress})
	_, reviewErr := c.Review(ctx, game, o, nil)
	c.Explain(ctx, reached(game), o)
	c.Defeat(ctx, game, o)
	_, judgeErr := c.Judge(ctx, advice.Puzzle{Start: game.Start}, game.Moves, o)
	return []error{hintErr, fairErr, reviewErr, judgeErr}
}

// stoppedGames returns casual games cut short at several points.
func stoppedGames() []rules.Game {
	var games []rules.Game
	for deal := range uint64(4) {
		game := casual.Play(deal + 1)
		for played := len(game.Moves); played > 0; played -= 23 {
			games = append(games, rules.Game{Start: game.Start, Moves: game.Moves[:played]})
		}
	}
	return games
}

func TestQuestionsCanBeCancelledAtAnyPoint(t *testing.T) {
	var c Coach
	for _, game := range stoppedGames() {
		for _, allowed := range []int{0, 1, 2, 5, len(game.Moves) + 3, len(game.Moves) + 12} {
			c.plans = nil
			ctx, cancel := context.WithCancel(t.Context())
			progress := func(int) {
				if allowed--; allowed <= 0 {
					cancel()
				}
			}
			if allowed == 0 {
				cancel()
			}
			errs := askAll(ctx, &c, game, Options{Positions: 5000, Progress: progress})
			if last := errs[len(errs)-1]; !errors.Is(last, ctx.Err()) {
				t.Errorf("%s gave %v, with the context's error %v", game.Link(), errs, ctx.Err())
			}
			cancel()
		}
	}
}

func TestAnyBudgetGivesAnAnswer(t *testing.T) {
	var c Coach
	for _, game := range stoppedGames() {
		for _, budget := range []int{1, 13, 200} {
			if err := errors.Join(askAll(t.Context(), &c, game, Options{Positions: budget})...); err != nil {
				t.Errorf("%s, with %d positions: %v", game.Link(), budget, err)
			}
		}
	}
}

func TestAHintOffItsPlanCanBeCancelledBetweenAnyTwoSearches(t *testing.T) {
	game, _ := rules.ParseGame("deal: 104499\nmoves: 1-8 d")
	for _, moves := range [][]rules.Move{game.Moves[:1], game.Moves} {
		game.Moves = moves
		for checks := range 40 {
			ctx := &cancelledAfter{Context: t.Context(), checks: checks}
			if hint, err := new(Coach).Hint(ctx, game, Options{}); err == nil && len(hint.Plan) == 0 {
				t.Fatalf("cancelled after %d checks, it gives neither a hint nor an error", checks)
			}
		}
	}
}

// cancelledAfter is a context that is cancelled once it has been asked so many times.
type cancelledAfter struct {
	context.Context
	checks int
}

func (c *cancelledAfter) Err() error {
	c.checks--
	if c.checks < 0 {
		return context.Canceled
	}
	return nil
}
