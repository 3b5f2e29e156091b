package play

import (
	"context"
	"sync/atomic"
)

// A task is work on a goroutine of its own. The Session holds the task, not the
// other way round, so the outcome of one that it has dropped reaches nothing.
// The nil task is no work.
type task[T any] struct {
	cancel  context.CancelFunc
	outcome atomic.Pointer[T]
}

func startTask[T any](wake func(), work func(context.Context) T) *task[T] {
	ctx, cancel := context.WithCancel(context.Background())
	t := &task[T]{cancel: cancel}
	go func() {
		defer cancel()
		if outcome := work(ctx); ctx.Err() == nil {
			t.outcome.Store(&outcome)
			wake()
		}
	}()
	return t
}

// finished returns the outcome, or nil while there is none.
func (t *task[T]) finished() *T {
	if t == nil {
		return nil
	}
	return t.outcome.Load()
}

func (t *task[T]) stop() {
	if t != nil {
		t.cancel()
	}
}
