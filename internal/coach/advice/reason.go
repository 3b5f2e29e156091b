package advice

import "milligan/rules"

// A Reason is one sentence of the coach's: what a move is for, what to do, or what
// has gone wrong. Its Kind says which of the other fields it names. That of a hint never
// names a card that is still in the stock.
type Reason struct {
	Kind   Kind
	Card   rules.Card  `json:",omitzero"` // the card that it is about, with those on it
	To     rules.Place `json:",omitzero"` // where Card goes, if it tells of a move,
	Onto   rules.Card  `json:",omitzero"` // and the card that it lands on
	Target rules.Card  `json:",omitzero"` // a card that is helped, or is in the way
	Base   rules.Card  `json:",omitzero"` // a card to build on
	Pile   rules.Place `json:",omitzero"`
	Moves  int         `json:",omitzero"` // how many it takes
	Twins  Twins       `json:",omitzero"`
}

// Twins says which of a reason's cards are the twin of one that has just been named.
type Twins struct {
	Card, Onto, Base, Target bool `json:",omitzero"`
}

// Kind is a sort of Reason. The zero Kind is no reason.
type Kind string

// Why there is no move.
const (
	Won    Kind = "won"
	Stuck  Kind = "stuck"   // no more cards can go home
	NoMove Kind = "no-move" // no way to get another card home was found
)

// What a move is for, when a later move of the plan is its payoff.
const (
	UncoversForHome Kind = "uncovers-for-home" // uncovers Target, which goes home
	DigsForHome     Kind = "digs-for-home"     // takes cards from above Target, which later goes home
	PreparesForHome Kind = "prepares-for-home" // the first of the moves that get Target home
	LetsFollowHome  Kind = "lets-follow-home"  // sends Card home, so that Target can follow it
	EmptiesForKing  Kind = "empties-for-king"  // empties Pile, and the King, Target, takes it
	ClearsForKing   Kind = "clears-for-king"   // takes cards from Pile, which the King, Target, later takes
	ClearsForItself Kind = "clears-for-itself" // waives the King, Card, which comes back to Pile once that is empty
	FreesKing       Kind = "frees-king"        // frees the King, Target, which takes a space
	UncoversBase    Kind = "uncovers-base"     // uncovers Base, and Target builds on it
	LetsBuild       Kind = "lets-build"        // frees Target, or brings Base out of the reserve, and Target builds on Base
	FreesReserveFor Kind = "frees-reserve-for" // empties the reserve, which then takes Target
)

// What a move is for, when it is its own payoff.
const (
	SafeHome        Kind = "safe-home"         // sends Card home, which can cost nothing
	HomeLeavesBase  Kind = "home-leaves-base"  // sends Card home; Base, on top of Pile, takes the same cards
	HomeUnwanted    Kind = "home-unwanted"     // sends Card home; no card on the table is waiting to build on it
	Uncovers        Kind = "uncovers"          // uncovers Target
	EmptiesPile     Kind = "empties-pile"      // empties Pile
	FreesReserve    Kind = "frees-reserve"     // empties the reserve
	LightensPile    Kind = "lightens-pile"     // takes part of a run from the pile that hides Target, to one that hides nothing as low
	JustMoves       Kind = "just-moves"        // moves Card, for nothing that can be named
	DealNothingLeft Kind = "deal-nothing-left" // deals, as no card can go home and no whole run can move
	DealKeepsBase   Kind = "deal-keeps-base"   // deals, though Card could go home, as a card that builds on it is not home
	DealKeepsOpen   Kind = "deal-keeps-open"   // deals, though Card could build, which would bury Target deeper
	DealKeepsSpace  Kind = "deal-keeps-space"  // deals, though a King could take the empty Pile
	JustDeals       Kind = "just-deals"        // deals, for nothing that can be named
)

// What to do in place of a move. Pile is where the last card that is named lies.
const (
	NoSimpleReason Kind = "no-simple-reason" // nothing in sight shows why
	PlayTheSame    Kind = "play-the-same"    // move Card as was done: no fault was found with so many Moves from there
	KeepFor        Kind = "keep-for"         // keep Base for Card
	GiveSpace      Kind = "give-space"       // give the space to the King, Card
	HomeFirst      Kind = "home-first"       // send Card home first
	MoveFirst      Kind = "move-first"       // move Card first
	MoveBeforeDeal Kind = "move-before-deal" // move Card, and then deal
	MoveInstead    Kind = "move-instead"     // move Card in another way
	Waive          Kind = "waive"            // waive Card
	WaiveInstead   Kind = "waive-instead"    // waive Card, in place of the move that was played
	ThenWaive      Kind = "then-waive"       // waive Card, after the move that comes first
	ThatUncovers   Kind = "that-uncovers"    // that uncovers Target
	ThatLetsMove   Kind = "that-lets-move"   // that leads to the King, Target, taking a space
	ThatLetsBuild  Kind = "that-lets-build"  // that leads to Target building on Base
	ThatSendsHome  Kind = "that-sends-home"  // that leads to Target going home
	ThatMakesSpace Kind = "that-makes-space" // that leads to Pile being emptied
	ThatEmpties    Kind = "that-empties"     // that empties Pile, which may be the reserve
	StillToCome    Kind = "still-to-come"    // the rival, Card, is in the stock
	YoursIsIdle    Kind = "yours-is-idle"    // the move that was played uncovers Target, which is part of no move
	YoursDigsLess  Kind = "yours-digs-less"  // the rival, Card, lies over Target, and the card that was played lay over none as low
	TryIt          Kind = "try-it"           // the line takes so many Moves after its first that it has to be tried
	BackOnBase     Kind = "back-on-base"     // Card leaves the reserve for Base
	BackInSpace    Kind = "back-in-space"    // the King, Card, leaves the reserve for a space in Pile
	BackAfter      Kind = "back-after"       // Card goes home from the reserve, after Target
	BackHome       Kind = "back-home"        // Card goes home from the reserve, once the cards on it have left
)

// What a move cost. Pile is where Card lies, if its sentence names a place and nothing else is said.
const (
	BaseTaken       Kind = "base-taken"        // Card could have built on Base, which the move gave to Target
	BaseSentHome    Kind = "base-sent-home"    // Card could have built on Base, which the move sent home
	SpaceTaken      Kind = "space-taken"       // the King, Card, could have had the space, which the move gave to Target
	FoundationTaken Kind = "foundation-taken"  // Card could have gone home, where its twin went
	Covered         Kind = "covered"           // the better line sends Card home, and the move built Target on it
	BaseWaived      Kind = "base-waived"       // Card could have built on Base, which the move waived
	BaseOnTop       Kind = "base-on-top"       // Card could have built on Base, which the move put in the same pile
	LaterOnBase     Kind = "later-on-base"     // the better line builds Target, which the move took, on Base
	LaterInSpace    Kind = "later-in-space"    // the better line gives Target a space, after the rival
	MustStay        Kind = "must-stay"         // the rival, Card, could go home, but the better line builds Target on it
	OtherPlaceLoses Kind = "other-place-loses" // Pile would take the rival, Card, but no line wins after the move
	MustSplit       Kind = "must-split"        // Card lies on Base in a run, and the better line takes it off
	DealtOver       Kind = "dealt-over"        // Card could have moved before the deal
	LeftBuried      Kind = "left-buried"       // in the game that was played, Card stayed over Base to the end
	LedToWayOut     Kind = "led-to-way-out"    // in the better line, the move of the rival, Target, leads to a way out for Card
	WayOutBuried    Kind = "way-out-buried"    // the same, by way of Base, which lies under the rival, Target
	WaitsUnder      Kind = "waits-under"       // the same, as Card lies under the rival, Target
	WaitsForSpace   Kind = "waits-for-space"   // the same, as the King, Card, takes Pile once the rival, Target, has left it
	DealtOnto       Kind = "dealt-onto"        // the stock put Card in Pile, over Base
	NoWayDealt      Kind = "no-way-dealt"      // Card, or its twin, lay in Pile before the move, and it is stuck there over Base after the last deal
	DealtOut        Kind = "dealt-out"         // the game was lost when its last deal had been made; the next part says why
)

// Why Card cannot get out, in a lost ending.
const (
	NoBase       Kind = "no-base"        // it is in the reserve, and no line uncovers a base for it
	NoSpace      Kind = "no-space"       // it is a King in the reserve, and no line makes a space
	BasesCovered Kind = "bases-covered"  // once it has moved, no line empties the reserve; no pile takes it now
	PilesFull    Kind = "piles-full"     // the same, of a King
	PlaceNoUse   Kind = "place-no-use"   // the same, though Pile would take it
	BackInVain   Kind = "back-in-vain"   // the same, with a full reserve, whose card, Target, can come back if Card stays
	BaseBlocked  Kind = "base-blocked"   // Target lies over Base, in Pile, and never gets off it
	PilesBlocked Kind = "piles-blocked"  // each pile has a card that never leaves it
	HomeBlocked  Kind = "home-blocked"   // it is in the reserve, where its run keeps it from going home
	HomeNoUse    Kind = "home-no-use"    // it might be dug out of its pile to go home, which is no better
	HomeWaitsFor Kind = "home-waits-for" // it cannot go home before Target
	FarFromHome  Kind = "far-from-home"  // so many cards, in Moves, must go home before it
)

// Telling reports whether the reason says more than which move to make.
func (r Reason) Telling() bool { return r.Kind != "" && r.Kind != JustMoves && r.Kind != JustDeals }
