package rules

import "slices"

// refusal is the reason a move is not legal, as a sentence for the player.
type refusal string

func (r refusal) Error() string { return string(r) }

const (
	errStockEmpty    refusal = "The stock is empty"
	errStockOnly     refusal = "Cards leave the stock by a deal, and never go back"
	errStaysHome     refusal = "A card on a foundation stays there"
	errNoCard        refusal = "There is no such card to move"
	errNoPlace       refusal = "There is no such place"
	errSamePlace     refusal = "The cards are already there"
	errNotRun        refusal = "Only a run can move: down by one, in alternating colours"
	errKingsOnly     refusal = "Only a King can start an empty pile"
	errOneAtATime    refusal = "Cards go to a foundation one at a time"
	errReserveClosed refusal = "The reserve opens when the stock is empty"
	errReserveFull   refusal = "The reserve must be empty to take cards"
	errOnAce         refusal = "Nothing builds on an Ace"
)

// fault is the outcome of the legality check. Listing moves tries many that
// fail, so a reason that names cards is put into words only when asked for.
type fault struct {
	fixed refusal
	card  Card // with no fixed reason: the card that does not fit
	base  Card // what it does not build on, or no card for the foundations
}

func (f fault) ok() bool { return f == fault{} }

func (f fault) err() error {
	switch {
	case f.ok():
		return nil
	case f.fixed != "":
		return f.fixed
	case f.base == 0:
		return refusal("The " + f.card.Name() + " needs the " + NewCard(f.card.Rank()-1, f.card.Suit()).Name() + " on a foundation first")
	case f.base.Rank() == Ace:
		return errOnAce
	}
	colour := "red "
	if f.base.Red() {
		colour = "black "
	}
	return refusal("Only a " + colour + (f.base.Rank() - 1).Name() + " builds on the " + f.base.Name())
}

// check is the one legality check: may the cards from index up go to that place?
func (p Position) check(from Place, index int, to Place) fault {
	if f := p.checkLift(from, index); !f.ok() {
		return f
	}
	moving := p.Cards(from)[index:]
	card, target := moving[0], p.Cards(to)
	switch {
	case to == from:
		return fault{fixed: errSamePlace}
	case to.IsPile() && len(target) == 0:
		if card.Rank() != King {
			return fault{fixed: errKingsOnly}
		}
	case to.IsPile():
		if base := target[len(target)-1]; !card.BuildsOn(base) {
			return fault{card: card, base: base}
		}
	case to == Foundation:
		if len(moving) > 1 {
			return fault{fixed: errOneAtATime}
		}
		if p.foundationFor(card) < 0 {
			return fault{card: card}
		}
	case to == Reserve:
		if len(p.Stock) > 0 {
			return fault{fixed: errReserveClosed}
		}
		if len(target) > 0 {
			return fault{fixed: errReserveFull}
		}
	case to == Stock:
		return fault{fixed: errStockOnly}
	default:
		return fault{fixed: errNoPlace}
	}
	return fault{}
}

func (p Position) checkLift(from Place, index int) fault {
	switch {
	case from == Foundation:
		return fault{fixed: errStaysHome}
	case from == Stock:
		return fault{fixed: errStockOnly}
	case index < 0 || index >= len(p.Cards(from)):
		return fault{fixed: errNoCard}
	case index < p.RunStart(from):
		return fault{fixed: errNotRun}
	}
	return fault{}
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
// returns p and the reason, in a player's words.
func (p Position) Apply(m Move) (Position, error) {
	if m.IsDeal() {
		if p.DealsLeft() == 0 {
			return p, errStockEmpty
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
	for from := range Reserve + 1 {
		start, count := p.RunStart(from), len(p.Cards(from))
		for to := range Foundation + 1 {
			for index := count - 1; index >= start; index-- {
				if p.check(from, index, to).ok() {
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
