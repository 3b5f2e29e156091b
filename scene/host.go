//go:build !js

package scene

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"milligan/internal/record/store"
	"milligan/internal/words"
	"milligan/scene/internal/app"
	"milligan/scene/internal/host/desktop"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
	"milligan/scene/internal/ui/geom"
)

// quietFrames is how long the loop runs on after the last activity, so that
// Ebitengine finishes presenting and a pause in a drag does not stop it.
const quietFrames = 12

var _ platform.Host = (*host)(nil)

// host is the desktop window.
type host struct {
	desktop.System
	game      *game
	started   time.Time
	size      geom.Pt
	scale     float64
	textScale float64
	devices   devices
	window    window

	asleep    bool
	woken     atomic.Bool
	signalled atomic.Bool
	calm      atomic.Bool // the system asks for reduced motion

	mu     sync.Mutex
	posted []input.Event // from other goroutines

	viewFile string
	lastView []byte
}

// A window needs no loader.
func hasLoader() bool { return true }

func newHost(dataDir string) *host {
	h := &host{started: time.Now(), viewFile: os.Getenv("MILLIGAN_VIEW"), window: window{folder: store.Folder(dataDir)}}
	h.System = desktop.System{Post: h.post, LanguageFiles: words.Files()}
	h.devices.mouse.OS, h.textScale = runtime.GOOS, desktop.TextScale()
	go func() { h.calm.Store(desktop.ReducedMotion()) }()
	h.window.prepare()
	return h
}

// attach is called once the window is open. From then on a signal to stop ends
// the game as closing the window does, with everything saved.
func (h *host) attach(g *game) {
	h.game = g
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		<-signals
		signal.Stop(signals) // a second one ends it at once
		h.signalled.Store(true)
		h.Wake()
	}()
}

// closing reports whether the game has been asked to end.
func (h *host) closing() bool { return ebiten.IsWindowBeingClosed() || h.signalled.Load() }

// detach is called in the last frame, while there is still a window to ask.
func (h *host) detach() { h.window.save() }

func (h *host) Now() time.Duration { return time.Since(h.started) }

func (h *host) Measure(width, height float64) (float64, float64) {
	h.scale = ebiten.Monitor().DeviceScaleFactor()
	width, height = max(math.Round(width*h.scale), 1), max(math.Round(height*h.scale), 1)
	h.size = geom.XY(width, height).Mul(1 / h.scale)
	return width, height
}

func (h *host) Display() app.Display {
	return app.Display{Size: h.size, Safe: geom.At(geom.Pt{}, h.size), Scale: h.scale, TextScale: h.textScale, ReducedMotion: h.calm.Load()}
}

func (h *host) post(event input.Event) {
	h.mu.Lock()
	h.posted = append(h.posted, event)
	h.mu.Unlock()
	h.Wake()
}

func (h *host) Events() []input.Event {
	h.mu.Lock()
	events := h.posted
	h.posted = nil
	h.mu.Unlock()
	return h.devices.poll(events, h.System, h.Now(), h.scale)
}

// Wake asks for a frame. It may be called from any goroutine.
func (h *host) Wake() {
	h.woken.Store(true)
	//lint:ignore SA1019 Nothing else wakes a loop that is waiting for input.
	ebiten.ScheduleFrame()
}

// Pace makes the loop wait for input between frames, or run freely. It reports
// whether Wake was called.
func (h *host) Pace(sleep bool) bool {
	woken := h.woken.Swap(false)
	sleep = sleep && !woken && !h.devices.holding()
	if sleep != h.asleep {
		h.asleep = sleep
		if sleep {
			h.window.note() // once it has come to rest
		}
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
		h.Pace(false)
		h.Wake()
	}
	if h.viewFile == "" {
		return
	}
	view, err := json.Marshal(h.game.view())
	if err != nil || bytes.Equal(view, h.lastView) {
		return
	}
	// A failure here must not stop the game, and the next frame tries again.
	err = os.WriteFile(h.viewFile+".new", view, 0o600)
	if err == nil {
		err = os.Rename(h.viewFile+".new", h.viewFile)
	}
	if err == nil {
		h.lastView = view
	}
}
