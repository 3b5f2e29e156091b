package offloop

import "context"

// ask puts a question, and gives its answers their type. The callbacks may be nil.
func ask[Q, A any](ctx context.Context, q Question[Q, A], s Solver, query Q, progress func(int), soFar func(A)) (A, error) {
	if progress == nil {
		progress = func(int) {}
	}
	got, err := q.About(query).Ask(ctx, s, progress, func(best any) {
		if soFar != nil {
			soFar(best.(A))
		}
	})
	answer, _ := got.(A)
	return answer, err
}
