// Package techniques gives the techniques that the game teaches their exact
// meaning. It has a simulated player who knows nothing else, which measures what
// each is worth and rates the puzzles.
//
// The player sends safe cards home. Otherwise it looks at short lines, in which each
// move is opened by an earlier one, and plays the line that ends best. It deals when it
// has no move left. A position is scored by a few counts that a person can make at a
// glance, with round weights: one count for progress, and one for each technique.
//
// The player cannot peek, as the type that it chooses from has no room for the stock's
// cards. The only thing that it ever takes back is a trial: a waive, with the moves
// after it, that did not free the reserve again. As that costs nothing, it tries each
// waive that uncovers a move before it makes a move that it cannot take back.
package techniques

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/rules"
)

// A technique changes how a Player chooses. Any of its parts may be nil.
type technique struct {
	// habit picks out the moves that a player without the technique makes at once,
	// and that one with it weighs like any other.
	habit func(p *rules.Position, m rules.Move) bool
	// points is what the technique adds to a position's score.
	points func(p *rules.Position) int
}

// meaningOf returns a technique's parts. SplitRun has none, as it only adds moves to
// look at: see [planner.moves]. A variable would link them into the page's first download.
func meaningOf(t advice.Technique) technique {
	return map[advice.Technique]technique{
		advice.WayBack:   {points: wayBackNear},
		advice.KeepBase:  {habit: sendsHome, points: basesKept},
		advice.WhichCard: {habit: buildsWholeRun, points: runsFree},
		advice.MakeSpace: {habit: takesSpace, points: spaces},
		advice.DigLow:    {points: lowCardsFree},
	}[t]
}

// Scores are round numbers, set by hand.
const (
	small         = 1
	large         = 5 * small
	beforeAllElse = 1000 * large
)

// progress is what any player goes by: more cards home, and fewer that lie on a
// card that they do not build on.
func progress(p *rules.Position) int {
	points := small * p.CardsHome()
	for _, pile := range &p.Piles {
		for i := 1; i < len(pile); i++ {
			if !pile[i].BuildsOn(pile[i-1]) {
				points -= large
			}
		}
	}
	if len(p.Reserve) > 0 {
		points -= large
	}
	return points
}

// wayBackNear counts against a full reserve, and the more for each run that covers its
// nearest base or each card that must go home before it.
func wayBackNear(p *rules.Position) int {
	if len(p.Reserve) == 0 {
		return 0
	}
	card, ends := p.Reserve[0], runEndsOf(p)
	distance := ends.depthOfPlace(card, rules.Reserve)
	for _, next := range p.NextHome(card.Suit()) {
		if next != 0 && next <= card {
			distance = min(distance, 2*int(card.Rank()-next.Rank()))
		}
	}
	return -large * (2 + distance)
}

// runsFree counts against each top run that has nowhere to go, by how deep its nearest place lies.
func runsFree(p *rules.Position) int {
	const outOfMind = 3 // runs deep
	points, ends, awaited := 0, runEndsOf(p), awaitedCards(p)
	for _, from := range rules.Piles() {
		pile, start := p.Piles[from], p.RunStart(from)
		if len(pile) > 0 && !awaited.has(pile[start]) && (start > 0 || !p.Settled(from)) {
			points -= 2 * small * min(ends.depthOfPlace(pile[start], from), outOfMind)
		}
	}
	return points
}

// runEnds has the last card of each pile's top few runs, the uppermost first. Under
// them is the zero Card for a space, unless a King has the pile already.
type runEnds [rules.PileCount]struct {
	cards [deepest]rules.Card
	count int
}

const deepest = 6

func runEndsOf(p *rules.Position) (ends runEnds) {
	for i, pile := range &p.Piles {
		end := &ends[i]
		for at := len(pile) - 1; at >= 0 && end.count < deepest; at-- {
			if at == len(pile)-1 || !pile[at+1].BuildsOn(pile[at]) {
				end.cards[end.count] = pile[at]
				end.count++
			}
		}
		if end.count < deepest && (len(pile) == 0 || !pile[0].StartsPile()) {
			end.count++
		}
	}
	return ends
}

// depthOfPlace returns how many runs cover the nearest place for a card, outside its own pile.
func (ends *runEnds) depthOfPlace(card rules.Card, own rules.Place) int {
	nearest := deepest
	for pile := range ends {
		end := &ends[pile]
		if depth := slices.IndexFunc(end.cards[:min(end.count, nearest)], card.GoesOn); depth >= 0 && rules.Place(pile) != own {
			nearest = depth
		}
	}
	return nearest
}

// basesKept counts against a position the cards whose bases have gone home
// without them. If three red 8s are home and one black 7, two 7s lack a base.
func basesKept(p *rules.Position) int {
	var red, black [rules.King + 1]int // how many of each rank are home
	for suit, tops := range p.Foundations {
		home := &black
		if rules.Suit(suit).Red() {
			home = &red
		}
		for _, top := range tops {
			for rank := rules.Ace; rank <= top; rank++ {
				home[rank]++
			}
		}
	}
	lacking := 0
	for rank := rules.Rank(2); rank < rules.King; rank++ { // an Ace never needs a base
		lacking += max(red[rank+1]-black[rank], 0) + max(black[rank+1]-red[rank], 0)
	}
	return -2 * small * lacking
}

// spaces counts the piles that are empty, or that a King has put to use.
func spaces(p *rules.Position) int {
	points := 0
	for _, pile := range &p.Piles {
		if len(pile) == 0 || pile[0].StartsPile() {
			points += large
		}
	}
	return points
}

// lowCardsFree counts against a position each run that lies over a lower card,
// and a little more for each card under it that a foundation is waiting for.
func lowCardsFree(p *rules.Position) int {
	points, awaited := 0, awaitedCards(p)
	for _, pile := range &p.Piles {
		lowest, covered := rules.King, 0
		for i, card := range pile {
			if i > 0 && !card.BuildsOn(pile[i-1]) {
				points -= small * covered
				if card.Rank() > lowest {
					points -= large
				}
			}
			lowest = min(lowest, card.Rank())
			if awaited.has(card) {
				covered++
			}
		}
	}
	return points
}

func sendsHome(_ *rules.Position, m rules.Move) bool { return m.To == rules.Foundation }

func buildsWholeRun(p *rules.Position, m rules.Move) bool {
	return m.To.IsPile() && len(p.Piles[m.To]) > 0 && !splits(p, m)
}

func takesSpace(p *rules.Position, m rules.Move) bool {
	return m.To.IsPile() && len(p.Piles[m.To]) == 0
}

// splits reports whether a move to a pile or the reserve leaves part of its run behind.
func splits(p *rules.Position, m rules.Move) bool {
	return m.To.IsSource() && p.FirstMoved(m) > p.RunStart(m.From)
}
