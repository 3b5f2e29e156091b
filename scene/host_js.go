package scene

import (
	"runtime"
	"runtime/debug"
	"syscall/js"

	"milligan/scene/internal/app"
	"milligan/scene/internal/host/page"
	"milligan/scene/internal/host/platform"
)

// quietFrames is how long the loop runs on after the last activity. Waking a
// page costs nothing, and Ebitengine presents three more frames if it is let.
const quietFrames = 1

var _ platform.Host = (*host)(nil)

// host is the web page.
type host struct {
	*page.Page
	game     *game
	lastView app.View
}

func hasLoader() bool { return js.Global().Get("milliganHost").Truthy() }

func newHost(string) *host {
	delayFirstCollection()
	return &host{Page: page.New()}
}

// delayFirstCollection lets the heap grow to 24 MB, twice what a start needs, before
// garbage is first collected. A page has no second thread on which to do that.
func delayFirstCollection() {
	usual := debug.SetGCPercent(600)
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

func (h *host) attach(g *game) {
	h.game = g
	h.Attach(page.Game{View: h.view, TabLeaves: h.tabLeaves, Flush: h.flush})
}

// inEvent uses the app within a browser's event, and reports whether that is over. It is not
// if it has to wait for the save, which a JavaScript callback cannot, so it has a goroutine of its own.
func (h *host) inEvent(use func()) (over bool) {
	go func() {
		h.game.turn.Lock()
		defer h.game.turn.Unlock()
		use()
		over = true
	}()
	const turns = 100 // The collector may take a few.
	for i := 0; i < turns && !over; i++ {
		runtime.Gosched()
	}
	return over
}

func (h *host) flush() { h.inEvent(func() { h.game.step(); h.publish(true) }) }

func (h *host) view() app.View {
	if !h.inEvent(func() { h.lastView = h.game.view() }) {
		h.lastView.Idle = false
	}
	return h.lastView
}

func (h *host) tabLeaves(backwards bool) (leaves bool) {
	return h.inEvent(func() { leaves = h.game.app.TabLeaves(backwards) }) && leaves
}

// A page is never asked to close: it saves as it goes out of sight.
func (h *host) closing() bool { return false }
func (h *host) detach()       {}

func (h *host) publish(changed bool) {
	if changed {
		h.Mirror(h.game.app.Outline(), h.game.app.Theme().Palette())
	}
	h.Speak(h.game.app.Speech()) // after Mirror, so that it is said inside the dialog that is open
	h.Ready()
}
