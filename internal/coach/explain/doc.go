// Package explain says what a move is for, why it loses and what to do instead, by
// following the cards through lines of play that the solver has found. It does no
// search. What a move is for never looks at the stock, so a hint names no card that is
// still to come.
//
// A card's bases are the cards that it can build on, and its twin is the same card from
// the other deck. Each sentence and its marks are made from one claim, whose cards are
// known by where they lie. So the cards that are marked are those that are named, and
// not their twins. Where both twins are named, the second is "the other".
//
// # What a move is for
//
// [Purpose] plays a line through, and names the first of these results. One that would
// come without the move does not count.
//
//  1. The move sends a safe card home.
//  2. Within six moves a card of the same pile goes home, or a King takes that pile.
//  3. Within three moves, what the move uncovers or frees is used.
//  4. Within six moves the next card of the suit goes home.
//  5. The move gains something by itself: it frees the reserve, empties a pile or
//     uncovers a card.
//  6. Any of these happens further off, or the move leaves fewer cards over a low one.
//
// # What a move cost
//
// A move costs little but the place that it takes: a base, a space, or its turn on a
// foundation. It may also cover a card that could go home. A better line shows this by
// giving the place to another card, the rival. That the rival "needed" it rests on this
// line, and on no proof. If the rival has a base already, that base is named. In an ending,
// another place that it has is said to lose too. A line that has no rival may show that the
// move carried a base off, to the reserve or onto the card that needs it.
//
// Before the last deal the rival must have no other place. A cost is told if a few moves
// show a gain: a card home, a pile emptied or a run freed. The played move must not get that
// too, by obvious moves or by the line's own on other bases, and must lead to fewer moves
// than the rival does. Less will do for a move that is known to be worse: the rival may move
// after a deal or come with one, if that brings it no other base, and its own move is gain
// enough. A deal costs a move that it covers, if that leads to a gain. Otherwise there is
// said to be no simple reason. If the card that lost its move has not moved by the game's
// end, and cannot then, that is told too, with what it still buries.
//
// # Why an ending is lost
//
// What can never happen is proved for every line, by [solve.Obstacles]. A loss names
// the reserve's card if that can never leave. Otherwise it names a card that cannot
// move without leaving the reserve full for good: the rival, or another that the line
// is shown to free, or with no move to go by the one that hides the lowest card.
//
// It then accounts for each of that card's [advice.WaysOut]: its bases or the spaces, and
// home. With a full reserve that can be freed, it says instead of the bases that any move of
// the card blocks the reserve. Where no cost is told, it also names the card that blocks the
// nearest base, or marks one in each pile that keeps it from being emptied. Where the card
// is the rival, it says why that must not go home, or where the card that took its place
// could go. Where it is not, it says how the rival is in its way, if the line shows that: by
// lying over it, over its base or the card that it follows home, or in the pile that it has
// to take. Any other link is only said to be a chain of moves. An ending that was lost as it
// was dealt is told by a stuck card, and if it can be, by one that came after the move.
//
// The dead end is the best try, as far as the position where the cause is in plain sight.
// It digs down to the stuck card and waives it, or digs as near as it can to a way out
// for the reserve's card. Often it has no moves, as the cards in the way are on top
// already, another stuck card lies over the one that is named, or that one has a place
// which the try might use up.
//
// # What to do instead
//
// In an ending, the better line starts with a remedy for a [Need], and [Need.Effort]
// says which is easiest to follow. Before that, the moves that show the difference are
// brought to the line's start, with the best that they lead to within a few moves.
//
// The plan gives the rival its place, says what that gains, and names the line's first move.
// It adds that the played move opens none, or digs for no card as low, if that is so. For a
// rival in the stock it names no gain, but says how to tell that it was to come. With no
// rival, the plan says what to waive, what to do before that, and the way back. A plan says
// to find the line by trying if it starts with a waive whose way back takes seven moves or
// more, or if more than fourteen moves are shown.
//
// The line then has up to three steps at which to stop. The move that makes the difference,
// the first move, the waive, any move of the rival's base and the move that opens the way back
// go before any others, and then those nearest to the first of these. The line is shown as far as a card home or a
// space, if the rival soon leads to one, and until the reserve is free again. In a hard
// ending that can be many moves more than its steps.
//
// # Techniques
//
// [Illustrated] names a technique only where the better line shows it at work.
//
//	The move         The rival                                Technique
//	waives                                                    way-back
//	fills a space    takes a space                            make-space
//	sends home       builds on that card                      keep-base
//	                 is its twin, and goes home               which-card
//	builds           is its base, and goes home               dig-low
//	                 splits a run, for a card that goes home  split-run
//	                 comes from the reserve, and frees it     way-back
//	                 leads to another move                    which-card
//
// A deal takes the first technique that the line uses before its own. A [Mistake] that
// has a remedy is one of way-back if it locks the reserve. Otherwise a waive has the
// technique of the line's first move, if any. Covering a card that goes home only after eight
// moves has none. Any other move that is told by its rival is at least one of which-card.
package explain
