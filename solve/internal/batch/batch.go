// Package batch spreads numbered jobs over the cores.
package batch

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Map returns job(state, i) for each i below count, in order. Each goroutine has
// a State of its own, zero at first, for the buffers that its jobs share.
func Map[State, T any](count int, job func(state *State, i int) T) []T {
	results := make([]T, count)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			state := new(State)
			for {
				i := int(next.Add(1) - 1)
				if i >= count {
					return
				}
				results[i] = job(state, i)
			}
		})
	}
	workers.Wait()
	return results
}
