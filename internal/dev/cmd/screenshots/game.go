//go:build !js

package main

import (
	"context"
	"slices"

	"milligan/internal/coach"
	"milligan/internal/coach/advice"
	"milligan/internal/measure/casual"
	"milligan/rules"
	"milligan/solve"
)

const (
	longPile = 25

	dealsTried = 5000
)

// showGame plays the first deals casually, and returns the game at the
// best-looking moment when its longest pile has exactly longPile cards.
func showGame() rules.Game {
	var best rules.Game
	bestLooks := 0
	for n := range uint64(dealsTried) {
		game := rules.NewGame(rules.NewDealNumber(n + 1))
		for p := game.Start; p.DealsLeft() > 0; {
			if l := looks(p); l > bestLooks {
				best, bestLooks = game, l
			}
			m := casualMove(p)
			p, _ = p.Apply(m)
			game.Moves = append(game.Moves, m)
		}
	}
	return best
}

// lostGame returns the first casual game that ends stuck, and whose review has a stuck card to mark.
func lostGame() rules.Game {
	var teacher coach.Coach
	ctx := context.Background()
	for deal := uint64(1); ; deal++ {
		game := casual.Play(deal)
		end, _ := game.Position() // the game is legal
		review, _ := teacher.Review(ctx, game, coach.Options{}, nil)
		if turn, _ := review.TurningPoint(); turn.Loss.Cause == advice.StuckCard && solve.Stuck(ctx, end, solve.Options{}) {
			return game
		}
	}
}

// casualMove sends a card home, or else builds a whole run, or else deals.
func casualMove(p rules.Position) rules.Move {
	legal := p.Legal()
	if i := slices.IndexFunc(legal, func(m rules.Move) bool { return m.To == rules.Foundation }); i >= 0 {
		return legal[i]
	}
	for _, m := range legal {
		if !m.IsDeal() && p.Irreversible(m) {
			return m
		}
	}
	return rules.Deal()
}

// looks favours a table that shows the most: started foundations, court cards
// in full view, and runs. It is 0 without the long pile, or with a space.
func looks(p rules.Position) int {
	score, longest := 3*len(p.FoundationTops())+p.CardsHome()/2, 0
	for i, pile := range p.Piles {
		if len(pile) == 0 {
			return 0
		}
		longest = max(longest, len(pile))
		score += 3 * min(len(pile)-p.RunStart(rules.Place(i)), 6)
		if p.Top(rules.Place(i)).Rank() >= rules.Jack {
			score += 4
		}
	}
	if longest != longPile {
		return 0
	}
	return score
}
