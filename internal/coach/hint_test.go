package coach

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/obvious"
	"milligan/internal/measure/casual"
	"milligan/rules"
	"milligan/solve"
)

func TestHintsWinWithNothingRememberedAndSayWhy(t *testing.T) {
	var all tally
	for _, start := range []rules.Game{parse(t, "102239"), parse(t, "1000691")} {
		game, hints := followHints(t, start, afresh(t, false, Options{}))
		checkReasons(t, hints)
		all.add(game, hints)
		if i := slices.IndexFunc(hints, func(h given) bool { return h.Verdict != solve.Winnable }); i >= 0 {
			t.Errorf("deal %v: hint %d is not proved", game.Deal, i+1)
		}
	}
	if all.won != all.games || all.leavingSafe > 0 || all.strayed > 0 ||
		percent(all.telling, all.hints) < 90 || percent(all.dealsLeavingObvious, all.deals) > 25 {
		t.Errorf("%+v", all)
	}
}

func TestHintOwesNothingToEarlierQuestions(t *testing.T) {
	var c Coach
	game, fresh := casual.Play(3), afresh(t, false, Options{Positions: 20_000})
	for i := range 25 {
		game := rules.Game{Start: game.Start, Moves: game.Moves[:i]}
		got, _ := c.Hint(t.Context(), game, Options{Positions: 20_000})
		if want, _ := fresh(game); !reflect.DeepEqual(got, want) {
			t.Errorf("after %d moves: got %+v, want %+v", i, got, want)
		}
	}
}

func TestFairHintsDoNotCircleOrSeeTheStock(t *testing.T) {
	ask := afresh(t, true, Options{Positions: 30_000})
	_, hints := followHints(t, parse(t, "102115"), ask)
	checkReasons(t, hints)
	for i, h := range hints {
		hidden := len(h.position.Stock) > 0
		if h.Fair != hidden || hidden && (h.Verdict != solve.Unknown || h.Odd) {
			t.Fatalf("hint %d is %+v", i+1, h.Hint)
		}
		if hidden && i%3 == 0 {
			want, _ := ask(rules.Game{Start: h.position})
			if got, _ := ask(restocked(h.position)); !reflect.DeepEqual(got, want) {
				t.Errorf("hint %d is %+v with one stock and %+v with another", i+1, want, got)
			}
		}
	}
}

func TestBestTriesComeToAnEndAndPromiseNothing(t *testing.T) {
	for deal := range uint64(4) {
		game := casual.Play(deal + 1)
		game.Moves = game.Moves[:len(game.Moves)-8]
		game, hints := followHints(t, game, afresh(t, false, Options{Positions: 300}))
		checkReasons(t, hints)
		if slices.ContainsFunc(hints, func(h given) bool { return h.Verdict == solve.Lost }) && reached(game).Won() {
			t.Errorf("a game that was called lost was won: %s", game.Link())
		}
	}
}

func TestHintsInEndings(t *testing.T) {
	const hearts = "foundations: KC KC KD KD KH 8H KS KS\n"
	for _, test := range []struct {
		game    string
		verdict solve.Verdict
		plan    string
		kind    advice.Kind
	}{
		{hearts + "1: 9H QH\n2: JH TH\n3: KH", solve.Winnable, "1-r 1-f", advice.UncoversForHome},
		{hearts + "1: 9H QH\n2: JH TH\n3: KH\nmoves: 1-r", solve.Winnable, "1-f", advice.SafeHome},
		{hearts + "reserve: QH\n1: TH JH KH 9H", solve.Lost, "1-f", advice.SafeHome},
		{hearts + "reserve: QH\n1: 9H TH JH KH", solve.Lost, "", advice.Stuck},
		{"foundations: KC KC KD KD KH KH KS KS", solve.Winnable, "", advice.Won},
	} {
		game := parse(t, test.game)
		hint, err := new(Coach).Hint(t.Context(), game, Options{})
		plan := parse(t, test.game+"\nmoves: "+test.plan).Moves[len(game.Moves):]
		if err != nil || hint.Verdict != test.verdict || !slices.Equal(hint.Plan, plan) || hint.Reason.Kind != test.kind {
			t.Errorf("%s\ngave %+v, %v", test.game, hint, err)
		}
	}
}

func TestOddMoveIsOneThatAPlayerWouldNotThinkOf(t *testing.T) {
	p := parse(t, "deal: 617\nmoves: d d d").Start
	p.Piles = [rules.PileCount][]rules.Card{{card("9S"), card("8H")}, {card("9C")}, {card("2D"), card("5S")}, {card("6H")}}
	shift, build, deal := rules.Move{From: 0, To: 1}, rules.Move{From: 2, To: 3}, rules.Deal()
	if !slices.Equal(obvious.Moves(p), []rules.Move{build}) {
		t.Fatalf("the obvious moves are %v", obvious.Moves(p))
	}
	for _, test := range []struct {
		moves, usual []rules.Move
		want         int
	}{
		{[]rules.Move{build, deal}, []rules.Move{deal}, 0},
		{[]rules.Move{deal}, []rules.Move{deal}, 0},
		{[]rules.Move{deal}, []rules.Move{build, deal}, 1},
		{[]rules.Move{build, shift, deal}, []rules.Move{build, deal}, 2},
	} {
		if got := oddMove(p, test.moves, test.usual); got != test.want {
			t.Errorf("%v in place of %v: move %d is odd, want %d", test.moves, test.usual, got, test.want)
		}
	}
}

func card(name string) rules.Card {
	card, _ := rules.ParseCard(name)
	return card
}

func TestCancelledHintIsAnErrorAndSpoilsNoLaterOne(t *testing.T) {
	var c Coach
	game := parse(t, "617")
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := c.Hint(ctx, game, Options{Progress: func(int) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	if hint, err := c.Hint(t.Context(), game, Options{}); hint.Verdict != solve.Winnable {
		t.Errorf("got %+v, %v", hint, err)
	}
}

func TestGameThatIsNotValidIsRefused(t *testing.T) {
	illegal := rules.Game{Start: parse(t, "617").Start, Moves: []rules.Move{{From: rules.Reserve}}}
	for _, game := range []rules.Game{{}, illegal} {
		_, hintErr := new(Coach).Hint(t.Context(), game, Options{})
		_, reviewErr := new(Coach).Review(t.Context(), game, Options{}, nil)
		if hintErr == nil || reviewErr == nil {
			t.Errorf("%v gave %v and %v", game.Moves, hintErr, reviewErr)
		}
	}
}
