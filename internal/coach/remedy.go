package coach

import (
	"cmp"
	"slices"

	"milligan/internal/coach/explain"
	"milligan/rules"
	"milligan/solve"
)

// What the easiest remedy is worth.
const (
	remedyStates    = 4_000 // positions in which to find remedies,
	mostWaysForward = 150   // among this many lines
	mostRemedies    = 24    // how many of the easiest are tried
)

// easiestRemedy returns the easiest remedy that is proved to win, and the
// rest of that win. The win in hand seldom comes to the point, so it is the last resort,
// and is returned as the rest if even it has no remedy.
func (j *job) easiestRemedy(need explain.Need, win rules.Game) (remedy, rest []rules.Move) {
	remedies := j.remedies(need, win.Start)
	byEffort := func(a, b []rules.Move) int { return cmp.Compare(need.Effort(a), need.Effort(b)) }
	slices.SortStableFunc(remedies, byEffort)
	remedies = remedies[:min(len(remedies), mostRemedies)]
	for i, remedy := range remedies { // This is too slow to do for all.
		remedies[i] = need.WithoutDetours(remedy)
	}
	slices.SortStableFunc(remedies, byEffort)
	return j.firstWinningStart(append(remedies, need.WithoutDetours(need.Remedy(win.Moves))), win)
}

// firstWinningStart returns the first of some lines, from where a win starts, after
// which a win is found, and the rest of that. With none, the rest is the win given.
func (j *job) firstWinningStart(lines [][]rules.Move, win rules.Game) (start, rest []rules.Move) {
	for _, line := range lines {
		if result := j.solveLike(after(win.Start, line...), win, trialBudget); result.Verdict == solve.Winnable {
			return line, result.Moves
		}
	}
	return nil, win.Moves
}

// remedies returns the nearest lines that would meet a need from p, which may win or lose.
func (j *job) remedies(need explain.Need, p rules.Position) (found [][]rules.Move) {
	looked := 0
	for line := range solve.WaysForward(j.ctx, p, j.options(remedyStates)) {
		remedy := need.Remedy(line)
		if remedy != nil && !hasLine(found, remedy) {
			found = append(found, remedy)
		}
		if looked++; looked == mostWaysForward {
			break
		}
	}
	return found
}
