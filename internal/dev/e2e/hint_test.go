//go:build !js

package e2e

import (
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/offloop"
	"milligan/internal/dev/drive"
	"milligan/rules"
	"milligan/solve"
)

// countHints counts the hints that the worker is asked for.
const countHints = `window.hintsAsked = 0;
window.Worker = class extends Worker {
	postMessage(message) {
		if (!message.boot && JSON.parse(message).Topic === "hint") hintsAsked++;
		super.postMessage(message);
	}
}`

func TestHintsComeFromTheWorkerAndAreThoseOfTheDesktop(t *testing.T) {
	g, solver := rules.NewGame(solve.Deals(solve.Easy)[0]), offloop.New()
	tab, s := newTab(t, laptop)
	tab.Prepare(countHints)
	tab.Open(s.url + g.Link())
	for range 3 {
		hint, err := offloop.Hint.About(offloop.Query{Game: g}).Ask(t.Context(), solver, func(int) {}, func(any) {})
		drive.Check(t, err)
		want, _ := hint.(advice.Hint).Move()
		if got := askHint(t, &tab.Player); got != want {
			t.Fatalf("the hint is %v, and on the desktop %v", got, want)
		}
		tab.Play(drive.ByDrag, want)
		g.Moves = append(g.Moves, want)
	}
	if hints := drive.Eval[int](tab, "hintsAsked"); hints < 3 {
		t.Errorf("the worker was asked for %d hints", hints)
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
	tab.WaitMessage("could not be loaded")
	tab.Play(drive.ByPointer, rules.Deal())

	tab.Run(`window.RealWorker = Worker; window.Worker = function () { throw new DOMException("Blocked", "SecurityError") }`)
	tab.Press("hint")
	tab.WaitMessage("would not start")

	// Hints come back with no reload once the trouble is over.
	s.setQuirk(nil)
	tab.Run("window.Worker = RealWorker")
	askHint(t, &tab.Player)
}
