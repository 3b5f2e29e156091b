// Package solve answers questions about Miss Milligan positions: how to win one
// ([Solve]), where a game was lost ([Analyse]) and what then stands in the way
// ([FindObstacles]), what to play without seeing the stock ([Plan],
// [PlayFair], [Choices]) and how likely that is to win ([Chance]),
// and whether any card can still go home ([Stuck]) or safely may ([Safe]). It also
// holds the deals that are known to be winnable ([Deals], [Daily]).
//
// A win is replayed through package rules before it is returned, and "lost" and "stuck"
// come only from a complete search. Anything else is [Unknown].
//
// Work is measured in positions scored, not in time. The search uses only integers. So
// unless it is cancelled, a call gives the same answer for the same position and
// [Options] on every platform. A later release may search differently, but never
// changes a daily.
//
// The functions may be called from several goroutines at once, and a [Solver] from one
// at a time. A program that uses only Stuck, Safe and the lists does not link the
// search or its weights.
//
// Under internal, package search describes the search and the fair player, ending the
// search after the last deal, eval the scores, and shorten how a win is tidied.
//
// # Why "lost" is sound
//
// A position is lost when one pass of the search empties every queue without a win.
// Scores only decide the order, so they cannot hide a win. The search leaves out five
// things, and none of them can lose a win either.
//
//   - Positions that differ only in which twin is where. Twins are the same card, and
//     the moves of both are still tried.
//   - The order of the piles, once the stock is empty. Only dealing tells piles apart,
//     so in an ending only one empty pile is tried, and a King's whole pile does not
//     move to it.
//   - Keeping a safe card on the table. [Safe] has the argument.
//   - All but one arrangement of an ending. Package ending has the argument.
//   - Positions and states that are remembered as lost. They come only from searches
//     that finished with no win, and are forgotten before another stock is searched.
//
// Positions and states are told apart by 64-bit hashes, and a collision could hide a
// win. In a search of a million positions, the chance of one is about 1 in 40 million.
//
// "make sound" compares the search with plainer ones, and the unit tests run a
// hundredth of its checks. Small positions that are called lost are searched again
// through package rules, with nothing left out. Positions of casual games must get the
// same verdict with the ending search and the memory of lost positions turned off. No
// position on a winning line that was found that way may be called lost. The first lost
// position of an analysis is proved again with nothing remembered.
//
// [Stuck] is a separate, breadth-first search of everything that an ending leads to. It
// leaves out only the order of the twins and of the piles.
//
// # What holds in a lost ending
//
// [FindObstacles] visits every state that an ending can reach, breadth first. Each
// position that real moves can reach belongs to one of those states, or differs from
// one only in that the state has more safe cards home. So what happens in no state
// happens in no line of play. If no state has an empty reserve, the reserve is locked,
// and a card that is fixed in every state never moves. Otherwise a card that is fixed
// in every state with an empty reserve cannot move without locking it. [WaysForward]
// goes through the states in the same order.
//
// # Analysing a game
//
// If a position is winnable, so is every earlier one, and if it is lost, so is every
// later one. So [Analyse] has only to close the gap between the last known win and the
// first known loss. It works in rounds. The first allows each search 3,000 positions,
// and each later one three times as many as the one before.
//
//  1. A round works backwards from the first known loss, for as long as it proves
//     positions lost. The searches share what they have proved, so one proof does most
//     of the work of the next.
//  2. When a search runs out of budget, the round bisects the moves before it, looking
//     for a win.
//  3. Each winning line is then tried on the game's next positions as a guess, which
//     often wins them too, with no search.
//
// # Levels and lists
//
// A deal's [Level] says how often a modest player wins it in 12 tries, without seeing
// the stock: 10 to 12 times for Easy, 4 to 8 for Medium and at most 2 for Hard. A deal
// that falls between two levels is left out. That player expands only 8 positions
// before each deal and 200 after the last, and its scores have different noise on each
// try. It has weights of its own, which tuning leaves alone, so a level always means
// the same.
//
// The Winnable list takes its deals from 100,001 on. The dailies take theirs from
// 1,000,001 on, and repeat after 4,400 days. "make verify" proves them all again within
// the default budget. "make deals" makes the Winnable list afresh. It keeps only deals
// that are won within 50,000 positions, so it would drop a few of those listed.
package solve
