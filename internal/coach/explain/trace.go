package explain

import (
	"slices"

	"milligan/rules"
	"milligan/solve"
)

// A spot is a card, and where it lay when a line began. It tells twins apart. A card that
// the line deals lay in the stock, and its index says only which deal. The zero spot is no card.
type spot struct {
	rules.Card
	place rules.Place
	index int
}

func spotAt(p rules.Position, place rules.Place, index int) spot {
	if index < 0 {
		return spot{}
	}
	return spot{p.Cards(place)[index], place, index}
}

func topOf(p rules.Position, place rules.Place) spot { return spotAt(p, place, len(p.Cards(place))-1) }

// A step is one move of a line, with the cards that it touches.
type step struct {
	rules.Move
	before rules.Position
	// The lowest card that moves, the one that it lands on, and the one that it leaves on top.
	card, base, uncovered spot
	index                 int // of card, in the place that it leaves
}

// trace follows a line up to its first deal, or its first move that is not legal.
func trace(p rules.Position, moves []rules.Move) []step {
	return traceOn(p, moves[:slices.IndexFunc(append(slices.Clip(moves), rules.Deal()), rules.Move.IsDeal)])
}

// traceOn is trace for a line that goes on through its deals. The step of a deal has no cards.
func traceOn(p rules.Position, moves []rules.Move) []step {
	var spots [rules.Foundation + 1][]spot
	for _, place := range rules.Sources() {
		spots[place] = make([]spot, len(p.Cards(place)))
		for index := range spots[place] {
			spots[place][index] = spotAt(p, place, index)
		}
	}
	steps := make([]step, 0, len(moves))
	for _, m := range moves {
		next, err := p.Apply(m)
		if err != nil {
			break
		} else if m.IsDeal() {
			for _, pile := range rules.Piles() {
				spots[pile] = append(spots[pile], spot{next.Top(pile), rules.Stock, len(p.Stock)})
			}
			steps, p = append(steps, step{Move: m, before: p}), next
			continue
		}
		index := p.FirstMoved(m)
		s := step{m, p, spots[m.From][index], last(spots[m.To]), last(spots[m.From][:index]), index}
		spots[m.To] = append(spots[m.To], spots[m.From][index:]...)
		spots[m.From] = spots[m.From][:index]
		spots[rules.Foundation] = nil // A card that is home is no base.
		steps, p = append(steps, s), next
	}
	return steps
}

// last returns the last of a list, or the zero value if it is empty.
func last[T any](list []T) (item T) {
	if len(list) > 0 {
		item = list[len(list)-1]
	}
	return item
}

// stepOf returns the step of a legal move.
func stepOf(p rules.Position, move rules.Move) step { return traceOn(p, []rules.Move{move})[0] }

// after returns the position that some legal moves reach.
func after(p rules.Position, moves []rules.Move) rules.Position {
	end, _ := rules.Game{Start: p, Moves: moves}.Position()
	return end
}

func (s step) after() rules.Position { return after(s.before, []rules.Move{s.Move}) }

func (s step) touches(place rules.Place) bool { return s.From == place || s.To == place }

func (s step) goesHome() bool { return s.To == rules.Foundation }

func (s step) isSafe() bool { return s.goesHome() && solve.Safe(s.before, s.card.Card) }

func (s step) takesSpace() bool { return s.To.IsPile() && s.base.Card == 0 }

func (s step) waives() bool { return s.To == rules.Reserve }

func (s step) makesSpace() bool { return s.From.IsPile() && s.index == 0 && !s.card.StartsPile() }

func (s step) splitsRun() bool { return s.To.IsPile() && s.index > s.before.RunStart(s.From) }

func (s step) emptiesReserve() bool { return s.From == rules.Reserve && s.index == 0 }

// freesKing reports whether a King that had no pile of its own takes a space.
func (s step) freesKing() bool { return s.takesSpace() && (s.index > 0 || s.From == rules.Reserve) }

// twinIsFree reports whether the step's card has a twin on top of another pile, which could have led home just as well.
func (s step) twinIsFree() bool {
	piles := rules.Piles()
	return slices.ContainsFunc(piles[:], func(pile rules.Place) bool { return pile != s.From && s.before.Top(pile) == s.card.Card })
}

// needs reports whether the step has to wait for an earlier one. Two that do
// not can be played in either order, with the same result.
func (s step) needs(earlier step) bool {
	return s.IsDeal() || earlier.IsDeal() || s.touches(earlier.From) || !earlier.goesHome() && s.touches(earlier.To) || s.followsHome(earlier)
}

// isOpenedBy reports whether the step uses the card, the space or the foundation that an earlier one left.
func (s step) isOpenedBy(earlier step) bool {
	if s.touches(earlier.From) && earlier.splitsRun() {
		return s.goesHome() && s.card == earlier.uncovered // The rest of the run could have moved anyway, and a base like it was free.
	}
	return earlier.From.IsPile() && s.touches(earlier.From) || s.followsHome(earlier) && !earlier.twinIsFree()
}

func (s step) followsHome(earlier step) bool {
	return s.goesHome() && earlier.goesHome() && s.card.follows(earlier.card)
}

func (s spot) liesUnder(other spot) bool {
	return s.Card != 0 && s.place == other.place && s.index < other.index
}

// takersIn returns the places other than the reserve that would take the card, home first. For a
// pile, the card may have to be dug out first.
func (s spot) takersIn(p rules.Position) (takers []rules.Place) {
	if s == topOf(p, s.place) && p.GoesHome(s.Card) {
		takers = append(takers, rules.Foundation)
	}
	for _, pile := range rules.Piles() {
		if pile != s.place && p.Takes(pile, s.Card) {
			takers = append(takers, pile)
		}
	}
	return takers
}

// follows reports whether the card is the next of the other's suit.
func (s spot) follows(other spot) bool { return s.Suit() == other.Suit() && s.Rank() == other.Rank()+1 }

// needed marks the last step, and all those that it has to wait for.
func needed(steps []step) []bool {
	marks := make([]bool, len(steps))
	marks[len(steps)-1] = true
	for i, later := range slices.Backward(steps) {
		for j, earlier := range steps[:i] {
			marks[j] = marks[j] || marks[i] && later.needs(earlier)
		}
	}
	return marks
}

// splitByNeed returns the last step's move after those that it has to wait for, and
// the other moves, which can still be played afterwards.
func splitByNeed(steps []step) (first, later []rules.Move) {
	if len(steps) == 0 {
		return nil, nil
	}
	for i, isNeeded := range needed(steps) {
		if isNeeded {
			first = append(first, steps[i].Move)
		} else {
			later = append(later, steps[i].Move)
		}
	}
	return first, later
}

// remade returns the moves that put the cards of some steps from p on the same bases, wherever
// those now lie. It stops at the first that is not legal.
func remade(p rules.Position, steps []step) (moves []rules.Move) {
	made := make([]step, 0, len(steps))
	for _, s := range steps {
		card, base := s.card, s.base
		for _, earlier := range made {
			card, base = earlier.moved(card), earlier.moved(base)
		}
		if base.Card != 0 {
			s.To = base.place
		}
		m, err := p.Drop(card.place, card.index, s.To)
		if err != nil {
			break
		}
		moves, made = append(moves, m), append(made, step{Move: m, before: p, index: card.index})
		p, _ = p.Apply(m)
	}
	return moves
}

// Essentials returns a legal line's last move, and only those before it that it
// has to wait for. The others can still be played afterwards. There must be no deal.
func Essentials(p rules.Position, moves []rules.Move) []rules.Move {
	first, _ := splitByNeed(trace(p, moves))
	return first
}

// Regroup returns a legal line in an order that is easier to follow: each move is
// followed, as soon as can be, by the one that it makes way for. The line reaches
// the same position. Only its last move may deal.
func Regroup(p rules.Position, line []rules.Move) []rules.Move {
	line = slices.Clone(line)
	for i := range line {
		if steps := trace(p, line[i:]); len(steps) > 0 {
			first, later := splitByNeed(steps[:nextAtSource(steps)+1])
			copy(line[i:], append(first, later...))
		}
		p, _ = p.Apply(line[i])
	}
	return line
}
