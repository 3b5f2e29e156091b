// Package page is the game's side of the web page: its own queue of input
// events, the canvas's real size, and real elements over the canvas for screen
// readers and for what browsers allow only inside the user's own event.
package page

import (
	"encoding/json"
	"syscall/js"
	"time"

	"milligan/scene/internal/app"
	"milligan/scene/internal/host/input"
)

// Page is the document that the game runs in. A page has one thread, so its
// listeners need no locks.
type Page struct {
	window, document, canvas js.Value
	navigator, performance   js.Value
	loader                   js.Value // window.milliganHost
	picker                   js.Value

	queue []input.Event
	woken chan struct{}
	link  string // in the address, and not yet cleared
	game  Game

	flushing bool
	press    press
	screen   screen
	mirror   mirror
	history  history
	safety   safety
	wakeLock wakeLock
	view     js.Func
	ready    bool
}

// New starts listening to the page. Ebitengine has made its canvas by then.
func New() *Page {
	window := js.Global()
	p := &Page{
		window: window, document: window.Get("document"), navigator: window.Get("navigator"),
		performance: window.Get("performance"), loader: window.Get("milliganHost"), woken: make(chan struct{}, 1),
	}
	p.canvas = p.document.Call("querySelector", "canvas")
	p.watchScreen()
	p.buildMirror()
	p.listenToPointer()
	p.listenToKeys()
	p.listenToDocument()
	p.listenToHistory()
	p.watchSafety()
	p.keepAwake()
	return p
}

// Game is what the page needs to ask of the game between frames.
type Game struct {
	View      func() app.View
	TabLeaves func(backwards bool) bool
	Flush     func() // handles the queue at once, without waiting for a frame
}

// Attach connects the game.
func (p *Page) Attach(game Game) {
	p.game = game
	p.view = js.FuncOf(func(js.Value, []js.Value) any {
		v := game.View()
		v.Idle = v.Idle && len(p.queue) == 0 && len(p.woken) == 0
		text, _ := json.Marshal(v) // a View has nothing that JSON cannot hold
		return p.window.Get("JSON").Call("parse", string(text))
	})
}

// Ready says that a frame is done. The first time, it publishes
// window.milligan and tells the loader.
func (p *Page) Ready() {
	p.clearLink()
	p.matchHistory()
	if p.ready {
		return
	}
	p.ready = true
	p.window.Set("milligan", p.window.Get("Object").Call("freeze", map[string]any{"view": p.view}))
	if p.loader.Truthy() {
		p.loader.Call("ready")
	}
}

// Now returns the time on the clock that events are stamped with.
func (p *Page) Now() time.Duration { return milliseconds(p.performance.Call("now")) }

// Clock returns the time of day. Go reads the browser's time zone only as it
// starts, and a page may stay open across a change to summer time, or a flight.
func (p *Page) Clock() time.Time {
	offset := -60 * p.window.Get("Date").New().Call("getTimezoneOffset").Int()
	if _, known := time.Now().Zone(); known != offset {
		time.Local = time.FixedZone("", offset) // Time.In would drop the monotonic reading
	}
	return time.Now()
}

func milliseconds(v js.Value) time.Duration {
	return time.Duration(v.Float() * float64(time.Millisecond))
}

// Events returns the events since it was last called.
func (p *Page) Events() []input.Event {
	events := p.queue
	p.queue = nil
	return events
}

func (p *Page) post(event input.Event) {
	p.queue = append(p.queue, event)
	p.Wake()
}

// postNow handles an event inside the listener that heard it: the browser may
// allow what it asks for only then, or draw no more frames.
func (p *Page) postNow(event input.Event) {
	p.queue = append(p.queue, event)
	if p.ready && !p.flushing && !p.mirror.updating {
		p.flushing = true
		p.game.Flush()
		p.flushing = false
	}
	p.Wake()
}

// Wake ends a Wait.
func (p *Page) Wake() {
	if p.flushing {
		return // a listener fired by the flush would run a frame in the middle of it
	}
	select {
	case p.woken <- struct{}{}:
	default:
	}
}

// Wait reports whether Wake has been called. With block, it waits until it is.
func (p *Page) Wait(block bool) bool {
	if !block && len(p.woken) == 0 {
		return false
	}
	<-p.woken
	return true
}

// on listens to an event for as long as the page lives, ahead of Ebitengine's
// own listeners.
func on(target js.Value, name string, handle func(event js.Value)) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
	target.Call("addEventListener", name, listener, map[string]any{"capture": true, "passive": false})
}

// settled calls done with a promise's value, or with the reason it failed.
func settled(promise js.Value, done func(value js.Value, err error)) {
	var kept, broken js.Func
	finish := func(value js.Value, err error) any {
		kept.Release()
		broken.Release()
		done(value, err)
		return nil
	}
	kept = js.FuncOf(func(_ js.Value, args []js.Value) any { return finish(args[0], nil) })
	broken = js.FuncOf(func(_ js.Value, args []js.Value) any { return finish(js.Undefined(), js.Error{Value: args[0]}) })
	promise.Call("then", kept, broken)
}

func (p *Page) create(tag, style string) js.Value {
	element := p.document.Call("createElement", tag)
	element.Get("style").Set("cssText", style)
	return element
}

// matches reports whether a media query holds.
func (p *Page) matches(query string) bool {
	return p.window.Call("matchMedia", query).Get("matches").Bool()
}
