package coach

import (
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/obvious"
	"milligan/rules"
	"milligan/solve"
)

func parse(t testing.TB, text string) rules.Game {
	t.Helper()
	game, err := rules.ParseGame(text)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func reached(game rules.Game) rules.Position { return after(game.Start, game.Moves...) }

func oneMove(p rules.Position, move rules.Move) rules.Game {
	return rules.Game{Start: p, Moves: []rules.Move{move}}
}

// winnableDeals returns that many listed deals, of each level in turn.
func winnableDeals(count int) []rules.Game {
	var games []rules.Game
	for i := range count {
		games = append(games, rules.NewGame(solve.Deals(solve.Easy + solve.Level(i%3))[i/3]))
	}
	return games
}

// A given hint is one with the position that it was given in.
type given struct {
	advice.Hint
	position rules.Position
}

// followHints makes each hinted move until there is none. It fails the test if one
// is not legal, or brings a position back.
func followHints(t testing.TB, game rules.Game, ask func(rules.Game) (advice.Hint, error)) (rules.Game, []given) {
	t.Helper()
	var hints []given
	game.Moves = slices.Clone(game.Moves)
	seen := map[string]bool{}
	for p := reached(game); ; {
		if seen[p.String()] {
			t.Fatalf("hints went in a circle:\n%v", game)
		}
		seen[p.String()] = true
		hint, err := ask(game)
		if err != nil {
			t.Fatal(err)
		}
		move, ok := hint.Move()
		if !ok {
			return game, hints
		}
		hints, game.Moves = append(hints, given{hint, p}), append(game.Moves, move)
		if p, err = p.Apply(move); err != nil {
			t.Fatalf("%v:\n%v", err, game)
		}
	}
}

// afresh asks for hints as if the program were started again for each.
func afresh(t testing.TB, fair bool, o Options) func(rules.Game) (advice.Hint, error) {
	c := new(Coach)
	o.Fair = fair
	return func(game rules.Game) (advice.Hint, error) {
		c.plans = nil
		return c.Hint(t.Context(), game, o)
	}
}

// restocked returns a game that starts from p, with the stock in another order.
func restocked(p rules.Position, moves ...rules.Move) rules.Game {
	p.Stock = slices.Clone(p.Stock)
	slices.Reverse(p.Stock)
	return rules.Game{Start: p, Moves: moves}
}

// A tally counts what the hints of some games were like.
type tally struct {
	games, won, hints, telling, odd, strayed int
	deals, dealsLeavingObvious               int
	leavingSafe                              int
}

func (t *tally) add(game rules.Game, hints []given) {
	count := func(n *int, condition bool) {
		if condition {
			*n++
		}
	}
	t.games, t.hints = t.games+1, t.hints+len(hints)
	count(&t.won, reached(game).Won())
	moves := game.Moves[len(game.Moves)-len(hints):]
	for i, h := range hints {
		_, safe := solve.SafeMove(h.position)
		count(&t.leavingSafe, safe && h.Reason.Kind != advice.SafeHome)
		count(&t.telling, h.Reason.Telling())
		count(&t.odd, h.Odd)
		count(&t.strayed, !slices.Equal(h.Plan, moves[i:min(i+len(h.Plan), len(moves))]))
		count(&t.deals, h.Plan[0].IsDeal())
		count(&t.dealsLeavingObvious, h.Plan[0].IsDeal() && len(obvious.Moves(h.position)) > 0)
	}
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }
