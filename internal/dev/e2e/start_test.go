//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"

	"milligan/internal/dev/drive"
	"milligan/internal/dev/site"
)

// atFirstFrame has the page run a script once the game has drawn its first frame.
func atFirstFrame(tab *drive.Tab, script string) {
	tab.Prepare(`Object.defineProperty(window, "milliganHost", {configurable: true, set(host) {
		const ready = () => { ` + script + `; host.ready() };
		Object.defineProperty(window, "milliganHost", {value: {...host, ready}});
	}})`)
}

// throttle divides the speed of a tab's CPU, and limits its network unless that is given as -1.
func throttle(tab *drive.Tab, slower, bytesPerSecond float64) {
	drive.Call(tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slower})
	drive.Call(tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{DownloadThroughput: bytesPerSecond, UploadThroughput: -1}},
	})
}

// A visitor is a new browser, and a site for it to visit.
type visitor struct {
	b       *testing.B
	browser *drive.Chromium
	url     string
}

func newVisitor(b *testing.B, files site.Files) visitor {
	host := serve(b)
	host.publish(files)
	return visitor{b, chromium(b), host.url}
}

// visit opens the site in a new tab on a slow phone, and runs a script in the first task
// after the first frame. It returns the milliseconds from the navigation to the end of
// that script. The rest of the visit, stay, is at full speed.
func (v visitor) visit(script string, stay func(*drive.Tab)) float64 {
	tab := v.browser.NewTab(startScreen)
	defer tab.Close()
	// DevTools would keep a copy of each program, and spend the page's time on encoding it.
	drive.Call(tab, network.Enable, network.EnableParams{MaxTotalBufferSize: new(int64(1)), MaxResourceBufferSize: new(int64(1))})
	throttle(tab, 4, 10e6/8)
	atFirstFrame(tab, `setTimeout(() => { `+script+`; window.took = performance.now() })`)
	tab.Visit(v.url)
	// The page waits for itself, as asking it again and again would slow it.
	took := drive.Eval[float64](tab, `new Promise((resolve) => setInterval(() => window.took && resolve(took), 200))`)
	throttle(tab, 1, -1)
	stay(tab)
	return took
}

var startScreen = drive.Screen{Width: 390, Height: 664, Scale: 2, Touch: true}

// deal times a visit to the game that ends with a deal. The page takes a key, makes its
// move and saves it, all inside the key's event, so the move is checked straight after.
func (v visitor) deal(wantMoves int, stay func(*drive.Tab)) float64 {
	const press = `document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "d", code: "KeyD", bubbles: true}));
		queueMicrotask(() => (window.movesMade = milligan.view().moves.length))`
	return v.visit(press, func(tab *drive.Tab) {
		if got := drive.Eval[int](tab, "movesMade"); got != wantMoves {
			v.b.Fatalf("the game has %d moves after the key, want %d", got, wantMoves)
		}
		stay(tab)
	})
}

func untilOffline(tab *drive.Tab) { tab.WaitFor(offlineReady) }

// linger gives Chromium time to store the code that it has compiled. It does not say when it has.
func linger(tab *drive.Tab) {
	tab.Settle()
	time.Sleep(2 * time.Second)
}

func leave(*drive.Tab) {}

// earlierSite reads the site in the folder that MILLIGAN_EARLIER_SITE names, if it names one.
func earlierSite(b *testing.B) site.Files {
	dir, files := os.Getenv("MILLIGAN_EARLIER_SITE"), site.Files{}
	if dir == "" {
		return nil
	}
	entries, err := os.ReadDir(dir)
	drive.Check(b, err)
	for _, entry := range entries {
		files[entry.Name()], err = os.ReadFile(filepath.Join(dir, entry.Name()))
		drive.Check(b, err)
	}
	return files
}

// BenchmarkStart times a visit until the game has made a move, at a quarter of the CPU's speed
// and 10 Mbit/s, by turns with an earlier build if there is one. The first return is timed
// apart from later ones, which start from compiled code. Each time is the median of five.
func BenchmarkStart(b *testing.B) {
	const rounds = 5
	visits := []struct {
		name string
		stay func(*drive.Tab)
	}{{"first", untilOffline}, {"first-return", linger}, {"return", leave}}
	earlier, times := earlierSite(b), map[string][]float64{}
	round := func(prefix string, files site.Files) {
		v := newVisitor(b, files)
		defer v.browser.Close()
		for i, visit := range visits {
			times[prefix+visit.name] = append(times[prefix+visit.name], v.deal(i+1, visit.stay))
		}
	}
	for b.Loop() {
		for range rounds {
			round("", builtSite(b))
			if earlier != nil {
				round("earlier-", earlier)
			}
		}
	}
	for _, visit := range visits {
		b.Logf("%s: %.0f ms; earlier: %.0f ms", visit.name, times[visit.name], times["earlier-"+visit.name])
		took := median(times[visit.name])
		b.ReportMetric(took, visit.name+"-ms")
		if earlier != nil {
			b.ReportMetric(took/median(times["earlier-"+visit.name]), visit.name+"/earlier")
		}
	}
	b.ReportMetric(0, "ns/op")
}

func median(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
