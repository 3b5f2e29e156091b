//go:build !js

// Package drive plays the built game from outside, through real input: in
// Chromium, Firefox or WebKit, or in a window on a private X display.
//
// It sees only what the game publishes as its view, and waits on that, never
// on a delay. Any failure ends the test that it works for.
package drive

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"runtime/debug"
	"testing"
	"time"
)

// patience bounds every wait. It is generous because software graphics on a
// busy machine draw about one frame a second.
const patience = 90 * time.Second

// fail ends the test. The stack names each call on the way, as many of a test's steps are
// made by functions that have no T to mark as helpers.
func fail(t testing.TB, format string, args ...any) {
	t.Fatalf("%s\n%s", fmt.Sprintf(format, args...), debug.Stack())
}

// Check ends the test if err is not nil.
func Check(t testing.TB, err error) {
	if err != nil {
		fail(t, "%v", err)
	}
}

// Until waits for done to report true.
func Until(t testing.TB, what string, done func() bool) {
	if !poll(done) {
		fail(t, "gave up waiting for %s", what)
	}
}

func poll(done func() bool) bool {
	for start := time.Now(); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > patience {
			return false
		}
	}
	return true
}

// ServeDir serves a built site on loopback until t ends, and returns its address.
func ServeDir(t testing.TB, dir string) string {
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	t.Cleanup(server.Close)
	return server.URL + "/"
}

// Find returns the path of the first of the programs that is installed, or "".
func Find(names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}
