//go:build !js

package e2e

import (
	"strings"
	"testing"

	"milligan/internal/dev/drive"
	"milligan/internal/dev/site"
	"milligan/rules"
)

// stamp names the version of the page.
const stamp = `document.querySelector("meta[name=build]").content`

// update looks for a new version, and gives the state in which its service worker ends.
const update = `navigator.serviceWorker.ready.then((r) => r.update()).then(({installing, active}) => new Promise((resolve) => {
	const worker = installing ?? active;
	(worker.onstatechange = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state))();
}))`

// nextVersion is a site in which both programs differ. Its worker cannot run,
// so an old page that was given it would have no hints.
func nextVersion(t *testing.T) site.Files {
	next, err := site.Compile(sourceRoot(t), "v0.0.2-test")
	drive.Check(t, err)
	next.Worker = []byte("\x00asm\x01\x00\x00\x00")
	files, err := site.Assemble(sourceRoot(t), next, site.Options{Quick: true})
	drive.Check(t, err)
	return files
}

func TestUpdateNeitherInterruptsAGameNorMixesVersions(t *testing.T) {
	tab, s := newTab(t, laptop)
	tab.Open(s.url + "#deal=617")
	tab.WaitFor(offlineReady)
	old, next := drive.Eval[string](tab, stamp), nextVersion(t)

	// An upload that is still under way is refused whole.
	s.publish(next)
	for _, late := range []quirk{
		only("worker.", missing),
		only("game.", func(a *answer) { a.header.Set("Content-Type", "text/html") }),
		only("index.html", func(a *answer) { a.body = []byte(old) }),
	} {
		s.setQuirk(late)
		if state := drive.Eval[string](tab, update); state != "redundant" {
			t.Fatalf("half an upload was %s", state)
		}
	}

	s.setQuirk(nil)
	tab.Run("window.samePage = true")
	if state := drive.Eval[string](tab, update); state != "activated" {
		t.Fatalf("the update was %s", state)
	}
	s.stop()
	const lateWorker = `new Promise((resolve) => {
		const worker = milliganHost.startWorker();
		worker.onmessage = ({data}) => resolve(data.fatal ?? "answered");
		worker.postMessage(JSON.stringify({Topic: "puzzles", Query: {}}));
	})`
	if got := drive.Eval[string](tab, lateWorker); got != "answered" {
		t.Errorf("a worker started after the update says: %s", got)
	}
	hint := askHint(t, &tab.Player)
	tab.Play(drive.ByPointer, hint)
	if !drive.Eval[bool](tab, "window.samePage === true") {
		t.Error("the update reloaded the page")
	}

	want := game(t, "617")
	want.Moves = []rules.Move{hint}
	wantGame(t, tab.Reload(), want)
	if now := drive.Eval[string](tab, stamp); now == old || !strings.Contains(string(next["index.html"]), now) {
		t.Errorf("after a reload the page is version %s; the old one was %s", now, old)
	}
}
