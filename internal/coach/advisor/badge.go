package advisor

import (
	"time"

	"milligan/internal/coach/offloop"
	"milligan/solve"
)

// badge is the answer to "Can I still win?" for the position on the table.
type badge struct {
	on        bool
	job       *job
	known     solve.Analysis // of an earlier state of the game, to go on from
	verdict   solve.Verdict
	pause     time.Duration // before the next search, as the last has failed
	retryAt   time.Time     // when that pause ends
	concluded bool          // there is no more to find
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
	return a.badge.verdict, a.wantsVerdict() && a.badge.pause == 0
}

func (a *Advisor) wantsVerdict() bool { return a.badge.on && !a.badge.concluded && !a.position.Won() }

// updateBadge takes in the badge's answer, or starts its search once the player is waiting for no other.
func (a *Advisor) updateBadge() {
	b := &a.badge
	b.job.handOver()
	switch state := b.state(); {
	case state.Err != nil: // the network that a page fetches its solver from may come back
		b.stop()
		b.pause = min(max(2*b.pause, a.retryAfter), time.Minute)
		b.retryAt = time.Now().Add(b.pause)
		time.AfterFunc(b.pause, a.wake)
	case state.Done, lastVerdict(state.Answer) != solve.Unknown:
		b.conclude(lastVerdict(state.Answer))
	}
	if a.wantsVerdict() && a.warm && b.job == nil && len(a.asked) == 0 && (b.pause == 0 || !time.Now().Before(b.retryAt)) {
		analyse := offloop.Analyse.About(offloop.Query{Game: a.game, Earlier: b.known, Budget: budget})
		b.job = a.start(analyse.Ask, budget)
	}
}

func (b *badge) state() State[solve.Analysis] { return (*Job[solve.Analysis])(b.job).State() }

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
	b.verdict, b.concluded, b.pause = solve.Unknown, false, 0
}

func (b *badge) stop() {
	if found := b.state().Answer; len(found.Verdicts) > 0 {
		b.known = found
	}
	b.job.stop()
	b.job = nil
}
