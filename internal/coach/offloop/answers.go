package offloop

import (
	"context"
	"strconv"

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
	handle(l, Search, search)
	handle(l, Hint, hint)
	handle(l, Analyse, analyse)
	handle(l, Review, review)
	handle(l, Explain, explainLoss)
	handle(l, Catalog, catalog)
	handle(l, Puzzle, getPuzzle)
	handle(l, Judge, judge)
	handle(l, Guide, guide)
	handle(l, Ending, makeEnding)
	handle(l, Defeats, defeats)
}

func search(ctx context.Context, w work, q Query, _ func(Win)) (Win, error) {
	p, err := q.Game.Position()
	if err != nil {
		return Win{}, err
	}
	result := w.Solver.Solve(ctx, p, w.solveOptions(q.Budget))
	return Win{result.Verdict, result.Moves, explain.Purposes(p, result.Moves)}, nil
}

func hint(ctx context.Context, w work, q Query, _ func(advice.Hint)) (advice.Hint, error) {
	if q.Fair {
		return w.FairHint(ctx, q.Game, w.coachOptions(q.Budget))
	}
	return w.Hint(ctx, q.Game, w.coachOptions(q.Budget))
}

func analyse(ctx context.Context, w work, q Query, soFar func(solve.Analysis)) (solve.Analysis, error) {
	return w.Solver.Analyse(ctx, q.Game, q.Earlier, w.solveOptions(q.Budget), soFar), nil
}

func review(ctx context.Context, w work, q Query, soFar func(advice.Review)) (advice.Review, error) {
	return w.Review(ctx, q.Game, w.coachOptions(q.Budget), soFar)
}

func explainLoss(ctx context.Context, w work, q Query, _ func(advice.Loss)) (advice.Loss, error) {
	return w.Explain(ctx, q.Game, w.coachOptions(q.Budget))
}

func catalog(context.Context, work, struct{}, func(advice.Catalog)) (advice.Catalog, error) {
	return puzzles.Catalog(), nil
}

func getPuzzle(_ context.Context, _ work, number int, _ func(advice.Puzzle)) (advice.Puzzle, error) {
	puzzle, _ := puzzles.Get(number)
	return puzzle, nil
}

func judge(ctx context.Context, w work, q JudgeQuery, _ func(advice.Judgement)) (advice.Judgement, error) {
	return w.Judge(ctx, q.Puzzle, q.Moves, w.coachOptions(0))
}

func guide(ctx context.Context, w work, q JudgeQuery, _ func(advice.Hint)) (advice.Hint, error) {
	return w.Guide(ctx, q.Puzzle, q.Moves, w.coachOptions(0))
}

func makeEnding(_ context.Context, _ work, number int, _ func(rules.Position)) (rules.Position, error) {
	if number < 1 || number > advice.LastEnding {
		return rules.Position{}, advice.EndingLinkError{Text: strconv.Itoa(number)}
	}
	return endings.Make(number).Start, nil
}

func defeats(ctx context.Context, w work, games []rules.Game, _ func([]advice.Defeat)) ([]advice.Defeat, error) {
	found := make([]advice.Defeat, len(games))
	for i, game := range games {
		found[i] = w.Defeat(ctx, game)
	}
	return found, ctx.Err()
}
