// Package coach turns the solver's answers into teaching: hints that say what they are
// for, and reviews that say where a game turned and what to do instead. It does the
// searching. Package explain makes reasons of the lines that it finds, and the answers
// are the plain data of package advice.
//
// Hints, reviews and explanations depend on the game and the budget alone, so they are
// the same in the window, on the page and from the command line. A Coach remembers
// recent work only to save doing it again.
//
// An ending is a position whose stock is empty. An obvious move sends a card home or
// moves a whole run. The fair player is the solver's, which cannot see the stock.
//
// # Hints
//
// The coach plans as far as the next deal or the next card home, and hints that plan
// one move at a time. It wants a plan that a good player would think of, and that still
// wins. So it tries these in turn, and takes the first after which the solver finds a
// win:
//
//  1. Send a safe card home.
//  2. Play as the fair player would. Moves whose purpose cannot be named are left out,
//     and an obvious move is added before the deal unless dealing at once is clearly
//     better. In an ending, this is the best obvious move, if it sends a card home.
//  3. While there is a stock, play one of the best three obvious moves, and then as the
//     fair player would.
//  4. Play the start of the solver's own winning line.
//
// The position after a plan is solved from scratch. The next hint will solve it in the
// same way, so it is sure to find a win too. A plan that sends a card home has only the
// moves which that card needs, and a move which uncovers a card is followed by the move
// that uses it.
//
// While there is a stock, a hint is marked odd if its move is neither obvious nor the
// fair player's. The usual plans were then searched and gave no win. That does not
// prove that they lose, and the hint does not say so.
//
// A fair hint sorts the stock before it looks, and uses only the first two steps
// until the stock is empty. Where no win is found, a hint is a best try: the plan of
// one of those steps, or else the line that gets the most cards home.
//
// # Why hints never circle
//
// A solver that is asked afresh after each move could move a card to another pile, and
// then back. So the coach goes back to the last deal or card home, works out the plan
// from there, and compares it with the moves played since. A player who has followed
// the plan gets its next move. One who has left it gets a new plan from where they left
// it. A plan repeats no position and ends in a move that cannot be taken back, so
// following hints always makes progress.
//
// After 16 moves with no deal and no card home, the coach also starts afresh at any
// other move that cannot be taken back, which bounds the work. The plans that it
// remembers never change an answer.
//
// # Why a move loses
//
// In an ending nothing is hidden, so [solve.Solver.FindObstacles] can try every line after the
// move, within 100,000 positions. That proves that the reserve is locked, or that
// certain cards are stuck. A lost ending has many stuck cards. To find the one that
// matters, the coach goes back before the move and looks for remedies: short lines that
// move such a card and leave the reserve empty. It takes the one that is easiest to
// follow, of those that are proved to win. A review and a wrong move in an exercise
// use this explanation. A dead end and a hint in a lost ending have no move to go by,
// and tell of the obstacle that is easiest to see.
//
// While there is a stock nothing of the kind is proved. The coach then says only what
// the move cost, going by a better line, or that there is no simple reason. A turning point
// that cost no card home or space is excused if the odds showed no better move, and the
// game is proved lost by its last deal. The coach then names a later slip that may have
// lost it or, with none, any card that blocked its ending. Later moves are only checked
// for slips, so a loss that is not pinned to one move is only "probably" luck.
//
// # Reviews
//
// A review gives each position a verdict and a chance. The verdict is the solver's,
// which knows the stock. The chance is the fair player's, who sees only the table, so
// it can be high in a position that the stock has already doomed. The player is shown
// a chance of 0 wherever the verdict is lost.
//
// The moments are the moves worth a look. The first three kinds are the turning point,
// the move that left the last position known to be winnable.
//
//   - A mistake is proved to lose. While there is a stock it must also be worse
//     whatever the stock's order: of 24 shuffles of the unseen cards, the better move
//     wins at least 5 more. Or else it is also a slip, and the fair player's move
//     wins.
//   - Luck is proved to lose with this stock, but over those shuffles the better move
//     is not that far ahead.
//   - An unproved move has no win that was found after it, and no proof that there is
//     none.
//   - A slip comes while there is a stock, before the game is proved lost. The chance
//     after it is at least 5 percentage points below that after the fair player's move.
//     For a deal, the chance is averaged over the shuffles. That estimate is not enough
//     alone: a few moves must show the cost, or the shuffles must agree as for a mistake.
//     Three are given: any after the turning point, then the clearest, and of those the
//     costliest. A slip is clearer if the better line shows its cost, if that line gains
//     a card home or a space, and if its card never moved again.
//   - An only move is made in an ending, where every other move that cannot be taken
//     back is proved to lose. Building and waiving from one pile count as one move. An
//     obvious move counts only if another obvious one loses. The three with the most
//     losing rivals are given.
//   - An unlucky deal leaves a chance 10 points below its average. The worst is given, of
//     those after the turning point if there are any.
//
// A turning point leads if it is a mistake whose cost can be shown. Otherwise it follows
// the slips whose cost can, and any slip that it names. The only moves and the unlucky deal
// come last. A game that has stopped in a winnable ending is shown the easiest way on.
//
// Answers come as they improve: the chances, then each better set of verdicts with its
// turning point, and last all the moments with their explanations. If 60,000 positions
// do not settle the verdicts, the slips are given before the search goes on.
//
// # The judge
//
// [Coach.Judge] marks the moves of an exercise, from a winnable start. Any move that
// keeps a win is right. If the moves lose, it names the first that is proved to, and says
// why. If 300,000 positions give neither a win nor a proof, it says that it is not sure.
// It keeps the win that it last found, and needs no search for a move that can follow it.
//
// Where waives may be tried, only the moves before a waive are judged until the reserve
// is empty again. Of the trial itself the judge says only that it has run out of moves,
// once no obvious move is left and no card can ever go home.
//
// An exercise is solved once its [advice.Goal] is reached, with the reserve empty.
//
//   - A puzzle, an ending or a lesson must be made plain: the rest is won by sending safe
//     cards home, and otherwise always making the first obvious move.
//   - The player's own mistake is solved when the last move made progress, and the danger
//     is past. Progress is a move that cannot be taken back, or one that frees the reserve
//     after such a move. A waive does not count, nor does sending home a card that could
//     safely have gone at the start. The danger is past when the card that lost can no
//     longer make that sort of move, or that move would keep the win.
//   - A review's mistake is answered by one winning move, even a waive. If that can be
//     taken back, and the mistake would still lose after it, play goes on.
//
// A slip is answered with no search: by the fair player's move, or by one that cannot be
// taken back and keeps over half of what the slip cost.
package coach
