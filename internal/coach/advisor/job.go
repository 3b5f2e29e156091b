package advisor

import (
	"context"
	"sync/atomic"

	"milligan/internal/coach/offloop"
	"milligan/rules"
)

// A Job is a question that the solver is working on, on a goroutine of its own.
// Whoever asked holds the Job, not the other way round, so a late answer to one
// that was stopped reaches nothing. The nil Job is no question.
type Job[T any] job

// State is how a Job stands.
type State[T any] struct {
	Answer   T       // the best so far
	Answered bool    // there is one
	Progress float64 // from 0 to 1
	Done     bool
	Err      error
}

// State returns how the job stood at the Advisor's last Update.
func (j *Job[T]) State() State[T] {
	if j == nil {
		return State[T]{}
	}
	answer, _ := j.state.Answer.(T)
	return State[T]{answer, j.state.Answered, j.state.Progress, j.state.Done, j.state.Err}
}

// Running reports whether an answer is still to come.
func (j *Job[T]) Running() bool { return (*job)(j).running() }

// Stop gives the question up. The job keeps the answer that it has so far.
func (j *Job[T]) Stop() { (*job)(j).stop() }

// job is a Job, whatever its answer. It is not generic, or the page would download a copy of it for each type.
type job struct {
	about   *rules.Game // the game that an answer helps with, if any
	cancel  context.CancelFunc
	arrived atomic.Pointer[State[any]] // not yet handed over
	state   State[any]
	stopped bool
}

// work answers a question. On the way it may report how many positions it has scored, and its best answer so far.
type work func(ctx context.Context, s offloop.Solver, progress func(positions int), soFar func(best any)) (any, error)

// start sets about some work. It wakes the frame loop for each answer, and each
// hundredth of the budget but no more, as that costs a frame.
func (a *Advisor) start(w work, budget int) *job {
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{cancel: cancel}
	report := func(s State[any]) {
		if ctx.Err() == nil {
			j.arrived.Store(&s)
			a.wake()
		}
	}
	var state State[any]
	progress := func(positions int) {
		if share := float64(min(positions*100/budget, 100)) / 100; share > state.Progress {
			state.Progress = share
			report(state)
		}
	}
	go func() {
		defer cancel()
		answer, err := w(ctx, a.solver, progress, func(best any) {
			state.Answer, state.Answered = best, true
			report(state)
		})
		report(State[any]{Answer: answer, Answered: err == nil, Progress: 1, Done: true, Err: err})
	}()
	return j
}

// handOver makes what has arrived the job's state, and reports whether that has an answer.
func (j *job) handOver() (told bool) {
	if !j.running() {
		return false
	}
	if arrived := j.arrived.Swap(nil); arrived != nil {
		j.state, told = *arrived, arrived.Answered
	}
	return told
}

func (j *job) running() bool { return j != nil && !j.stopped && !j.state.Done }

func (j *job) stop() {
	if j != nil {
		j.cancel()
		j.stopped = true
	}
}
