// Package ending searches the game after its last deal. Most moves there only pass
// cards between the top runs of the piles, and can be taken back. A hopeless position
// can have millions of such arrangements. The search counts them all as one state, and
// usually needs only a few hundred states.
//
// A card's base is a card that it builds on, and its builders are those that build on
// it. A King's base is an empty pile. A card is bare if nothing lies on it. A break is
// where a card lies on one that it does not build on, and the floor is the bottom of a
// pile.
//
// # States and steps
//
// In this ending, piles 5 to 8 are empty and every card not shown is home. Each pile's
// bottom card is drawn first.
//
//	  1     2     3     4                    1     2     3     4
//	[9H]  [TH]   KS    KH                  [9H]  [TH]   KS    KH
//	[JH]  [KC]         QS    one step            [KC]         QS
//	       QH               ---------->           QH          JH
//	                        JH onto QS
//	spare: a red Jack, a red Queen,        spare: a red 9, a red Jack,
//	a black Queen, a black King,           a red Queen, a black King,
//	four empty piles                       four empty piles
//
// Four words describe it.
//
//   - The cards in brackets are fixed. A fixed card starts a run, and lies where no
//     move could put it back: on a break, or on the floor without being a King. A
//     covered run stays as it is until it is uncovered.
//   - The other cards of the top runs and the reserve are free. Each needs a base, and
//     it does not matter which. The QH can go to the KS and back, so both arrangements
//     are the same state.
//   - A state says only which cards are still fixed, and which are home. From that it
//     follows how many bases of each rank and colour are spare, which means not needed
//     by a free card. Here there are two black Kings and one free red Queen, so one
//     black King is spare. The only red King is needed by the QS.
//   - A step is a change that cannot be taken back: a fixed card moves, or a card goes
//     home. It uses up one spare card: the base that the fixed card moves to or, for a
//     card that goes home, one of its own rank and colour, so that it can be made bare.
//
// There are four steps from the left-hand state: the JH moves, the KC moves, the KC
// goes home, or the QS goes home. The drawing shows the first. It uses the spare black
// Queen, makes the JH free, and uncovers the 9H.
//
// If the card that a step needs is not spare, a run has to go to the reserve. Had the
// QS gone home first, the JH could still move, but only to the reserve, where it would
// wait for a black Queen. While the reserve is in use, a step with no spare card is
// impossible. In a larger ending there may be a choice of which cards to waive. The
// state does not choose: it keeps every card that could be in the waived run. Only when
// a winning series of steps is turned back into moves is each waived run chosen, to
// suit the steps that follow it.
//
// # Why no win is lost
//
// It is enough that the states can follow every real move. Take any position that a
// state stands for, and make any legal move. The result must belong to the same state,
// or to one that is a step further on.
//
//  1. A move that neither moves a fixed card nor sends a card home changes no count of
//     spare cards, so the state stays the same. At most it shortens a run that has to
//     stay in the reserve. The QH's move to pile 3 is such a move.
//  2. Any other move needs a card that is really bare, or an empty reserve. The bare
//     cards are the spare ones, and the base of a run that is in the reserve although
//     it need not be. So whenever the move is possible, the step is too. Kings need one
//     more kind of step: a fixed King may take the pile of a King of either colour,
//     which goes to the reserve.
//  3. When a base is lacking, the waived run starts with a card that needs that base,
//     and goes down through free cards. The state keeps all such cards as possibly in
//     the reserve. It drops one only when the run cannot include it: the card has gone
//     home, or the run cannot reach down to its rank, or no card of its rank and colour
//     is bare, as the run's last card must be.
//
// So every real win is also a win in steps. A state sends a safe card home without a
// choice only if, in every position that it stands for, moves that can be taken back
// would make the card bare. The argument for safe cards then holds unchanged. One test
// plays random legal moves and checks that the states follow each, and another checks
// the drawing.
package ending
