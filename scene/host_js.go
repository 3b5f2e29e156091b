package scene

import (
	"runtime"
	"runtime/debug"
	"time"

	"milligan/scene/internal/app"
	"milligan/scene/internal/host/input"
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
	game *game
}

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
	h.Attach(page.Game{View: g.view, TabLeaves: g.app.TabLeaves, Flush: h.flush})
}

// flush handles input within the browser's event, which some actions need. It has a goroutine of
// its own, which runs at once, because a JavaScript callback cannot wait for the save.
func (h *host) flush() {
	go func() {
		h.game.turn.Lock()
		defer h.game.turn.Unlock()
		h.game.step()
		h.publish(true)
	}()
	runtime.Gosched()
}

// A page is never asked to close: it saves as it goes out of sight.
func (h *host) closing() bool { return false }
func (h *host) detach()       {}

func (h *host) now() time.Duration { return h.Now() }

func (h *host) layout(_, _ float64) (float64, float64) { return h.Measure() }

func (h *host) display() app.Display { return h.Display() }

func (h *host) events() []input.Event { return h.Events() }

func (h *host) wake() { h.Wake() }

// pace blocks a sleeping loop until there is something to do. Ebitengine asks
// the browser for the next frame only when this one ends, so the page rests.
func (h *host) pace(sleep bool) bool { return h.Wait(sleep) }

func (h *host) publish(changed bool) {
	if changed {
		h.Mirror(h.game.app.Outline(), h.game.app.Theme().Palette())
	}
	h.Speak(h.game.app.Speech()) // after Mirror, so that it is said inside the dialog that is open
	h.Ready()
}
