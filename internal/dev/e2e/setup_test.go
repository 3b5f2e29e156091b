//go:build !js

package e2e

import (
	"os"
	"runtime"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"milligan/internal/dev/drive"
	"milligan/internal/dev/project"
	"milligan/internal/dev/site"
)

// Screens are small, still and at scale 1 where that is not the point, as every pixel
// is drawn in software.
var (
	laptop = drive.Screen{Width: 720, Height: 520, Still: true}
	phone  = drive.Screen{Width: 390, Height: 844, Touch: true, Still: true}
)

func animated(screen drive.Screen) drive.Screen {
	screen.Still = false
	return screen
}

// once makes a slow fixture for the first test that asks, and keeps it.
func once[V any](build func(root string) (V, error)) func(testing.TB) V {
	get := sync.OnceValues(func() (value V, err error) {
		root, err := project.Root()
		if err != nil {
			return value, err
		}
		return build(root)
	})
	return func(t testing.TB) V {
		t.Helper()
		value, err := get()
		drive.Check(t, err)
		return value
	}
}

const version = "v0.0.1-test"

var sourceRoot = once(func(root string) (string, error) { return root, nil })

// builtSite returns the site that "make web" writes.
var builtSite = once(func(root string) (site.Files, error) { return site.Build(root, version, site.Options{}) })

// need skips the test, or in CI fails it, if a program was not found.
func need(t testing.TB, name, path string) {
	t.Helper()
	switch {
	case testing.Short():
		t.Skip("end-to-end tests are not short")
	case path != "":
	case os.Getenv("CI") != "":
		t.Fatalf("%s is not installed", name)
	default:
		t.Skipf("%s is not installed; see \"make deps\"", name)
	}
}

func chromium(t testing.TB, options ...chromedp.ExecAllocatorOption) *drive.Chromium {
	t.Helper()
	need(t, "Chromium", drive.FindChromium())
	return drive.StartChromium(t, options...)
}

func display(t testing.TB) *drive.Display {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("needs Linux, for its X display")
	}
	for _, name := range []string{"Xvfb", "openbox", "xdotool"} {
		need(t, name, drive.Find(name))
	}
	return drive.StartDisplay(t)
}

// newTab returns an empty tab in a new browser, and a server with the site.
// An uncaught exception in the tab fails the test.
func newTab(t testing.TB, screen drive.Screen, options ...chromedp.ExecAllocatorOption) (*drive.Tab, *server) {
	t.Helper()
	tab := chromium(t, options...).NewTab(screen)
	t.Cleanup(func() {
		for _, message := range tab.Console() {
			if message.IsException() {
				t.Errorf("the page threw: %v", message)
			} else if t.Failed() {
				t.Logf("console: %v", message)
			}
		}
	})
	return tab, serve(t)
}

// open shows a link in a new browser, and waits for the table to settle.
func open(t testing.TB, screen drive.Screen, link string) *drive.Tab {
	t.Helper()
	tab, s := newTab(t, screen)
	tab.Open(s.url + link)
	return tab
}
