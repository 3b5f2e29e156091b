//go:build !js

package e2e

import (
	"bytes"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"milligan/internal/dev/drive"
	"milligan/rules"
)

func TestFirstFrameIsWithinTheDownloadBudget(t *testing.T) {
	const (
		budget  = 4_050_000
		headers = 500 // allowed for each response
	)
	tab, s := newTab(t, phone)
	tab.Prepare(`Object.defineProperty(navigator, "languages", {value: ["ru"]})`) // The largest translation counts too.
	// The marker is a blocking request, so it is logged before anything that follows the frame.
	atFirstFrame(tab, `const marker = new XMLHttpRequest(); marker.open("GET", "first-frame", false); marker.send()`)
	tab.Open(s.url)

	log := s.log()
	log = log[:slices.IndexFunc(log, func(r request) bool { return r.name == "first-frame" })]
	total := 0
	for _, r := range log {
		total += r.size + headers
		if strings.Contains(r.name, "worker") {
			t.Errorf("%s was fetched before the first frame", r.name)
		}
	}
	t.Logf("%d bytes before the first frame: %v", total, log)
	if total > budget {
		t.Errorf("that is %d over the budget", total-budget)
	}
}

func TestInstallsAndAsksNothingOfAnyOtherHost(t *testing.T) {
	tab, s := newTab(t, phone)
	var mu sync.Mutex
	var urls []string
	tab.Listen(func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok {
			mu.Lock()
			defer mu.Unlock()
			urls = append(urls, sent.Request.URL)
		}
	})
	tab.Open(s.url)
	tab.Play(drive.ByPointer, askHint(t, &tab.Player))
	tab.WaitFor("navigator.serviceWorker.controller")

	for _, problem := range drive.Call(tab, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("the site cannot be installed: %s", problem.ErrorID)
	}
	mu.Lock()
	defer mu.Unlock()
	if len(urls) < 3 {
		t.Errorf("only these requests were seen: %v", urls)
	}
	for _, url := range urls {
		if !strings.HasPrefix(url, s.url) && !strings.HasPrefix(url, "blob:") {
			t.Errorf("the page asked for %s", url)
		}
	}
	files := builtSite(t)
	for _, r := range s.log() {
		if files[r.name] == nil {
			t.Errorf("%s was asked for, and is not part of the site", r.name)
		}
	}
}

func TestStartsOnABadlySetUpServer(t *testing.T) {
	tab, s := newTab(t, laptop)
	s.setQuirk(func(name string, a *answer) {
		if name != "index.html" {
			a.header.Set("Content-Type", "text/plain")
			a.header.Set("X-Content-Type-Options", "nosniff")
		}
		if strings.HasSuffix(name, ".gz") {
			a.header.Set("Content-Encoding", "gzip")
		}
	})
	tab.Open(s.url + "index.html?from=elsewhere#deal=617")
	tab.Play(drive.ByPointer, askHint(t, &tab.Player))
}

func wantTrouble(t *testing.T, tab *drive.Tab, words string) {
	t.Helper()
	tab.WaitFor(`document.querySelector("[role=alert]")?.checkVisibility()`)
	if got := drive.Eval[string](tab, `document.querySelector("[role=alert]").innerText`); !strings.Contains(got, words) {
		t.Errorf("the page says %q, want %q", got, words)
	}
}

func TestSaysWhyItCannotStart(t *testing.T) {
	tab, s := newTab(t, laptop)
	for _, c := range []struct {
		says  string
		fault func(*answer)
	}{
		{"A file is missing", missing},
		{"damaged", func(a *answer) { a.body = a.body[:len(a.body)/2] }},
		{"damaged", func(a *answer) { a.body = []byte("<!doctype html>Not found") }},
		{"damaged", func(a *answer) { a.body = nil }},
		{"The download failed", func(a *answer) {
			a.header.Set("Content-Length", "9999999")
			a.body = a.body[:len(a.body)/2]
		}},
		{"server has failed", func(a *answer) { a.status = http.StatusServiceUnavailable }},
	} {
		s.setQuirk(only("game.", c.fault))
		tab.Visit(s.url)
		wantTrouble(t, tab, c.says)
	}
	s.setQuirk(nil)

	dir := t.TempDir()
	drive.Check(t, builtSite(t).Write(dir))
	tab.Visit("file://" + filepath.ToSlash(filepath.Join(dir, "index.html")))
	wantTrouble(t, tab, "web server")

	tab.Prepare("delete window.WebAssembly")
	tab.Visit(s.url)
	wantTrouble(t, tab, "needs WebAssembly")
}

func TestSaysWhenThereIsNoWebGL(t *testing.T) {
	tab, s := newTab(t, laptop, chromedp.Flag("disable-3d-apis", true))
	tab.Visit(s.url)
	wantTrouble(t, tab, "needs WebGL 2")
}

func TestSaysWhenTheGameStopsAndReloadBringsItBack(t *testing.T) {
	// The page is not watched for exceptions: events still reach the stopped program.
	tab, s := chromium(t).NewTab(laptop), serve(t)
	tab.Prepare(`const flush = WebGL2RenderingContext.prototype.drawElements;
		WebGL2RenderingContext.prototype.drawElements = function (...args) {
			if (window.broken) throw new Error("broken on purpose");
			flush.apply(this, args);
		}`)
	tab.Open(s.url + "#deal=617")
	tab.Play(drive.ByPointer, rules.Deal())
	tab.Run("window.broken = true")
	tab.Resize(phone)
	wantTrouble(t, tab, "broken on purpose")
	wantGame(t, tab.Replace(func() { tab.Key("Enter") }), game(t, "#deal=617&moves=d"))
}

func TestSaysSoWhenTheLoaderCannotRun(t *testing.T) {
	tab, s := chromium(t).NewTab(laptop), serve(t)
	for _, c := range []struct{ in, out, says string }{
		{"async function run", "async async function run", "SyntaxError"},
		{"URL.createObjectURL", "URL.lacking", "URL.lacking is not a function"},
	} {
		s.setQuirk(only("index.html", func(a *answer) { a.body = bytes.Replace(a.body, []byte(c.in), []byte(c.out), 1) }))
		tab.Visit(s.url)
		wantTrouble(t, tab, "The game could not start")
		wantTrouble(t, tab, c.says)
	}

	s.setQuirk(func(_ string, a *answer) { a.header.Set("Content-Security-Policy", "script-src 'self'") })
	tab.Visit(s.url)
	tab.Run("document.getAnimations().forEach((wait) => wait.finish())")
	tab.WaitFor(`document.body.innerText.includes("security policy")`)
}
