// Package advisor puts questions to the solver for the frame loop, which never
// waits for one. A question returns a [Job], whose answer is handed over by a later
// [Advisor.Update]. That is the one place where the player gets help, so it is also
// the one place that reports it.
//
// The advisor also studies the game on the table unasked: whether it is stuck
// and, for the badge, whether it can still be won.
package advisor

import (
	"context"
	"slices"
	"time"

	"milligan/internal/coach/offloop"
	"milligan/rules"
	"milligan/solve"
)

// An Advisor belongs to the frame loop's goroutine.
type Advisor struct {
	solver     offloop.Solver
	wake       func()
	retryAfter time.Duration // the badge's wait for a solver that could not run
	warm       bool          // the solver may be started unasked
	asked      []*job        // what the player is waiting for

	game      rules.Game
	position  rules.Position
	stuckTest *job
	badge     badge
}

// New returns an Advisor that calls wake, from any goroutine, when Update has something to hand over.
func New(solver offloop.Solver, wake func()) *Advisor {
	return &Advisor{solver: solver, wake: wake, retryAfter: 10 * time.Second}
}

// Warm lets the solver load. Call it once the first frame is drawn.
func (a *Advisor) Warm() {
	a.warm = true
	a.solver.Warm()
}

// Close stops every search.
func (a *Advisor) Close() {
	for _, j := range append(a.asked, a.badge.job, a.stuckTest) {
		j.stop()
	}
}

// Follow turns to the game on the table, which has reached that position.
func (a *Advisor) Follow(game rules.Game, position rules.Position) {
	a.badge.forgetPosition()
	a.stuckTest.stop()
	a.game, a.position, a.stuckTest = game, position, nil
	if couldBeStuck(position) {
		a.stuckTest = a.start(func(ctx context.Context, s offloop.Solver, _ func(int), _ func(any)) (any, error) {
			return s.Stuck(ctx, position), nil
		}, budget)
	}
}

func couldBeStuck(p rules.Position) bool {
	goesHome := func(m rules.Move) bool { return m.To == rules.Foundation }
	return p.DealsLeft() == 0 && !p.Won() && !slices.ContainsFunc(p.Legal(), goesHome)
}

// Stuck reports whether it is proved that no more cards can go home.
func (a *Advisor) Stuck() bool { return (*Job[bool])(a.stuckTest).State().Answer }

// TestingStuck reports whether Stuck is still being worked out.
func (a *Advisor) TestingStuck() bool { return a.stuckTest.running() }

// Update hands over the answers that have come, and returns the games that the
// player has been helped with: whatever tells them more than the cards do is help.
func (a *Advisor) Update() (helped []rules.Game) {
	for _, j := range a.asked {
		if told := j.handOver(); told && j.about != nil {
			helped = append(helped, *j.about)
		}
	}
	a.asked = slices.DeleteFunc(a.asked, func(j *job) bool { return !j.running() })

	a.stuckTest.handOver()
	if a.Stuck() {
		a.badge.conclude(solve.Lost)
	}
	a.updateBadge()
	// A verdict on a deal that nobody has moved in is no more than Winnable deals give.
	if a.badge.on && len(a.game.Moves) > 0 && !a.position.Won() {
		helped = append(helped, a.game)
	}
	return helped
}
