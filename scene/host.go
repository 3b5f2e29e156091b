//go:build !js

package scene

import (
	"bytes"
	"encoding/json"
	"image"
	"math"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"milligan/scene/internal/app"
	"milligan/scene/internal/desktop"
	"milligan/scene/internal/geom"
	"milligan/scene/internal/input"
	"milligan/sprites"
)

// quietFrames is how long the loop runs on after the last activity, so that
// Ebitengine finishes presenting and a pause in a drag does not stop it.
const quietFrames = 12

// host is the desktop window.
type host struct {
	desktop.System
	game    *game
	started time.Time
	size    geom.Pt
	scale   float64
	devices devices

	asleep bool
	woken  atomic.Bool
	calm   atomic.Bool // the system asks for reduced motion

	mu     sync.Mutex
	posted []input.Event // from other goroutines

	viewFile string
	lastView []byte
}

func newHost() *host {
	h := &host{started: time.Now(), viewFile: os.Getenv("MILLIGAN_VIEW")}
	h.System = desktop.System{Post: h.post}
	go func() { h.calm.Store(desktop.ReducedMotion()) }()

	ebiten.SetWindowTitle("Milligan")
	ebiten.SetWindowSize(1280, 800)
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowIcon([]image.Image{sprites.AppIcon(32, false), sprites.AppIcon(48, false), sprites.AppIcon(128, false)})
	return h
}

func (h *host) attach(g *game) {
	h.game = g
	if monitor := ebiten.Monitor(); monitor != nil {
		if width, height := monitor.Size(); width > 0 && height > 0 {
			ebiten.SetWindowSize(min(1280, width), min(800, height-60)) // leave room for a small laptop's title bar
		}
	}
}

func (h *host) now() time.Duration { return time.Since(h.started) }

func (h *host) layout(width, height float64) (float64, float64) {
	h.scale = ebiten.Monitor().DeviceScaleFactor()
	width, height = max(math.Round(width*h.scale), 1), max(math.Round(height*h.scale), 1)
	h.size = geom.XY(width, height).Mul(1 / h.scale)
	return width, height
}

func (h *host) display() app.Display {
	return app.Display{Size: h.size, Safe: geom.At(geom.Pt{}, h.size), Scale: h.scale, ReducedMotion: h.calm.Load()}
}

func (h *host) post(event input.Event) {
	h.mu.Lock()
	h.posted = append(h.posted, event)
	h.mu.Unlock()
	h.wake()
}

func (h *host) events() []input.Event {
	h.mu.Lock()
	events := h.posted
	h.posted = nil
	h.mu.Unlock()
	return h.devices.poll(events, h.System, h.now(), h.scale)
}

// wake asks for a frame. It may be called from any goroutine.
func (h *host) wake() {
	h.woken.Store(true)
	//lint:ignore SA1019 Nothing else wakes a loop that is waiting for input.
	ebiten.ScheduleFrame()
}

// pace makes the loop wait for input between frames, or run freely. It reports
// whether wake was called.
func (h *host) pace(sleep bool) bool {
	woken := h.woken.Swap(false)
	if sleep = sleep && !woken && !h.devices.holding(); sleep != h.asleep {
		h.asleep = sleep
		//lint:ignore SA1019 This mode has no successor, and no other stops the loop on a still board.
		mode := ebiten.FPSModeVsyncOffMinimum
		if !sleep {
			//lint:ignore SA1019 As above.
			mode = ebiten.FPSModeVsyncOn
		}
		//lint:ignore SA1019 As above.
		ebiten.SetFPSMode(mode)
	}
	return woken
}

// publish resumes the loop if this frame did anything, and keeps the file
// named by MILLIGAN_VIEW current.
func (h *host) publish(bool) {
	if h.asleep && h.game.quiet < quietFrames {
		h.pace(false)
		h.wake()
	}
	if h.viewFile == "" {
		return
	}
	view, err := json.Marshal(h.game.view())
	if err != nil || bytes.Equal(view, h.lastView) {
		return
	}
	// A failure here must not stop the game, and the next frame tries again.
	if os.WriteFile(h.viewFile+".new", view, 0o600) == nil && os.Rename(h.viewFile+".new", h.viewFile) == nil {
		h.lastView = view
	}
}
