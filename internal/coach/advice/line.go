package advice

import "milligan/rules"

// A Line is a better way to play.
type Line struct {
	// Moves win the game. For a Slip they only go as far as the next deal.
	Moves []rules.Move
	// Payoff is how many of them it takes to show what they gain.
	Payoff int
	// Plan says what to do, and names the way out. Marks are the cards that it names,
	// before the first move.
	Plan  []Reason `json:",omitzero"`
	Marks []Mark   `json:",omitzero"`
	// Steps are the one to three moves that matter, in order, all within the payoff.
	// There are none where there is no simple reason.
	Steps []Step `json:",omitzero"`
	// Reasons says what each move is for, where that can be said. Only a review
	// that is done has them, and not for an Excused move.
	Reasons []Reason `json:",omitzero"`
}

// A Step is a move of a Line at which to stop and look.
type Step struct {
	Index  int // in the line's moves
	Reason Reason
	// Marks are the cards that the reason names, just before the move.
	Marks []Mark
}
