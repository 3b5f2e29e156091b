package coach

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"milligan/internal/coach/explain"
	"milligan/rules"
	"milligan/solve"
)

// What the easiest remedy is worth.
const (
	remedyStates    = 4_000  // positions in which to find remedies,
	mostWaysForward = 150    // among this many lines
	enoughRemedies  = 12     // how many are found before the easiest is tried
	remedyBudget    = 30_000 // positions in which to prove that one wins
)

// easiestRemedy returns the easiest remedy that is proved to win, and the
// rest of that win. The win in hand seldom comes to the point, so it is the last resort,
// and is returned as the rest if even it has no remedy.
func (j *job) easiestRemedy(need explain.Need, win rules.Game) (remedy, rest []rules.Move) {
	limit := j.spent + remedyBudget
	for batch := range j.remedies(need, win.Start) {
		slices.SortStableFunc(batch, func(a, b []rules.Move) int { return cmp.Compare(need.Effort(a), need.Effort(b)) })
		if remedy, rest = j.firstWinningStart(batch, win); remedy != nil {
			return remedy, rest
		}
		if j.spent > limit {
			break
		}
	}
	if own := need.Remedy(win.Moves); own != nil {
		if remedy, rest = j.firstWinningStart([][]rules.Move{own}, win); remedy != nil {
			return remedy, rest
		}
	}
	return nil, win.Moves
}

// firstWinningStart returns the first of some lines, from where a win starts, after
// which a win is found, and the rest of that.
func (j *job) firstWinningStart(lines [][]rules.Move, win rules.Game) (start, rest []rules.Move) {
	for _, line := range lines {
		if result := j.solveLike(after(win.Start, line...), win, trialBudget); result.Verdict == solve.Winnable {
			return line, result.Moves
		}
	}
	return nil, nil
}

// remedies yields the nearest lines that would meet a need from p, which
// may win or lose, a few at a time.
func (j *job) remedies(need explain.Need, p rules.Position) iter.Seq[[][]rules.Move] {
	return func(yield func([][]rules.Move) bool) {
		var batch [][]rules.Move
		seen, looked := map[string]bool{}, 0
		for line := range solve.WaysForward(j.ctx, p, j.options(remedyStates)) {
			if remedy := need.Remedy(line); remedy != nil && !seen[fmt.Sprint(remedy)] {
				seen[fmt.Sprint(remedy)], batch = true, append(batch, remedy)
			}
			if len(batch) == enoughRemedies {
				if !yield(batch) {
					return
				}
				batch = nil
			}
			if looked++; looked == mostWaysForward {
				break
			}
		}
		yield(batch)
	}
}
