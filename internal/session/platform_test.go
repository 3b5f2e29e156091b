//go:build !js

package session

import (
	"testing"
	"time"

	"milligan/internal/record/store"
)

// newPlatform returns the way to open an empty save in the platform's own database, time after time.
func newPlatform(t testing.TB) func() *store.Store {
	dir := t.TempDir()
	return func() *store.Store { return store.Open(dir, func() {}) }
}

var started = time.Now()

func fineClock() time.Duration { return time.Since(started) }
