package advice

// A Goal says when a Puzzle is solved, which is never while the reserve is full.
// Any move that keeps a win is right on the way there.
type Goal string

// The goals.
const (
	// MakePlain is reached when safe cards and obvious moves win the rest.
	MakePlain Goal = ""
	// PassTrap is reached by a step forward after which the trap is harmless or impossible.
	PassTrap Goal = "pass-trap"
	// FindBetter is reached by one winning move, unless that can be taken back and leaves the trap as it was.
	FindBetter Goal = "find-better"
)

// A Judgement says how a Puzzle stands after the player's moves.
type Judgement struct {
	Outcome Outcome
	// Progress marks a last move that still wins, and has gained something that lasts.
	Progress bool `json:",omitzero"`
	// Index is how many moves to keep if the outcome is Loses or NoBetter: the next
	// is the first that is known to be wrong, and Better is what to play instead.
	Index  int
	Better Line `json:",omitzero"`
	// Loss says why that move loses, or why there is no way out of a DeadEnd.
	Loss Loss `json:",omitzero"`
}

// Outcome is how a Puzzle stands.
type Outcome string

// The outcomes. Loses, StillWins and DeadEnd are proved.
const (
	Loses     Outcome = "loses"
	StillWins Outcome = "still-wins"
	Solved    Outcome = "solved"
	Answered  Outcome = "answered"  // a better move is found, but the reserve is still full
	NotSure   Outcome = "not-sure"  // no win was found, and no proof that there is none
	NoBetter  Outcome = "no-better" // the move is not one of the puzzle's right ones
	OnTrial   Outcome = "on-trial"  // a waive is being tried, and only the moves before it are judged
	DeadEnd   Outcome = "dead-end"  // that trial has run out of moves
)
