// Package endings makes the numbered endings, each from its number alone.
//
// A number's position never changes. So this package asks nothing of the solver,
// whose weights and order of search may change: it has a simple player of its own,
// and depends only on the rules and on PCG, a published generator. That player
// takes a deal as far as the last deal, and then tries the ending many times. A win
// proves that the ending can be won, and the number of wins grades it. The player goes
// on to another deal unless that grade is the number's level, enough cards are on the
// table, and a complete search shows that obvious moves alone cannot win.
package endings

import (
	"math/rand/v2"

	"milligan/internal/coach/advice"
	"milligan/rules"
	"milligan/solve"
)

// These are part of what a number means, like all of the player.
const (
	leastCards = 64 // on the table
	tries      = 24
	// An ending is passed over if obvious moves lead to more positions than this.
	mostObviousPositions = 500
)

// winsAt has the fewest and the most tries that are won at each level.
var winsAt = map[solve.Level][2]int{solve.Easy: {10, tries}, solve.Medium: {3, 6}, solve.Hard: {1, 1}}

// Make returns the ending with a number from 1 to [advice.LastEnding], as a game that
// wins it. Its stock is empty, and no series of obvious moves wins it.
func Make(number int) rules.Game {
	pl := player{random: rand.NewPCG(uint64(number), 0)}
	wins := winsAt[advice.EndingLevel(number)]
	for {
		deal := rules.NewDealNumber(pl.random.Uint64()/2 + 1)
		_, start := pl.play(deal.Position(), rules.Position.ReserveOpen)
		if rules.CardCount-start.CardsHome() < leastCards {
			continue
		}
		if win, ok := pl.winsBetween(start, wins[0], wins[1]); ok && needsThought(start) {
			return rules.Game{Start: start, Moves: win}
		}
	}
}

// winsBetween tries an ending, and returns one win if the number of them is in range.
func (pl *player) winsBetween(start rules.Position, fewest, most int) (win []rules.Move, ok bool) {
	won := 0
	for try := range tries {
		// Most endings are never won, and are given up once a win is overdue.
		if won > most || won+tries-try < fewest || won == 0 && try*fewest > tries*3/2 {
			return nil, false
		}
		if moves, end := pl.play(start, rules.Position.InOrder); end.InOrder() {
			win = append(moves, end.Finish()...)
			won++
		}
	}
	return win, fewest <= won && won <= most
}

// needsThought reports whether it is proved that sending cards home and moving whole
// runs between piles cannot win. The search is complete, so its order does not matter.
func needsThought(start rules.Position) bool {
	seen := map[string]bool{}
	for open := []rules.Position{start}; len(open) > 0; open = open[1:] {
		p := open[0]
		if p.InOrder() || len(seen) > mostObviousPositions {
			return false
		}
		for _, m := range obviousMoves(p) {
			if next, _ := p.Apply(m); !seen[key(next)] {
				seen[key(next)] = true
				open = append(open, next)
			}
		}
	}
	return true
}

// obviousMoves is not package obvious's, which may learn more moves.
func obviousMoves(p rules.Position) (moves []rules.Move) {
	for _, from := range rules.Piles() {
		if p.GoesHome(p.Top(from)) {
			moves = append(moves, home(from))
		}
		if cards := p.Cards(from); len(cards) > 0 && !p.Settled(from) {
			for to := range pilesFor(&p, cards[p.RunStart(from)]) {
				moves = append(moves, rules.Move{From: from, To: to})
			}
		}
	}
	return moves
}

// key tells apart positions whose stock and reserve are empty.
func key(p rules.Position) string {
	cards := make([]byte, 0, rules.CardCount+rules.PileCount)
	for _, pile := range p.Piles {
		for _, card := range pile {
			cards = append(cards, byte(card))
		}
		cards = append(cards, 0)
	}
	return string(cards)
}
