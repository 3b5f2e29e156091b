// Package casual simulates a casual player, whose games are the ones that the
// solver's analysis is tuned and tested on.
package casual

import (
	"math/rand/v2"
	"reflect"
	"slices"

	"milligan/rules"
)

// Play returns a game of the deal in which cards go home at once, whole runs
// move wherever they build, and a run is waived when nothing else is left.
func Play(deal uint64) rules.Game {
	game := rules.NewGame(rules.NewDealNumber(deal))
	game.Moves = PlayFrom(game.Start, deal).Moves
	return game
}

// PlayFrom is Play from any position. The seed chooses between moves of equal appeal.
func PlayFrom(start rules.Position, seed uint64) rules.Game {
	random := rand.New(rand.NewPCG(seed, 1))
	game := rules.Game{Start: start}
	for p := game.Start; ; {
		var best []rules.Move
		most := 1
		for _, m := range p.Legal() {
			if appeal := appeal(p, m); appeal > most {
				best, most = []rules.Move{m}, appeal
			} else if appeal == most {
				best = append(best, m)
			}
		}
		if len(best) == 0 {
			return game
		}
		m := best[random.IntN(len(best))]
		game.Moves = append(game.Moves, m)
		p, _ = p.Apply(m)
	}
}

// Midway returns a position of the deal's game, any one as likely as another. Its
// stock is shuffled: each position of a short game is the likelier to be picked,
// which would favour the stocks that cut games short.
func Midway(deal uint64) rules.Position {
	random := rand.New(rand.NewPCG(deal, 2))
	game := Play(deal)
	p, _ := game.UpTo(random.IntN(len(game.Moves) + 1)).Position() // the moves are legal
	p.Stock = slices.Clone(p.Stock)
	random.Shuffle(len(p.Stock), reflect.Swapper(p.Stock))
	return p
}

// appeal ranks a legal move, or is 0 if the player would never make it.
func appeal(p rules.Position, m rules.Move) int {
	switch {
	case m.IsDeal():
		return 1
	case m.To == rules.Foundation:
		return 3
	case p.FirstMoved(m) != p.RunStart(m.From), p.Settled(m.From):
		return 0
	case m.To == rules.Reserve:
		return 1
	}
	return 2
}
