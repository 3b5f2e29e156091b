// Package obvious knows the moves that need no thought: a card that can go home,
// and a whole run that can move. It does no search.
package obvious

import (
	"slices"

	"milligan/rules"
	"milligan/solve"
)

// SafeMove returns a move that sends the lowest safe card home, if there is one.
func SafeMove(p rules.Position) (move rules.Move, ok bool) {
	lowest := rules.King + 1
	for from := range rules.Reserve + 1 {
		if card := Top(p, from); card != 0 && card.Rank() < lowest && solve.Safe(p, card) {
			move, lowest, ok = rules.Move{From: from, To: rules.Foundation}, card.Rank(), true
		}
	}
	return move, ok
}

// Top returns the top card of a pile or the reserve, or no card.
func Top(p rules.Position, at rules.Place) rules.Card {
	if cards := p.Cards(at); len(cards) > 0 {
		return cards[len(cards)-1]
	}
	return 0
}

// GoesHome reports whether a foundation would take the card.
func GoesHome(p rules.Position, card rules.Card) bool {
	return card != 0 && slices.Contains(p.Foundations[card.Suit()][:], card.Rank()-1)
}

// Moves returns the moves that send a card home, and then those that put a whole
// run, or the whole reserve, on a pile. A King that has a pile stays there.
func Moves(p rules.Position) []rules.Move {
	var moves []rules.Move
	for from := range rules.Reserve + 1 {
		if GoesHome(p, Top(p, from)) {
			moves = append(moves, rules.Move{From: from, To: rules.Foundation})
		}
	}
	for from := range rules.Reserve + 1 {
		if len(p.Cards(from)) == 0 || settled(p, from) {
			continue
		}
		card := p.Cards(from)[p.RunStart(from)]
		for to := range rules.Place(rules.PileCount) {
			if base := Top(p, to); base == 0 && card.Rank() == rules.King || base != 0 && card.BuildsOn(base) {
				moves = append(moves, rules.Move{From: from, To: to})
			}
		}
	}
	return moves
}

// settled reports whether a pile is one run from a King.
func settled(p rules.Position, at rules.Place) bool {
	return at.IsPile() && p.RunStart(at) == 0 && p.Cards(at)[0].Rank() == rules.King
}

// Advances reports whether a legal move deals, sends a card home, or lifts a run
// off something that it does not build on. No later move can take that back, so
// the positions before it never come again.
func Advances(p rules.Position, m rules.Move) bool {
	if m.IsDeal() || m.To == rules.Foundation {
		return true
	}
	return m.From.IsPile() && p.FirstMoved(m) == p.RunStart(m.From) && !settled(p, m.From)
}

// Finish plays on with no thought: a safe card home, or else the first of Moves.
// If that wins an ending, the ending is plain, and Finish returns the moves.
func Finish(p rules.Position) (moves []rules.Move, won bool) {
	for !p.Won() {
		move, ok := SafeMove(p)
		if !ok {
			choices := Moves(p)
			if len(choices) == 0 {
				return nil, false
			}
			move = choices[0]
		}
		p, _ = p.Apply(move)
		moves = append(moves, move)
	}
	return moves, true
}
