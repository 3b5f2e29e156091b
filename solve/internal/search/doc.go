// Package search finds wins. A Tree is the best-first search that everything else is
// made of. Solver drives one through a known stock, and Planner uses them to play
// without knowing it.
//
// # With the stock known
//
// A stage is the part of a game between two deals. A deal cannot be taken back, so no
// move leads to an earlier stage, and the search uses that.
//
//  1. Each stage has a queue of positions, ordered by their score. To expand a position
//     is to try its moves, and queue what they lead to. Dealing is a move like any
//     other, and its result joins the next stage's queue.
//  2. A round expands the best few positions of each stage in turn. The first round
//     takes 10 from each, and later rounds take more.
//  3. No position is dropped. If the end of the game goes badly, a later round can try
//     something else in an earlier stage.
//  4. The best positions after the last deal go to package ending, whose states count
//     against the budget as positions. An ending that takes more than 2,000 is put back
//     in the queue, and is allowed four times as many on its next turn.
//  5. Moves that split a run for no gain, or shift a King's whole pile, are put off
//     until the others look worse.
//  6. Positions have the same shape if their runs start with cards of the same rank and
//     colour. A position loses priority each time the number seen with its shape
//     doubles. Otherwise the queues would fill with near copies of one position.
//  7. After 12,000 positions the search starts again, and each new pass is allowed half
//     as many again as the last. So that passes differ, each adds noise to the scores,
//     and has a random preference for keeping some piles low and sending some suits
//     home. A pass also ends if it fills its share of the memory cap. What is proved
//     lost is remembered from pass to pass.
//
// None of this depends on the size of the budget, so a larger budget only carries the
// same search further. Every millisecond or two the search reports its progress, and
// checks whether it has been cancelled. Only expanded positions are stored whole. Any
// other costs a 16-byte queue entry and a key in a hash table.
//
// # The fair player
//
// A plan first finds the positions that look best to deal on, and then holds a race
// between them. Each is given the same few random deals from the unseen cards, and is
// valued by a short search after each deal. The worse half is dropped, and the rest go
// again, until one is left. A smaller budget makes the races smaller. Once the stock is
// empty nothing is hidden, and the solver takes over.
//
//	Deals left  Share of the budget  In the race              The search after a random deal
//	12 to 3     2% each              12                       expands 4 positions
//	2           10%                  16                       expands 20 positions
//	1           50%                  32, of different shapes  the ending's, to 3,000 states
//	0           20%
//
// With three or more deals left, a longer search gains nothing that can be measured.
// Judge ranks single moves by the same scores, with a short search after each and no
// race.
package search
