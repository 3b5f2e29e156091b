package coach

import (
	"context"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/obvious"
	"milligan/rules"
	"milligan/solve"
)

// judgeBudget is how long a player is kept waiting before the judge says that it is not sure.
const judgeBudget = 300_000

// Judge says how a puzzle stands after the player's moves from its start. It goes on
// from what it proved of the last puzzle that it judged, so that a move which keeps
// to the win in hand needs no search. That can only settle what would be NotSure.
//
// It is an error if the position or a move is not valid, or ctx is cancelled.
func (c *Coach) Judge(ctx context.Context, puzzle advice.Puzzle, moves []rules.Move, o Options) (advice.Judgement, error) {
	game := rules.Game{Start: puzzle.Start, Moves: slices.Clone(moves)}
	if err := check(game); err != nil {
		return advice.Judgement{}, err
	}
	return c.newJob(ctx, o).judge(puzzle, game), ctx.Err()
}

func (j *job) judge(puzzle advice.Puzzle, game rules.Game) advice.Judgement {
	here := after(game.Start, game.Moves...)
	switch beforeWaive, onTrial := game.Trial(); {
	case len(game.Moves) == 0:
		return advice.Judgement{Outcome: advice.StillWins}
	case slices.Contains(puzzle.Right, game.Moves[0]):
		return advice.Judgement{Outcome: advice.Solved}
	case len(puzzle.Right) > 0:
		return advice.Judgement{Outcome: advice.NoBetter}
	case onTrial && puzzle.Trials:
		return j.judgeTrial(game.UpTo(beforeWaive), here)
	}
	judgement := j.verdictOn(game)
	if judgement.Outcome != advice.StillWins {
		return judgement
	}
	switch reached := j.reached(puzzle, game); {
	case reached && len(here.Reserve) == 0:
		judgement.Outcome = advice.Solved
	case reached && puzzle.Goal == advice.FindBetter:
		judgement.Outcome = advice.Answered
	default:
		judgement.Progress = madeProgress(game)
	}
	return judgement
}

// judgeTrial judges the moves before a waive. Of the trial it tells only what the
// player has come to see: that there is no move left to try.
func (j *job) judgeTrial(beforeWaive rules.Game, here rules.Position) advice.Judgement {
	if len(beforeWaive.Moves) > 0 {
		if judgement := j.verdictOn(beforeWaive); judgement.Outcome == advice.Loses {
			return judgement
		}
	}
	if len(obvious.Moves(here)) == 0 && solve.Stuck(j.ctx, here, j.options(judgeBudget)) {
		return advice.Judgement{Outcome: advice.DeadEnd, Loss: j.loss(here)}
	}
	return advice.Judgement{Outcome: advice.OnTrial}
}

// verdictOn says whether a game still wins and, if not, blames the first move that loses.
func (j *job) verdictOn(game rules.Game) advice.Judgement {
	path := game.Positions()
	if isPlain(path[len(game.Moves)]) {
		return advice.Judgement{Outcome: advice.StillWins}
	}
	j.judged = j.analyse(game, j.judged, judgeBudget, nil)
	if index, proved := j.judged.TurningPoint(); proved {
		loss, better := j.refute(rules.Game{Start: path[index], Moves: game.Moves[index : index+1]}, j.judged.Line)
		return advice.Judgement{Outcome: advice.Loses, Index: index, Loss: loss, Better: better}
	}
	if lost := slices.Index(j.judged.Verdicts, solve.Lost); lost >= 0 {
		return advice.Judgement{Outcome: advice.Loses, Index: max(lost-1, 0), Loss: j.loss(path[lost])}
	}
	if j.judged.Verdicts[len(game.Moves)] == solve.Unknown {
		return advice.Judgement{Outcome: advice.NotSure}
	}
	return advice.Judgement{Outcome: advice.StillWins}
}

func isPlain(p rules.Position) bool {
	_, plain := obvious.Finish(p)
	return plain
}

// reached reports whether a game that still wins, and has a move, has reached its puzzle's goal.
func (j *job) reached(puzzle advice.Puzzle, game rules.Game) bool {
	path := game.Positions()
	last := len(game.Moves) - 1
	before, move, here := path[last], game.Moves[last], path[last+1]
	switch puzzle.Goal {
	case advice.FindBetter:
		return tookStep(game, 0) || !j.inDanger(puzzle, here)
	case advice.PassTrap:
		return here.Won() || madeProgress(game) && !isFreeCard(puzzle.Start, before, move) && !j.inDanger(puzzle, here)
	}
	return isPlain(here)
}

// madeProgress reports whether a game's last move gained something that lasts. A
// waive gains nothing yet, and nor does freeing the reserve of a card that was lifted for nothing.
func madeProgress(game rules.Game) bool {
	path := game.Positions()
	last := len(game.Moves) - 1
	move := game.Moves[last]
	if move.From != rules.Reserve || len(path[last+1].Reserve) > 0 {
		return move.To != rules.Reserve && path[last].Irreversible(move)
	}
	waive, tried := game.UpTo(last).Trial()
	return !tried || tookStep(game, waive)
}

// tookStep reports whether any of a game's moves, from that index on, cannot be taken back.
func tookStep(game rules.Game, from int) bool {
	for i, p := range game.Positions()[from:len(game.Moves)] {
		if p.Irreversible(game.Moves[from+i]) {
			return true
		}
	}
	return false
}

// isFreeCard reports whether a move sends home a card that could safely have gone at the start, which takes no thought.
func isFreeCard(start, before rules.Position, move rules.Move) bool {
	card := before.Top(move.From)
	return move.To == rules.Foundation && solve.Safe(start, card) && start.Top(move.From) == card
}

// inDanger reports whether the card of a puzzle's trap can still make that sort of move
// from p, wherever it now lies, and no win is found after it.
func (j *job) inDanger(puzzle advice.Puzzle, p rules.Position) bool {
	if puzzle.Trap.To == rules.Reserve && len(p.Reserve) > 0 {
		return true // A full reserve only puts off a waive.
	}
	return slices.ContainsFunc(p.Legal(), func(m rules.Move) bool {
		return isRepeat(puzzle.Start, puzzle.Trap, p, m) && !j.wins(p, []rules.Move{m}, trialBudget)
	})
}

// isRepeat reports whether a move from p takes the same card as a trap from its
// start, to the same sort of place, for good.
func isRepeat(start rules.Position, trap rules.Move, p rules.Position, m rules.Move) bool {
	if trap.IsDeal() || m.IsDeal() {
		return trap == m
	}
	sameTarget := m.To == trap.To || m.To.IsPile() && trap.To.IsPile()
	return sameTarget && p.Cards(m.From)[p.FirstMoved(m)] == start.Cards(trap.From)[start.FirstMoved(trap)]
}
