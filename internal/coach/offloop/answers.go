package offloop

import (
	"strconv"

	"milligan/internal/coach"
	"milligan/internal/coach/advice"
	"milligan/internal/coach/endings"
	"milligan/internal/coach/explain"
	"milligan/internal/coach/puzzles"
	"milligan/rules"
	"milligan/solve"
)

// answerAll gives each question its answer. The page never calls it, and so its
// first download has none of the search.
func (l *local) answerAll() {
	handle(l, Search, func(w work, q Query) (Win, error) {
		p, err := q.Game.Position()
		if err != nil {
			return Win{}, err
		}
		result := w.Solver.Solve(w.ctx, p, solve.Options{Positions: q.Budget, Progress: w.progress})
		return Win{result.Verdict, result.Moves, explain.Purposes(p, result.Moves)}, nil
	})
	handle(l, Hint, func(w work, q Query) (advice.Hint, error) {
		return w.Hint(w.ctx, q.Game, coach.Options{Positions: q.Budget, Fair: q.Fair, Progress: w.progress})
	})
	handle(l, Analyse, func(w work, q Query) (solve.Analysis, error) {
		return w.Solver.Analyse(w.ctx, q.Game, q.Earlier, solve.Options{Positions: q.Budget, Progress: w.progress}, soFar[solve.Analysis](w)), nil
	})
	handle(l, Review, func(w work, q Query) (advice.Review, error) {
		return w.Review(w.ctx, q.Game, coach.Options{Positions: q.Budget, Progress: w.progress}, soFar[advice.Review](w))
	})
	handle(l, Explain, func(w work, p rules.Position) (advice.Loss, error) {
		return w.Explain(w.ctx, p, coach.Options{Progress: w.progress}), nil
	})
	handle(l, Catalog, func(work, struct{}) (advice.Catalog, error) { return puzzles.Catalog(), nil })
	handle(l, Puzzle, func(_ work, number int) (advice.Puzzle, error) {
		puzzle, _ := puzzles.Get(number)
		return puzzle, nil
	})
	handle(l, Judge, func(w work, q JudgeQuery) (advice.Judgement, error) {
		return w.Judge(w.ctx, q.Puzzle, q.Moves, coach.Options{Progress: w.progress})
	})
	handle(l, Guide, func(w work, q JudgeQuery) (advice.Hint, error) {
		return w.Guide(w.ctx, q.Puzzle, q.Moves, coach.Options{Progress: w.progress})
	})
	handle(l, Ending, func(_ work, number int) (rules.Position, error) {
		if number < 1 || number > advice.LastEnding {
			return rules.Position{}, advice.EndingLinkError{Text: strconv.Itoa(number)}
		}
		return endings.Make(number).Start, nil
	})
	handle(l, Defeats, func(w work, games []rules.Game) (found []advice.Defeat, _ error) {
		for _, game := range games {
			found = append(found, w.Defeat(w.ctx, game, coach.Options{Progress: w.progress}))
		}
		return found, nil
	})
}
