//go:build !js

package e2e

import (
	"slices"
	"testing"
	"time"

	"milligan/internal/e2e/drive"
	"milligan/rules"
	"milligan/solve"
)

// timeWorker notes how long the worker takes over each search, in milliseconds.
const timeWorker = `window.searchTimes = [];
window.Worker = class extends Worker {
	constructor(...args) {
		super(...args);
		this.addEventListener("message", (event) => {
			if (JSON.parse(event.data).Done) searchTimes.push(event.timeStamp - this.asked);
		});
	}
	postMessage(message) {
		this.asked = performance.now();
		super.postMessage(message);
	}
}`

func TestHintsComeFromTheWorkerAndFollowTheSolversLine(t *testing.T) {
	deal := solve.Deals(solve.Easy)[0]
	line := solve.Solve(t.Context(), deal.Position(), solve.Options{}).Moves
	tab, s := newTab(t, laptop)
	tab.Prepare(timeWorker)
	tab.Open(s.url + rules.NewGame(deal).Link())
	for _, want := range line[:3] {
		if got := askHint(t, &tab.Player); got != want {
			t.Fatalf("the hint is %v, and the native solver's move %v", got, want)
		}
		tab.Play(drive.ByDrag, want)
	}
	if searches := drive.Eval[int](tab, "searchTimes.length"); searches != 1 {
		t.Errorf("the worker answered %d searches, want 1", searches)
	}
}

// hardPosition returns a game that takes a long search, and a card move in it.
func hardPosition(t *testing.T) (rules.Game, rules.Move) {
	for n := range uint64(200) {
		g := rules.NewGame(rules.NewDealNumber(n + 1))
		g.Moves = slices.Repeat([]rules.Move{rules.Deal()}, 7)
		p, _ := g.Position()
		m := p.Legal()[0]
		if m.To.IsPile() && solve.Solve(t.Context(), p, solve.Options{Positions: 200_000}).Verdict == solve.Unknown {
			return g, m
		}
	}
	t.Fatal("the solver settles every position tried")
	return rules.Game{}, rules.Move{}
}

// slowWorker makes the worker spin after each report of its progress, so that
// its search outlasts the test on any machine.
const slowWorker = `window.Worker = class extends Worker {
	constructor(url, options) {
		const spin = () => {
			const post = postMessage;
			self.postMessage = (message) => {
				post(message);
				for (const end = Date.now() + 20000; Date.now() < end; );
			};
		};
		const script = "(" + spin + ")(); importScripts('" + url + "')";
		super(URL.createObjectURL(new Blob([script], {type: "text/javascript"})), options);
		this.addEventListener("message", () => (window.workerIsSearching = true));
	}
}`

func TestDraggingWorksDuringALongSearch(t *testing.T) {
	g, move := hardPosition(t)
	tab, s := newTab(t, laptop)
	tab.Prepare(slowWorker)
	tab.Open(s.url + g.Link())
	searching := func(v drive.View) bool { return v.Searching }

	tab.Press("hint")
	tab.WaitFor("window.workerIsSearching")
	frames := tab.Wait("the search", searching).Frames
	_, over := lift(tab, move)
	tab.Wait("the drag to be drawn during the search", func(v drive.View) bool { return v.Dragging && v.Searching && v.Frames > frames })
	tab.Up(over)
	g.Moves = append(g.Moves, move)
	wantGame(t, tab.WaitMoves(len(g.Moves)), g)
	if v := tab.Settle(); v.Searching || v.Hint != "" {
		t.Errorf("the search outlived its position: %v", v)
	}

	tab.Press("hint")
	tab.Wait("another search", searching)
	tab.Press("cancel")
	tab.Wait("the search to be cancelled", func(v drive.View) bool { return !v.Searching && v.Hint == "" })
}

func TestWithNoWorkerTheGamePlaysAndHintSaysWhy(t *testing.T) {
	tab, s := newTab(t, laptop)
	s.setQuirk(only("worker.", missing))
	tab.Open(s.url + "#deal=617")
	tab.Press("hint")
	tab.WaitMessage("file is missing")
	tab.Play(drive.ByPointer, rules.Deal())

	tab.Run(`window.RealWorker = Worker; window.Worker = function () { throw new DOMException("Blocked", "SecurityError") }`)
	tab.Press("hint")
	tab.WaitMessage("would not start", "Worker")

	// Hints come back with no reload once the trouble is over.
	s.setQuirk(nil)
	tab.Run("window.Worker = RealWorker")
	askHint(t, &tab.Player)
}

// BenchmarkFirstHint times the first hint on the same listed deals natively and
// in Chromium, where it is from the page's question to the worker's answer. The
// targets are a native median of 30 ms, and 5 times the native figure.
func BenchmarkFirstHint(b *testing.B) {
	var deals []rules.DealNumber
	for _, level := range []solve.Level{solve.Easy, solve.Medium, solve.Hard} {
		list := solve.Deals(level)
		deals = append(deals, list[:min(len(list), 15)]...)
	}
	tab, s := newTab(b, laptop)
	tab.Prepare(timeWorker)
	tab.Open(s.url)

	var native []float64
	for b.Loop() {
		for _, deal := range deals {
			tab.Visit(s.url + rules.NewGame(deal).Link())
			tab.Wait("the deal", func(v drive.View) bool { return v.Deal == deal.String() && v.Idle })
			start := time.Now()
			solve.Solve(b.Context(), deal.Position(), solve.Options{})
			native = append(native, time.Since(start).Seconds()*1000)
			askHint(b, &tab.Player)
		}
	}
	browser := drive.Eval[[]float64](tab, "searchTimes")
	b.ReportMetric(browser[0], "cold-browser-ms")
	b.ReportMetric(median(native), "native-ms")
	b.ReportMetric(median(browser), "browser-ms")
	b.ReportMetric(median(browser)/median(native), "times-native")
	b.ReportMetric(0, "ns/op")
}

func median(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
