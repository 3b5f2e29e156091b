package coach

import (
	"context"
	"errors"
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/solve"
)

func review(t *testing.T, game rules.Game, budget int) (final advice.Review, sofar []advice.Review) {
	t.Helper()
	final, err := new(Coach).Review(t.Context(), game, Options{Positions: budget}, func(r advice.Review) { sofar = append(sofar, r) })
	if err != nil || !final.Done || len(final.Verdicts) != len(game.Moves)+1 || len(final.Chances) != len(final.Verdicts) {
		t.Fatalf("%s gave %+v, %v", game.Link(), final, err)
	}
	return final, sofar
}

func TestReviewOfAMistakeSaysWhatItSpoiledAndMakesAPuzzle(t *testing.T) {
	game := parse(t, "foundations: KC KC KD KD KH 7H KS KS\n1: 9H QH\n2: JH TH\n3: KH 8H\nmoves: 3-f 2-r")
	r, sofar := review(t, game, 0)
	turn := r.Turn
	if turn == nil || turn.Index != 1 || turn.Kind != advice.Mistake || r.Chances[2] != 0 ||
		turn.Spoiled != (advice.Reason{Kind: advice.FillsReserve, Card: card("TH"), Target: card("QH")}) ||
		turn.Hint.Reason != (advice.Reason{Kind: advice.UncoversForHome, Card: card("QH"), Target: card("9H")}) {
		t.Fatalf("got %+v in %+v", turn, r)
	}
	if puzzle, ok := r.Puzzle(game); !ok || puzzle.Trap != game.Moves[1] || !puzzle.Start.Equal(after(game.Start, game.Moves[0])) {
		t.Errorf("the puzzle is %+v, %v", puzzle, ok)
	}
	first := sofar[0]
	if _, ok := sofar[len(sofar)-1].Puzzle(game); ok || first.Done || first.Positions != 0 || first.Chances[0] != r.Chances[0] || slices.Max(first.Verdicts) != solve.Unknown {
		t.Errorf("the answers so far are %+v", sofar)
	}
}

func TestDealThatLosesIsAMistakeOnlyIfItWouldWithOtherStocks(t *testing.T) {
	const lastDeal = "#foundations=6C,6C,6D,6D,6H,6H,6S,6S&moves=d&"
	for want, link := range map[advice.TurnKind]string{
		// Dealing now loses whatever the order of these eight cards.
		advice.Mistake: "stock=TH,KS,TS,KC,KH,8H,KC,8S&1=JC,TD,QH,QH,JS,KS&2=QC,7S,9S,QS,7D,JS&3=JH,JD,9C,QD,9H,TH&4=KD,9D,TS,8C,7D,9D&" +
			"5=QD,TC,9S,QC,7C,8C&6=7C,8H,JC,7H,QS,8S&7=TD,7H,JD,TC,KD,8D&8=9H,9C,KH,7S,JH,8D",
		// Here it wins with about nine orders in ten.
		advice.Luck: "stock=KC,8H,9S,KH,7S,JS,KS,8H&1=TH,QS,9S,8S,9D,7H&2=QS,TC,9H,7C,KD,JH&3=JH,KH,QD,QC,TH,KC&4=9C,9C,8S,7H,QH,8C&" +
			"5=7D,JD,TD,7D,8D,KD&6=QD,QH,7S,8D,7C,TS&7=JC,TS,TD,JS,QC,JC&8=9D,9H,KS,TC,JD,8C",
	} {
		game := parse(t, lastDeal+link)
		r, _ := review(t, game, 0)
		if _, puzzle := r.Puzzle(game); puzzle || r.Turn == nil || r.Turn.Kind != want || r.Turn.Spoiled.Kind != advice.DealsTooSoon {
			t.Errorf("got %+v, want %v and no puzzle", r.Turn, want)
		}
	}
}

func TestReviewsOfCasualGamesClaimOnlyWhatHolds(t *testing.T) {
	turns := 0
	for deal := range uint64(12) {
		game := casualGame(deal + 1)
		r, _ := review(t, game, 30_000)
		if slices.Min(r.Chances) < 0 || slices.Max(r.Chances) > 1 {
			t.Errorf("deal %v: the chances are %v", game.Deal, r.Chances)
		}
		turn := r.Turn
		if turn == nil {
			continue
		}
		turns++
		p := after(game.Start, game.Moves[:turn.Index]...)
		if !after(p, turn.Better...).Won() || turn.Better[0] == game.Moves[turn.Index] || turn.Spoiled.Kind == "" ||
			r.Verdicts[turn.Index] != solve.Winnable || (turn.Kind == advice.Unproved) != (r.Verdicts[turn.Index+1] == solve.Unknown) ||
			!slices.Equal(turn.Hint.Plan, turn.Better[:len(turn.Hint.Plan)]) {
			t.Errorf("deal %v: the turn is %+v, with verdicts %v", game.Deal, turn, r.Verdicts)
		}
		checkReasons(t, []given{{turn.Hint, p}})
	}
	if turns < 4 {
		t.Errorf("only %d games turned", turns)
	}
}

func TestReviewOfAWinShowsItsBiggestDrops(t *testing.T) {
	drops := 0
	for deal := range uint64(6) {
		// Dealing at once, several times over, throws chances away and seldom the game.
		game := rules.NewGame(rules.NewDealNumber(deal + 1))
		game.Moves = slices.Repeat([]rules.Move{rules.Deal()}, 4)
		win := solve.Solve(t.Context(), reached(game), solve.Options{Positions: 20_000})
		if win.Verdict != solve.Winnable {
			continue
		}
		game.Moves = append(game.Moves, win.Moves...)
		r, _ := review(t, game, 0)
		if r.Turn != nil || r.Chances[len(game.Moves)] != 1 || len(r.Drops) > mostDrops {
			t.Fatalf("deal %v: %+v", game.Deal, r)
		}
		smallest := 1.0
		for _, d := range r.Drops {
			fall := r.Chances[d.Index] - r.Chances[d.Index+1]
			if move, _ := d.Better.Move(); fall != d.From-d.To || fall > smallest || fall < 0.0495 || move == game.Moves[d.Index] {
				t.Errorf("deal %v: %+v among %+v", game.Deal, d, r.Drops)
			}
			smallest, drops = fall, drops+1
		}
	}
	if drops == 0 {
		t.Error("no game had a drop")
	}
}

func TestCancelledReviewKeepsItsChances(t *testing.T) {
	game := casualGame(1)
	ctx, cancel := context.WithCancel(t.Context())
	r, err := new(Coach).Review(ctx, game, Options{}, func(advice.Review) { cancel() })
	if !errors.Is(err, context.Canceled) || r.Done || len(r.Chances) != len(game.Moves)+1 {
		t.Errorf("got %+v, %v", r, err)
	}
}
