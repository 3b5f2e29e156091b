//go:build !js

package e2e

import (
	"strings"
	"testing"

	"milligan/internal/dev/drive"
)

const offlineReady = `milliganHost.status.offline === "ready"`

// strictestPolicy is the one that docs/hosting.md gives.
const strictestPolicy = "default-src 'self'; style-src 'unsafe-inline'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src 'self' blob:"

func TestPlaysOfflineAfterOneVisit(t *testing.T) {
	tab, s := newTab(t, phone)
	s.setQuirk(func(_ string, a *answer) { a.header.Set("Content-Security-Policy", strictestPolicy) })
	tab.Open(s.url + "#deal=617")
	tab.WaitFor(offlineReady)
	s.stop()

	wantGame(t, tab.Reload(), game(t, "617"))
	// The browser tells of the policy when it refuses a picture, even one that needs no network.
	const policy = `new Promise((resolve) => {
		addEventListener("securitypolicyviolation", (event) => resolve(event.originalPolicy));
		Object.assign(new Image(), {onload: () => resolve("none"), src: "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"});
	})`
	if got := drive.Eval[string](tab, policy); got != strictestPolicy {
		t.Errorf("the offline copy's security policy is %q", got)
	}
	tab.Run(`navigator.storage.persist = async () => (window.askedToPersist = true)`)
	tab.Press("menu", "today-list", "daily")
	tab.Fill("name", "ねこ")
	tab.Press("today")
	v := tab.Wait("the daily", func(v drive.View) bool { return v.Dialog == "" && v.Deal != "617" })
	if v.Player != "ねこ" {
		t.Errorf("the player is %q", v.Player)
	}
	tab.WaitFor("window.askedToPersist") // now that there is a player to keep
	tab.Play(drive.ByPointer, askHint(t, &tab.Player))
}

// Another site on the same origin may clear out the caches that it does not know.
func TestADeletedOfflineCopyIsNoticedAndMadeAgain(t *testing.T) {
	tab, s := newTab(t, laptop)
	tab.Open(s.url + "#deal=617")
	tab.WaitFor(offlineReady)
	s.setQuirk(only("NOTICES", missing))
	tab.Run(`for (const name of await caches.keys()) await caches.delete(name)`)
	tab.WaitFor(`dispatchEvent(new Event("focus")) && !(` + offlineReady + `)`)

	s.setQuirk(nil)
	tab.WaitFor(`dispatchEvent(new Event("focus")) && ` + offlineReady)
	s.stop()
	wantGame(t, tab.Reload(), game(t, "617"))
	askHint(t, &tab.Player)
}

// hurry makes the page's waits of five seconds and more twenty times shorter.
const hurry = `const wait = setTimeout;
window.setTimeout = (f, ms, ...rest) => wait(f, ms >= 5000 ? ms / 20 : ms, ...rest)`

func TestTheOfflineCopyIsTriedUntilItIsMade(t *testing.T) {
	tab, s := newTab(t, laptop)
	tab.Prepare(hurry)
	// The browser is told to keep what it got while the solver was half uploaded.
	s.setQuirk(only("worker.", func(a *answer) {
		a.header.Set("Cache-Control", "max-age=3600")
		a.body = a.body[:len(a.body)/2]
	}))
	tab.Open(s.url + "#deal=617")
	drive.Until(t, "a second try", func() bool { return s.count("NOTICES.txt") > 1 })
	if drive.Eval[bool](tab, offlineReady) {
		t.Fatal("it claims to be ready with half a solver")
	}

	s.setQuirk(nil)
	tab.Run(`dispatchEvent(new Event("online"))`)
	tab.WaitFor(offlineReady)
	s.stop()
	tab.Reload()
	askHint(t, &tab.Player)
}

func TestAStoredErrorDoesNotOutliveTheUpload(t *testing.T) {
	tab, s := newTab(t, laptop)
	s.setQuirk(only("game.", func(a *answer) {
		missing(a)
		a.header.Set("Cache-Control", "max-age=3600")
	}))
	tab.Visit(s.url)
	wantTrouble(t, tab, "A file is missing")
	s.setQuirk(nil)
	tab.Visit("about:blank")
	tab.Open(s.url)
}

func TestAHungDownloadOfTheSolverEndsAndIsTriedAgain(t *testing.T) {
	tab, s := newTab(t, laptop)
	tab.Prepare(hurry + "; delete Navigator.prototype.serviceWorker")
	s.setQuirk(only("worker.", func(a *answer) { a.body, a.hangs = a.body[:1000], true }))
	tab.Open(s.url + "#deal=617")
	const complaint = `new Promise((resolve) => (milliganHost.startWorker().onmessage = ({data}) => resolve(data.fatal)))`
	if got := drive.Eval[string](tab, complaint); !strings.Contains(got, "download failed") {
		t.Errorf("the worker says %q", got)
	}
	s.setQuirk(nil)
	tab.Run("window.setTimeout = wait")
	askHint(t, &tab.Player)
}
