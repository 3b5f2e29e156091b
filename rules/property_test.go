package rules_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"milligan/rules"
)

// randomGames calls check with each prefix of some seeded games, and the position it reaches.
func randomGames(count int, check func(rules.Game, rules.Position)) {
	random := rand.New(rand.NewPCG(1, 2))
	for range count {
		game := rules.NewGame(rules.NewDealNumber(random.Uint64()))
		for p := game.Start; len(game.Moves) < 120 && len(p.Legal()) > 0; {
			legal := p.Legal()
			move := legal[random.IntN(len(legal))]
			p, game.Moves = must(p.Apply(move)), append(game.Moves, move)
			check(game, p)
		}
	}
}

func TestNoCardIsEverLost(t *testing.T) {
	randomGames(40, func(game rules.Game, p rules.Position) {
		if err := p.Validate(); err != nil {
			t.Fatalf("%v\n%v", err, game)
		}
	})
}

// Undo is keeping the old position, so no move may change it, or a sibling.
func TestApplyLeavesOtherPositionsAlone(t *testing.T) {
	randomGames(10, func(game rules.Game, p rules.Position) {
		positions, texts := []rules.Position{p}, []string{p.String()}
		for _, move := range p.Legal() {
			next := must(p.Apply(move))
			positions, texts = append(positions, next), append(texts, next.String())
		}
		for i, kept := range positions {
			if kept.String() != texts[i] {
				t.Fatalf("a later move changed a position of\n%v", game)
			}
		}
	})
}

func TestApplyAcceptsExactlyTheLegalMoves(t *testing.T) {
	randomGames(5, func(game rules.Game, p rules.Position) {
		legal := p.Legal()
		for from := range rules.Foundation + 1 {
			moves := []rules.Move{{From: from, To: rules.Foundation}, rules.Deal()}
			for n := range uint8(13) {
				moves = append(moves, rules.Move{From: from, To: rules.Place(n % 8)}, rules.Move{From: from, To: rules.Reserve, Count: n + 1})
			}
			for _, move := range moves {
				if _, err := p.Apply(move); (err == nil) != slices.Contains(legal, move) {
					t.Fatalf("%v gives %v, and the legal moves are %v in\n%v", move, err, legal, game)
				}
			}
		}
	})
}

func TestTextAndLinksRoundTrip(t *testing.T) {
	randomGames(8, func(game rules.Game, p rules.Position) {
		for _, g := range []rules.Game{game, {Start: p}, {Start: game.Start, Moves: game.Moves}} {
			for _, text := range []string{g.String(), g.Link(), "https://example.org/milligan/" + g.Link()} {
				if got, err := rules.ParseGame(text); err != nil || !sameGame(got, g) {
					t.Fatalf("%s\nreads as %v, %v", text, got, err)
				}
			}
		}
	})
}

func sameGame(a, b rules.Game) bool {
	return a.Deal == b.Deal && a.Start.Equal(b.Start) && slices.Equal(a.Moves, b.Moves)
}

func TestFinishWinsEveryPositionInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		var p rules.Position
		for rank := rules.King; rank >= rules.Ace; rank-- {
			for _, suit := range random.Perm(8) {
				at := random.IntN(rules.PileCount)
				p.Piles[at] = append(p.Piles[at], rules.NewCard(rank, rules.Suit(suit%4)))
			}
		}
		if end, err := (rules.Game{Start: p, Moves: p.Finish()}).Position(); err != nil || !end.Won() {
			t.Fatalf("%v finishing\n%v", err, p)
		}
	}
}
