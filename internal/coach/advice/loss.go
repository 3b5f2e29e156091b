package advice

import (
	"milligan/rules"
)

// A Loss is what is proved of a lost ending, whatever the player does. In the
// zero Loss nothing is: the stock is not empty, or the search was too large.
type Loss struct {
	Cause Cause
	// Card is the card that the cause is about: the reserve's first, or the stuck one.
	Card rules.Card `json:",omitzero"`
	// Buried, if set, is a lower card that lies under a stuck one.
	Buried rules.Card `json:",omitzero"`

	// Cost, if set, is what the losing move used up. Spent is the card that it names.
	Cost  Cost       `json:",omitzero"`
	Spent rules.Card `json:",omitzero"`
	// Stranded, if set, is a card that needed that. It is Card, or else a card in a
	// pile that can never move while the reserve is locked.
	Stranded rules.Card  `json:",omitzero"`
	Place    rules.Place `json:",omitzero"` // where it lies
	// Rival is the card that needed it, stranded or not, if a better line shows one.
	Rival      rules.Card  `json:",omitzero"`
	RivalPlace rules.Place `json:",omitzero"`
	// Technique is the one that would have kept the player from the losing move, if any.
	Technique Technique `json:",omitzero"`

	// Marks show the cause in the lost position, which is the one after the move.
	Marks []Mark
	// DeadEnd is the best try from there, as far as the position in which the cause
	// is in plain sight. It is empty if that is so already. EndMarks show it there.
	DeadEnd  []rules.Move
	EndMarks []Mark
}

// Known reports whether there is anything to say: a cause, or what the move cost.
func (l Loss) Known() bool { return l.Cause != "" || l.Cost != "" }

// A Cause names what holds in every line of play. The zero Cause is none.
type Cause string

// The causes.
const (
	LockedReserve Cause = "locked-reserve" // no line ever empties the reserve
	StuckCard     Cause = "stuck-card"     // once a certain card has moved, no line empties the reserve again
)

// A Cost is what a move has used up.
type Cost string

// The costs.
const (
	UsedBase       Cost = "base"       // Spent was built on or sent home, so nothing else can build on it
	UsedSpace      Cost = "space"      // a King took an empty pile
	UsedFoundation Cost = "foundation" // Spent went home, so its twin cannot
	CoveredCard    Cost = "covered"    // Spent was built on, so it cannot go home
)

// A Mark points out one card on the table.
type Mark struct {
	Place rules.Place
	Index int // in the place's cards, from the bottom
	Role  Role
}

// A Role is a card's part in a Loss or a Line.
type Role string

// The roles.
const (
	Trapped  Role = "trapped"  // it cannot get out
	Needed   Role = "needed"   // it would help, and is out of reach
	Blocking Role = "blocking" // it lies in the way of a needed card
	Key      Role = "key"      // a better line moves it, or makes use of it
)
