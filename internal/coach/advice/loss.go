package advice

import (
	"milligan/rules"
)

// A Loss says what is wrong with a position, or with the move that led to it. In the
// zero Loss nothing is known.
type Loss struct {
	// Cause is what is proved of an ending, whatever the player does. There is none
	// while there is a stock, or if the search was too large.
	Cause Cause
	// Reasons say what the move cost, which card cannot get out, and what shuts each
	// of its ways out. Marks are the cards that they name, after the move. There are no
	// marks if the reasons are only about a later position.
	Reasons []Reason `json:",omitzero"`
	Marks   []Mark
	// Gist is the one of them that says which card is stuck and what it needs, for a glance.
	Gist      Reason `json:",omitzero"`
	GistMarks []Mark `json:",omitzero"`
	// DeadEnd is the best try from there, as far as the position in which the cause
	// is in plain sight. It is empty if that is so already, or if no try would bear the reasons out.
	DeadEnd []rules.Move
	// Parts has the same reasons, to be told one part at a time: any cost, and then what comes of it.
	Parts []Account `json:",omitzero"`
	// Technique is the one that would have kept the player from the move, if it can be seen at work.
	Technique Technique `json:",omitzero"`
}

// An Account is some reasons, with the cards that they name.
type Account struct {
	Reasons []Reason
	Marks   []Mark
	Later   int `json:",omitzero"` // how many more moves the game had made, in the position that it is about
}

// Known reports whether there is anything to say.
func (l Loss) Known() bool { return len(l.Reasons) > 0 }

// A Cause names what holds in every line of play. The zero Cause is none.
type Cause string

// The causes.
const (
	LockedReserve Cause = "locked-reserve" // no line ever empties the reserve
	StuckCard     Cause = "stuck-card"     // once a certain card has moved, no line empties the reserve again
)

// A Mark points out one card on the table.
type Mark struct {
	Place rules.Place
	Index int // from the bottom; on the foundations, twice the suit, plus one for its second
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
