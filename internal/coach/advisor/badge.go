package advisor

import (
	"context"
	"time"

	"milligan/internal/coach/offloop"
	"milligan/solve"
)

// badge is the answer to "Can I still win?" for the position on the table.
type badge struct {
	on        bool
	job       *Job[solve.Analysis]
	known     solve.Analysis // of an earlier state of the game, to go on from
	verdict   solve.Verdict
	concluded bool // there is no more to find
}

// ShowBadge says whether every position is to get a verdict.
func (a *Advisor) ShowBadge(on bool) {
	a.badge.on = on
	if !on {
		a.badge.stop()
	}
}

// Badge returns whether the position can be won, and whether that is still being worked out.
func (a *Advisor) Badge() (verdict solve.Verdict, pending bool) {
	return a.badge.verdict, a.wantsVerdict() && a.badge.job.State().Err == nil
}

func (a *Advisor) wantsVerdict() bool { return a.badge.on && !a.badge.concluded && !a.position.Won() }

// updateBadge takes in the badge's answer, or starts its search once the player is waiting for no other.
func (a *Advisor) updateBadge() {
	b := &a.badge
	b.job.handOver()
	if state := b.job.State(); state.Done {
		b.conclude(lastVerdict(state.Answer))
	}
	if a.wantsVerdict() && a.warm && b.job == nil && len(a.asked) == 0 {
		b.job = start(a.wake, retrying(a.analysis(), a.retryAfter))
	}
}

// analysis returns work that goes on from what the badge knows, and stops as soon as the last position has a verdict.
func (a *Advisor) analysis() work[solve.Analysis] {
	analyse := asking(a, offloop.Analyse, offloop.Query{Game: a.game, Earlier: a.badge.known, Budget: budget}, budget)
	return func(ctx context.Context, report func(State[solve.Analysis])) (solve.Analysis, error) {
		searching, stop := context.WithCancel(ctx)
		defer stop()
		var best solve.Analysis
		last, err := analyse(searching, func(soFar State[solve.Analysis]) {
			best = soFar.Answer
			report(soFar)
			if lastVerdict(best) != solve.Unknown {
				stop()
			}
		})
		if lastVerdict(best) != solve.Unknown {
			return best, nil
		}
		return last, err
	}
}

func lastVerdict(a solve.Analysis) solve.Verdict {
	if len(a.Verdicts) == 0 {
		return solve.Unknown
	}
	return a.Verdicts[len(a.Verdicts)-1]
}

func (b *badge) conclude(verdict solve.Verdict) {
	b.stop()
	b.verdict, b.concluded = verdict, true
}

func (b *badge) forgetPosition() {
	b.stop()
	b.verdict, b.concluded = solve.Unknown, false
}

func (b *badge) stop() {
	if found := b.job.State().Answer; len(found.Verdicts) > 0 {
		b.known = found
	}
	b.job.Stop()
	b.job = nil
}

// retrying returns work that reports a failure and tries again, less and less
// often: the network that a page fetches its solver from may come back.
func retrying[T any](w work[T], pause time.Duration) work[T] {
	return func(ctx context.Context, report func(State[T])) (T, error) {
		for ; ; pause = min(2*pause, time.Minute) {
			answer, err := w(ctx, report)
			if err == nil {
				return answer, nil
			}
			report(State[T]{Err: err})
			select {
			case <-ctx.Done():
				return answer, ctx.Err()
			case <-time.After(pause):
			}
		}
	}
}
