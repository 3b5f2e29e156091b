//go:build !js

// Package drive plays the built game from outside, through real input: in
// Chromium, Firefox or WebKit, or in a window on a private X display.
//
// It sees only what the game publishes as its view, and waits on that, never
// on a delay. Any failure ends the test or command that it works for.
package drive

import (
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"time"
)

// patience bounds every wait. It is generous because software graphics on a
// busy machine draw about one frame a second.
const patience = 90 * time.Second

// T is the part of testing.TB that the driver needs.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
	TempDir() string
}

// Main runs a command's work with a T of its own, and cleans up after it.
func Main(work func(T)) {
	c := &command{}
	defer c.cleanUp()
	work(c)
}

type command struct{ cleanups []func() }

func (c *command) Helper()          {}
func (c *command) Cleanup(f func()) { c.cleanups = append(c.cleanups, f) }

func (c *command) Fatalf(format string, args ...any) {
	c.cleanUp()
	log.Fatalf(format, args...)
}

func (c *command) TempDir() string {
	dir, err := os.MkdirTemp("", "milligan-")
	Check(c, err)
	c.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}

func (c *command) cleanUp() {
	cleanups := c.cleanups
	c.cleanups = nil
	for _, f := range slices.Backward(cleanups) {
		f()
	}
}

// Check ends the test or command if err is not nil.
func Check(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// Until waits for done to report true.
func Until(t T, what string, done func() bool) {
	t.Helper()
	if !poll(done) {
		t.Fatalf("gave up waiting for %s", what)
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
func ServeDir(t T, dir string) string {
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
