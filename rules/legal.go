package rules

import "slices"

// check is the one legality check: may the cards from index up go to that place?
func (p *Position) check(from Place, index int, to Place) Refusal {
	if refusal := p.checkLift(from, index); !refusal.allowed() {
		return refusal
	}
	moving := p.Cards(from)[index:]
	card, target := moving[0], p.Cards(to)
	switch {
	case to == from:
		return Refusal{Rule: SamePlace}
	case to.IsPile() && p.Takes(to, card):
	case to.IsPile() && len(target) == 0:
		return Refusal{Rule: KingsOnly}
	case to.IsPile():
		return Refusal{MustBuild, p.Top(to)}
	case to == Foundation && len(moving) > 1:
		return Refusal{Rule: OneAtATime}
	case to == Foundation && p.foundationFor(card) < 0:
		return Refusal{NotNextHome, card}
	case to == Reserve && !p.ReserveOpen():
		return Refusal{Rule: ReserveClosed}
	case to == Reserve && len(target) > 0:
		return Refusal{Rule: ReserveFull}
	case to == Foundation, to == Reserve:
	case to == Stock:
		return Refusal{Rule: StockOnlyDeals}
	default:
		return Refusal{Rule: NoSuchPlace}
	}
	return Refusal{}
}

func (p *Position) checkLift(from Place, index int) Refusal {
	switch {
	case from == Foundation:
		return Refusal{Rule: StaysHome}
	case from == Stock:
		return Refusal{Rule: StockOnlyDeals}
	case index < 0 || index >= len(p.Cards(from)):
		return Refusal{Rule: NoSuchCard}
	case index < p.RunStart(from):
		return Refusal{Rule: NotARun}
	}
	return Refusal{}
}

// foundationFor returns which of its suit's foundations takes the card, or -1.
// Taking the first of two equal ones keeps the higher first.
func (p Position) foundationFor(card Card) int {
	return slices.Index(p.Foundations[card.Suit()][:], card.Rank()-1)
}

// FirstMoved returns the index, in m.From, of the lowest card that the move
// would carry.
func (p Position) FirstMoved(m Move) int {
	cards := p.Cards(m.From)
	top := len(cards) - 1
	if m.To == Reserve {
		return len(cards) - max(int(m.Count), 1)
	}
	if !m.To.IsPile() || top < 0 {
		return top
	}
	wanted := King
	if target := p.Piles[m.To]; len(target) > 0 {
		wanted = target[len(target)-1].Rank() - 1
	}
	index := top - (int(wanted) - int(cards[top].Rank()))
	return min(max(index, p.RunStart(m.From)), top)
}

// Apply returns the position after the move. If the move is not legal it
// returns p and a [Refusal].
func (p Position) Apply(m Move) (Position, error) {
	if m.IsDeal() {
		if p.DealsLeft() == 0 {
			return p, Refusal{Rule: StockEmpty}
		}
		for i, card := range p.Stock[:PileCount] {
			p.Piles[i] = append(slices.Clip(p.Piles[i]), card)
		}
		p.Stock = p.Stock[PileCount:]
		return p, nil
	}
	index := p.FirstMoved(m)
	if err := p.check(m.From, index, m.To).err(); err != nil {
		return p, err
	}
	source := p.Cards(m.From)
	moving := source[index:]
	p.setCards(m.From, source[:index:index])
	if m.To == Foundation {
		p.Foundations[moving[0].Suit()][p.foundationFor(moving[0])]++
	} else {
		p.setCards(m.To, slices.Concat(p.Cards(m.To), moving))
	}
	return p, nil
}

func (p *Position) setCards(at Place, cards []Card) {
	if at == Reserve {
		p.Reserve = cards
	} else {
		p.Piles[at] = cards
	}
}

// Legal returns every legal move: by source, then by target, and the deal last.
func (p Position) Legal() []Move {
	moves := []Move{}
	for _, from := range Sources() {
		start, cards := p.RunStart(from), p.Cards(from)
		for to := range Foundation + 1 {
			top := p.Top(to)
			for index := len(cards) - 1; index >= start; index-- {
				if to.IsPile() && !cards[index].GoesOn(top) {
					continue // Most do not, and the whole check takes ten times as long.
				}
				if p.check(from, index, to).allowed() {
					moves = append(moves, p.moveOf(from, index, to))
				}
			}
		}
	}
	if p.DealsLeft() > 0 {
		moves = append(moves, Deal())
	}
	return moves
}

func (p Position) moveOf(from Place, index int, to Place) Move {
	move := Move{From: from, To: to}
	if to == Reserve {
		move.Count = uint8(len(p.Cards(from)) - index)
	}
	return move
}
