package coach

import (
	"cmp"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/obvious"
	"milligan/internal/count"
	"milligan/rules"
	"milligan/solve"
)

const (
	mostOnlyMoves  = 3
	rivalBudget    = 3_000  // positions in which to prove that another move loses
	onlyMoveBudget = 60_000 // and for all those of a game
)

// onlyMoves returns where the player found the only way forward that wins, the hardest first.
func (r *reviewer) onlyMoves(a solve.Analysis) (found []advice.Moment) {
	limit := r.spent + onlyMoveBudget
	won := count.Where(a.Verdicts[1:], func(v solve.Verdict) bool { return v == solve.Winnable }) // They come first.
	win := slices.Concat(r.game.Moves[:won], a.Line)
	for i, p := range r.path[:won] {
		if r.spent > limit || r.ctx.Err() != nil {
			break
		}
		if rivals := rivalsOf(p, win[i]); len(rivals) > 0 && r.allLose(p, rivals, win[i:]) {
			found = append(found, advice.Moment{Index: i, Kind: advice.OnlyMove, Losing: rivals})
		}
	}
	slices.SortStableFunc(found, func(a, b advice.Moment) int { return cmp.Compare(len(b.Losing), len(a.Losing)) })
	return found[:min(len(found), mostOnlyMoves)]
}

// rivalsOf returns the other ways forward from an ending, if the played move was
// one and there was a real choice. A card that can build has no need to be waived,
// and its bases are all alike, so those moves count as one.
func rivalsOf(p rules.Position, played rules.Move) []rules.Move {
	if _, safe := solve.SafeMove(p); safe || len(p.Stock) > 0 || !p.Irreversible(played) {
		return nil
	}
	ways := []rules.Move{played}
	for _, m := range slices.Concat(obvious.Moves(p), p.Legal()) {
		alike := func(way rules.Move) bool {
			return way.From == m.From && (way.To == rules.Foundation) == (m.To == rules.Foundation)
		}
		if p.Irreversible(m) && !slices.ContainsFunc(ways, alike) {
			ways = append(ways, m)
		}
	}
	// An obvious move is no find if all that it passes over is a waive.
	if rivals := ways[1:]; len(rivals) > 0 && (played.To == rules.Reserve || rivals[0].To != rules.Reserve) {
		return rivals
	}
	return nil
}

// allLose reports whether each of some moves is proved to lose. The win saves
// searching after most of those that do not.
func (j *job) allLose(p rules.Position, moves, win []rules.Move) bool {
	return !slices.ContainsFunc(moves, func(m rules.Move) bool {
		return j.solveLike(after(p, m), rules.Game{Start: p, Moves: win}, rivalBudget).Verdict != solve.Lost
	})
}
