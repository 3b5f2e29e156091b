// Package page is the game's side of the web page: its own queue of input
// events, the canvas's real size, and real elements over the canvas for screen
// readers and for what browsers allow only inside the user's own event.
package page

import (
	"encoding/json"
	"strings"
	"syscall/js"
	"time"

	"milligan/scene/internal/app"
	"milligan/scene/internal/host/zone"
)

// Page is the document that the game runs in, as parts that each have one job. A
// page has one thread, so their listeners need no locks.
type Page struct {
	*queue
	*screen
	*mirror
	*history
	*safety
	*files
	sharing

	game    Game
	link    string // in the address, and not yet cleared
	started bool   // the first frame is done
}

// Game is what the page needs to ask of the game between frames.
type Game struct {
	View      func() app.View
	TabLeaves func(backwards bool) bool
	Flush     func() // handles the queue at once, without waiting for a frame
}

// New starts listening to the page. Ebitengine has made its canvas by then.
func New() *Page {
	q, canvas := &queue{woken: make(chan struct{}, 1)}, document.Call("querySelector", "canvas")
	p := &Page{
		queue: q, screen: &screen{canvas: canvas}, mirror: newMirror(canvas, q), history: &history{queue: q},
		safety: &safety{post: q.post}, files: &files{post: q.post}, sharing: sharing{q.post},
	}
	q.flush = func() {
		if p.started && !p.mirror.updating {
			p.game.Flush()
		}
	}
	p.screen.watch(q.Wake)
	p.history.listen()
	p.safety.watch()
	(&pointer{queue: q, mirror: p.mirror}).listen()
	p.listenToKeys()
	p.listenToDocument()
	keepAwake()
	return p
}

// Attach connects the game.
func (p *Page) Attach(game Game) { p.game = game }

// Ready says that a frame is done. The first time, it publishes
// window.milligan and tells the loader.
func (p *Page) Ready() {
	p.clearLink()
	p.history.match()
	if p.started {
		return
	}
	p.started = true
	window.Set("milligan", window.Get("Object").Call("freeze", map[string]any{"view": js.FuncOf(p.view)}))
	loader.Call("ready")
}

func (p *Page) view(js.Value, []js.Value) any {
	v := p.game.View()
	v.Idle = v.Idle && !p.waiting() && len(p.woken) == 0
	text, _ := json.Marshal(v) // a View has nothing that JSON cannot hold
	return window.Get("JSON").Call("parse", string(text))
}

// Address returns the page's address, without a query or a link.
func (p *Page) Address() string {
	href := window.Get("location").Get("href").String()
	return href[:strings.IndexAny(href+"#", "?#")]
}

// Now returns the time on the clock that events are stamped with.
func (p *Page) Now() time.Duration { return milliseconds(window.Get("performance").Call("now")) }

// Clock returns the time of day, in the browser's time zone. Go knows only the offset
// that it started with, so it is given the whole zone, and another after a flight.
func (p *Page) Clock() time.Time {
	now := time.Now()
	if _, offset := now.Zone(); time.Local.String() != zone.Name || offset != browserOffset(now) {
		time.Local = zone.Learn(browserOffset, now) // Time.In would drop the monotonic reading
	}
	return time.Now()
}

func browserOffset(at time.Time) int {
	return -60 * window.Get("Date").New(at.UnixMilli()).Call("getTimezoneOffset").Int()
}
