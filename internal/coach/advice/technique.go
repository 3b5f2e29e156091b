package advice

import "slices"

// A Technique is a way of choosing moves that a player can learn. Its value is
// saved, and so never changes. The zero Technique is none. Package words has each
// one's name and rule, and package techniques plays by them.
type Technique string

// The techniques.
const (
	WayBack   Technique = "way-back"   // waive only with a way to empty the reserve again, and keep that way open
	KeepBase  Technique = "keep-base"  // keep a card from its foundation while another needs to build on it
	WhichCard Technique = "which-card" // give a place to the card whose move leads to more moves
	SplitRun  Technique = "split-run"  // move part of a run aside, to send home the card beneath
	MakeSpace Technique = "make-space" // empty a pile, and give it to the King that frees the most
	DigLow    Technique = "dig-low"    // uncover low cards, and do not bury them
)

// Techniques returns them all, in the order in which to learn them.
func Techniques() []Technique {
	return []Technique{WayBack, KeepBase, WhichCard, SplitRun, MakeSpace, DigLow}
}

// Worth returns how many more games in 100 a simulated player wins with the
// technique than without it. "make techniques" measures that, and checks these.
func (t Technique) Worth() int {
	switch t {
	case WayBack:
		return 12
	case KeepBase:
		return 16
	case WhichCard:
		return 14
	case SplitRun:
		return 19
	case MakeSpace:
		return 7
	case DigLow:
		return 4
	}
	return 0
}

// Ending returns the number of the ending with which the technique's unit ends.
func (t Technique) Ending() int { return 4 + endingLevels*slices.Index(Techniques(), t) }
