package advice

// A Technique is a way of choosing moves that a player can learn. Its value is
// saved, and so never changes. The zero Technique is none. Package words has each
// one's name and rule, and package techniques plays by them.
type Technique string

// The techniques.
const (
	WayBack   Technique = "way-back"   // try a waive early, dig for its way back, and undo one that has none
	KeepBase  Technique = "keep-base"  // keep a card from its foundation while another needs to build on it
	WhichCard Technique = "which-card" // give a place to the card that has no other, or that frees the most
	SplitRun  Technique = "split-run"  // move or waive the end of a run, to use the card beneath
	MakeSpace Technique = "make-space" // empty a pile, and give it to the King that frees the most
	DigLow    Technique = "dig-low"    // uncover low cards, and do not bury them
)

// Techniques returns them all, in the order in which to learn them.
func Techniques() []Technique {
	return []Technique{WayBack, KeepBase, WhichCard, SplitRun, MakeSpace, DigLow}
}

// The figures of the simulated student, who knows only the techniques and undoes a
// waive that does not come back. "make techniques" measures them, and checks these.
const (
	StudentAhead  = 2  // moves that it looks ahead
	StudentScores = 7  // positions that it scores for an average decision
	StudentTrials = 11 // in a median game
	StudentWins   = 56 // games in 100
)

// Worth returns how many more games in 100 the student wins with the technique than without it.
func (t Technique) Worth() int {
	return map[Technique]int{WayBack: 22, KeepBase: 9, WhichCard: 11, SplitRun: 19, MakeSpace: 2, DigLow: 3}[t]
}

// Ending returns the number of an ending in which the technique matters: the student
// wins it, and without the technique loses it at least half the time.
func (t Technique) Ending() int {
	return map[Technique]int{WayBack: 52, KeepBase: 586, WhichCard: 71, SplitRun: 34, MakeSpace: 218, DigLow: 430}[t]
}
