package board

import "milligan/rules"

// Move takes Count cards from one place to another.
type Move struct{ From, To, Count uint8 }

// DealMove stands for a deal in a line of moves.
var DealMove = Move{From: Stock}

// IsDeal reports whether the move is DealMove.
func (m Move) IsDeal() bool { return m.From == Stock }

// Rules returns the same move in package rules.
func (m Move) Rules() rules.Move {
	if m.IsDeal() {
		return rules.Deal()
	}
	move := rules.Move{From: rules.Place(m.From), To: rules.Place(m.To)}
	if m.To == Reserve {
		move.Count = m.Count
	}
	return move
}

// MoveOf is the reverse of Move.Rules, for a move that is legal in the position.
func MoveOf(p rules.Position, m rules.Move) Move {
	if m.IsDeal() {
		return DealMove
	}
	return Move{uint8(m.From), uint8(m.To), uint8(len(p.Cards(m.From)) - p.FirstMoved(m))}
}

// Line restates the moves from a position, as far as they are legal.
func Line(p rules.Position, moves []rules.Move) []Move {
	positions := rules.Game{Start: p, Moves: moves}.Positions()
	line := make([]Move, len(positions)-1)
	for i := range line {
		line[i] = MoveOf(positions[i], moves[i])
	}
	return line
}

// Kind sorts moves by how likely they are to help.
type Kind uint8

const (
	// Direct moves send a card home, shift a whole run, or split one to free a
	// card that can go home.
	Direct Kind = 1 << iota
	// Sideways moves split a run for no gain yet, or shift a King's whole pile.
	Sideways
)

// Moves appends the legal moves of those kinds, deals aside. Once the stock is
// spent the piles' order means nothing, so only one empty pile is tried, and a
// King's whole pile does not move to it.
func (b *Board) Moves(moves []Move, kinds Kind) []Move {
	var takes [Piles]Cards
	var anyTakes Cards
	spent, wanted := b.DealsLeft == 0, b.Wanted()
	for pile := range uint8(Piles) {
		if top := b.Top(pile); top != 0 {
			takes[pile] = top.Lowest().Builders()
		} else if !spent || anyTakes&Kings == 0 {
			takes[pile] = Kings
		}
		anyTakes |= takes[pile]
	}
	for from := range Reserve + 1 {
		run := b.Top(from)
		if run == 0 {
			continue
		}
		if kinds&Direct != 0 && run.Lowest()&wanted != 0 {
			moves = append(moves, Move{from, Foundation, 1})
		}
		// A move is known by the highest card that it carries.
		direct := 1<<run.Head() | (run & wanted).Builders()
		heads := run
		var stays Cards
		if from != Reserve && b.height[from] == 1 {
			direct &^= Kings
			if spent {
				stays = Kings
			}
		}
		if kinds&Direct == 0 {
			heads &^= direct
		}
		if kinds&Sideways == 0 {
			heads &= direct
		}
		for to := uint8(0); heads&anyTakes != 0 && to < Piles; to++ {
			if head := heads & takes[to] &^ stays; head != 0 {
				moves = append(moves, Move{from, to, uint8(run.upTo(head).Count())})
			}
		}
		if spent && b.height[Reserve] == 0 {
			for ; heads != 0; heads &= heads - 1 {
				moves = append(moves, Move{from, Reserve, uint8(run.upTo(heads.Lowest()).Count())})
			}
		}
	}
	return moves
}
