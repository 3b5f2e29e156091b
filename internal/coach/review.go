package coach

import (
	"context"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/explain"
	"milligan/rules"
	"milligan/solve"
)

// firstLook is how many positions settle most games' verdicts.
const firstLook = 60_000

// Review goes over a game. If sofar is not nil, it is called with the chances
// alone as soon as they are known, and then whenever a verdict changes.
// Options.Positions is the budget of the whole analysis.
//
// It is an error if the game is not valid or ctx is cancelled. The review is
// then the best so far.
func (c *Coach) Review(ctx context.Context, game rules.Game, o Options, sofar func(advice.Review)) (advice.Review, error) {
	if err := check(game); err != nil {
		return advice.Review{}, err
	}
	r := reviewer{job: c.newJob(ctx, o), game: game, path: game.Positions()}
	for _, p := range r.path {
		if err := ctx.Err(); err != nil {
			return advice.Review{}, err
		}
		r.chances = append(r.chances, r.chance(p))
	}
	analysis := r.findVerdicts(sofar)
	if err := ctx.Err(); err != nil {
		return r.sketch(analysis), err
	}
	review := r.finish(analysis)
	review.Done = ctx.Err() == nil
	return review, ctx.Err()
}

// A reviewer is the work on one review.
type reviewer struct {
	*job
	game       rules.Game
	path       []rules.Position
	chances    []float64
	slipsSoFar []advice.Moment // for the answers so far
}

func (r *reviewer) chance(p rules.Position) float64 {
	r.report(0)
	return r.Solver.Chance(solve.ViewOf(p))
}

// from returns the rest of the game, from one of its moves.
func (r *reviewer) from(index int) rules.Game {
	return rules.Game{Start: r.path[index], Moves: r.game.Moves[index:]}
}

// findVerdicts analyses the game, and reports to sofar if that is not nil. A turning
// point that is hard to prove must not keep the player from their slips, so those
// are reported after a first look.
func (r *reviewer) findVerdicts(sofar func(advice.Review)) solve.Analysis {
	var improved func(solve.Analysis)
	if sofar != nil {
		improved = func(a solve.Analysis) { sofar(r.sketch(a)) }
		improved(solve.Analysis{Verdicts: make([]solve.Verdict, len(r.path))})
	}
	first := r.analyse(r.game, solve.Analysis{}, firstLook, improved)
	if !slices.Contains(first.Verdicts, solve.Unknown) || r.budget <= firstLook || r.ctx.Err() != nil {
		return first
	}
	if sofar != nil {
		r.slipsSoFar, _ = r.falls(first)
		improved(first)
	}
	whole := r.analyse(r.game, first, r.budget-first.Positions, improved)
	whole.Positions += first.Positions
	return whole
}

// sketch makes a review of an analysis, with no further search. It blames nothing
// on the player that needs a closer look.
func (r *reviewer) sketch(a solve.Analysis) advice.Review {
	review := advice.Review{Verdicts: a.Verdicts, Chances: slices.Clone(r.chances), Positions: a.Positions}
	for i, p := range r.path {
		if len(p.Stock) == 0 && a.Verdicts[i] == solve.Lost {
			review.Chances[i] = 0 // With nothing hidden, a proof is there for any player to find.
		}
	}
	index, proved := a.TurningPoint()
	review.Moments = slices.DeleteFunc(slices.Clone(r.slipsSoFar), func(slip advice.Moment) bool {
		return slip.Index == index || a.Verdicts[slip.Index] == solve.Lost
	})
	if index >= 0 {
		turn, at := advice.Moment{Index: index, Kind: advice.Unproved}, len(review.Moments)
		if proved && r.path[index].ReserveOpen() {
			turn.Kind, at = advice.Mistake, 0
		}
		_, turn.Better = explain.Compare(r.from(index), a.Line, turn.Kind == advice.Mistake)
		review.Moments = slices.Insert(review.Moments, at, turn)
	}
	return review
}

// inOrder puts the turning point among the slips. It leads if it is the player's own
// mistake and has a reason. Otherwise it follows those slips that have one, or all if it only points to one.
func inOrder(turn advice.Moment, slips []advice.Moment) []advice.Moment {
	at := 0
	for at < len(slips) && (slips[at].ShowsCost() || turn.LaterSlip > 0) && (turn.Kind != advice.Mistake || !turn.ShowsCost()) {
		at++
	}
	return slices.Insert(slips, at, turn)
}

// finish makes the whole review of a finished analysis.
func (r *reviewer) finish(a solve.Analysis) advice.Review {
	review := r.sketch(a)
	choices, badLuck := r.falls(a)
	if index, _ := a.TurningPoint(); index >= 0 {
		choices = inOrder(r.turningPoint(a, choices), choices)
	}
	review.Moments = slices.Concat(choices, r.onlyMoves(a), badLuck)
	if end := len(r.game.Moves); a.Verdicts[end] == solve.Winnable && r.path[end].DealsLeft() == 0 && len(a.Line) > 0 {
		review.WayOn = r.wayOn(end, a.Line)
	}
	return review
}

// wayOn shows the easiest way in which a win goes on from where the player stopped.
func (r *reviewer) wayOn(index int, win []rules.Move) advice.Moment {
	p, way := r.path[index], advice.Moment{Index: index}
	remedy, rest := r.easiestRemedy(explain.Progress(p), rules.Game{Start: p, Moves: win})
	way.Better, way.Technique = explain.WayOn(p, remedy, rest)
	way.Better.Reasons = explain.Purposes(p, way.Better.Moves)
	return way
}
