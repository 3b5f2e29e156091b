package coach

import (
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/explain"
	"milligan/rules"
	"milligan/solve"
)

// turningPoint explains the move that left the last position known to be winnable.
func (r *reviewer) turningPoint(a solve.Analysis, slips []advice.Moment) advice.Moment {
	index, proved := a.TurningPoint()
	p, played, win := r.path[index], r.game.Moves[index], a.Line
	turn := advice.Moment{Index: index, Kind: advice.Unproved, LostBy: max(slices.Index(a.Verdicts, solve.Lost), 0)}
	inSight := len(p.Stock) == 0
	if inSight {
		turn.Loss, turn.Better = r.refute(r.from(index), win)
	} else {
		slip, isSlip := r.slip(index, r.expectedChance(p, played))
		mended := slip.Better.Moves
		if slip.ShowsCost() { // Otherwise a win might take the first move back.
			mended = mended[:slip.Better.Payoff]
		}
		win = r.clearestWin(r.from(index), win, slices.Insert(r.alternatives(p, r.usualPlan(p), trim(p, win)), 0, mended))
		inSight = isSlip && slices.Equal(mended, win[:min(len(win), len(mended))]) || r.couldHaveKnown(p, played, win)
		turn.Loss, turn.Better = explain.Compare(r.from(index), win, inSight || isSlip)
		lostWithStock := turn.LostBy > 0 && len(r.path[turn.LostBy-1].Stock) > 0
		turn.Excused = lostWithStock && !inSight && !isSlip && !hasPlainGain(turn)
	}
	if proved && inSight {
		turn.Kind = advice.Mistake
	} else if proved {
		turn.Kind = advice.Luck
	}
	if turn.Excused {
		return r.excuse(turn, slips)
	}
	turn.Better.Reasons, turn.Technique = explain.Purposes(p, turn.Better.Moves), turn.Loss.Technique
	return turn
}

// excuse puts the blame for a turning point on the first of the game's slips that comes
// after it or, with none, on the stock. It then says why the ending was lost, if the game got that far.
func (r *reviewer) excuse(turn advice.Moment, slips []advice.Moment) advice.Moment {
	if later := slices.IndexFunc(slips, func(m advice.Moment) bool { return m.Index > turn.Index }); later >= 0 {
		turn.Loss, turn.Better, turn.LaterSlip = advice.Loss{}, advice.Line{Moves: turn.Better.Moves}, slips[later].Index
		return turn
	}
	toEnding := max(slices.IndexFunc(r.path[turn.Index+1:], rules.Position.ReserveOpen), 0)
	ending := r.path[turn.Index+1+toEnding]
	obstacles, _ := r.Solver.FindObstacles(r.ctx, ending, r.options(causeBudget)) // With a stock, or with no proof, there are none.
	turn.Loss = explain.LossAsDealt(r.path[turn.Index], ending, obstacles, toEnding)
	turn.Better = explain.Excuse(r.from(turn.Index), turn.LostBy-turn.Index, turn.Better.Moves)
	return turn
}

// clearestWin returns a win with the first of some starts that has one, or else the win
// given. Those that show what the played move cost are tried first.
func (r *reviewer) clearestWin(played rules.Game, win []rules.Move, starts [][]rules.Move) []rules.Move {
	starts = slices.DeleteFunc(starts, func(start []rules.Move) bool { return len(start) == 0 || start[0] == played.Moves[0] })
	told := func(start []rules.Move) int {
		loss, _ := explain.Compare(played, start, false)
		return min(len(loss.Parts), 1)
	}
	slices.SortStableFunc(starts, func(a, b []rules.Move) int { return told(b) - told(a) })
	return slices.Concat(r.firstWinningStart(starts, rules.Game{Start: played.Start, Moves: win}))
}
