package advice

import "milligan/rules"

// A Moment is a move of a game that is worth a look.
type Moment struct {
	Index int // in the game's moves, from 0: the number of moves to keep
	Kind  MomentKind
	// Excused is true for the turning point of a game that is proved lost by its last deal, if nothing in sight
	// showed a better move: it is no slip, and cost no card home or space. Its Kind is Luck or Unproved.
	Excused bool `json:",omitzero"`
	// LostBy is how many moves had been made when the game is first proved lost, for a turning point.
	// It is 0 if no verdict is Lost.
	LostBy int `json:",omitzero"`
	// LaterSlip is the Index of a Slip that may have lost the game in place of an Excused move, or 0.
	LaterSlip int `json:",omitzero"`
	// From and To are the chance of winning before and after a Slip or an UnluckyDeal.
	// For a Slip that deals, they are its averages over the orders of the stock,
	// with and without the better moves first.
	From, To float64 `json:",omitzero"`
	// Loss says why a Mistake in an ending loses or, before that, what the move cost.
	// For an Excused move with no LaterSlip, it may say why the game's ending was lost.
	Loss Loss `json:",omitzero"`
	// Better is what to play instead, for a turning point or a Slip. For an Excused move it is
	// a win of which nothing is shown, and its plan is to play the same, unless there is a LaterSlip.
	Better Line `json:",omitzero"`
	// Right has the moves that are about as good as Better's first, for a Slip.
	Right []rules.Move `json:",omitzero"`
	// Losing has the other ways forward, which all lose, for an OnlyMove.
	Losing []rules.Move `json:",omitzero"`
	// Technique is the one that the moment illustrates, if any does.
	Technique Technique `json:",omitzero"`
}

// MomentKind says why a Moment is worth a look.
type MomentKind string

// The kinds of turning point: the move that left the last position known to be winnable.
const (
	Mistake  MomentKind = "mistake"  // proved to lose, and the player could have known
	Luck     MomentKind = "luck"     // proved to lose, but only because of the order of the stock
	Unproved MomentKind = "unproved" // no win was found after it, but there may be one
)

// The other kinds.
const (
	Slip        MomentKind = "slip"         // it lowered the chance, where a better move was in sight
	UnluckyDeal MomentKind = "unlucky-deal" // the cards that it dealt were much worse than could be expected
	OnlyMove    MomentKind = "only-move"    // of the moves that cannot be taken back, it alone wins
)

// IsTurningPoint reports whether the move left the last position known to be winnable.
func (m Moment) IsTurningPoint() bool {
	return m.Kind == Mistake || m.Kind == Luck || m.Kind == Unproved
}

// ShowsCost reports whether the better line shows what the move cost. If not, there is no simple reason.
func (m Moment) ShowsCost() bool { return len(m.Better.Steps) > 0 }

// CouldHaveKnown reports whether the cards in sight showed a better move.
func (m Moment) CouldHaveKnown() bool { return m.Kind == Mistake || m.Kind == Slip }
