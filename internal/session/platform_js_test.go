package session

import (
	"syscall/js"
	"testing"
	"time"
)

// newPlatform needs a browser, in which the end-to-end tests run this package's.
func newPlatform(t testing.TB) func() *store.Store {
	if !js.Global().Get("milliganHost").Truthy() {
		t.Skip("this is not a page")
	}
	if _, err := store.Await(js.Global().Call("eraseSave")); err != nil {
		t.Fatal(err)
	}
	return func() *store.Store { return store.Open("", func() {}) }
}

// fineClock is finer than Go's, which on a page counts whole milliseconds.
func fineClock() time.Duration {
	return time.Duration(js.Global().Get("performance").Call("now").Float() * float64(time.Millisecond))
}
