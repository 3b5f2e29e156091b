package rules

// Lift returns the reason the card at index cannot be picked up with the
// cards on it, or nil if it can.
func (p Position) Lift(from Place, index int) error { return p.checkLift(from, index).err() }

// Drop returns the move that takes exactly the card at index, with the cards
// on it, to a place, or the reason they cannot go there.
func (p Position) Drop(from Place, index int, to Place) (Move, error) {
	if err := p.check(from, index, to).err(); err != nil {
		return Move{}, err
	}
	return p.moveOf(from, index, to), nil
}

// Click returns the move for a click on the card at index, which takes the
// cards on it along. They go to the first of these that is legal: the
// foundation, the leftmost pile they build on or can start, the reserve.
func (p Position) Click(from Place, index int) (Move, error) {
	if err := p.Lift(from, index); err != nil {
		return Move{}, err
	}
	// Only a King starts a pile and a King builds on nothing, so one pass
	// over the piles serves both.
	for _, to := range [...]Place{Foundation, 0, 1, 2, 3, 4, 5, 6, 7, Reserve} {
		if p.check(from, index, to).allowed() {
			return p.moveOf(from, index, to), nil
		}
	}
	return Move{}, Refusal{NowhereToGo, p.Cards(from)[index]}
}
