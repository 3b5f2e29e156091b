package advice

import "milligan/rules"

// A Line is a better way to play.
type Line struct {
	// Moves win the game. For a Slip they only go as far as the next deal.
	Moves []rules.Move
	// Payoff is how many of them it takes to show what they gain, and Gain says what that is.
	Payoff int
	Gain   Reason
	// Marks are the cards that Gain names, before the first move.
	Marks []Mark `json:",omitzero"`
	// Steps are the one to three moves that matter, in order, all within the payoff.
	// There are none where there is no simple reason.
	Steps []Step `json:",omitzero"`
	// Follows is what that leads to, where Gain only says which card goes where.
	Follows Reason `json:",omitzero"`
	// Reasons says what each move is for, where that can be said. Only a review
	// that is done has them.
	Reasons []Reason `json:",omitzero"`
}

// A Step is a move of a Line at which to stop and look.
type Step struct {
	Index  int // in the line's moves
	Reason Reason
	// Marks are the cards that the reason names, just before the move.
	Marks []Mark
}
