//go:build !js

package scene

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"milligan/scene/internal/host/desktop"
	"milligan/sprites"
)

// placementFile is in the save folder.
const placementFile = "window.json"

type savedPlacement struct {
	Data *desktop.Placement `json:"data"`
}

// window opens the desktop window as it was left.
type window struct {
	folder           string
	saved, placement desktop.Placement
}

// prepare describes the window that Ebitengine is to open.
func (w *window) prepare() {
	ebiten.SetWindowTitle("Milligan")
	ebiten.SetWindowIcon([]image.Image{sprites.AppIcon(32, false), sprites.AppIcon(48, false), sprites.AppIcon(128, false)})
	ebiten.SetWindowSizeLimits(desktop.MinSize, desktop.MinSize, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)

	monitors := ebiten.AppendMonitors(nil)
	if len(monitors) == 0 {
		return // there is no display, as opening the window will report
	}
	screens := make([]desktop.Screen, len(monitors))
	for i, monitor := range monitors {
		screens[i].Name = monitor.Name()
		screens[i].Width, screens[i].Height = monitor.Size()
	}
	text, _ := os.ReadFile(filepath.Join(w.folder, placementFile))
	json.Unmarshal(text, &savedPlacement{&w.saved}) // Without a sound one, this is a first start.
	if w.saved == (desktop.Placement{}) {           // a first start is on the screen that has the mouse
		w.saved.Screen, w.saved.ScreenName = slices.Index(monitors, ebiten.Monitor()), ebiten.Monitor().Name()
	}
	w.placement = w.saved.On(screens)
	ebiten.SetMonitor(monitors[w.placement.Screen])
	ebiten.SetWindowSize(w.placement.Width, w.placement.Height)
	ebiten.SetWindowPosition(w.placement.X, w.placement.Y)
	if w.placement.Maximised {
		ebiten.MaximizeWindow()
	}
	ebiten.SetFullscreen(w.placement.FullScreen)
}

// note reads where the window is. A maximised one cannot tell its usual size.
func (w *window) note() {
	monitor := ebiten.Monitor()
	if monitor == nil || ebiten.IsWindowMinimized() {
		return
	}
	p := &w.placement
	p.Screen, p.ScreenName = slices.Index(ebiten.AppendMonitors(nil), monitor), monitor.Name()
	p.Maximised, p.FullScreen = ebiten.IsWindowMaximized(), ebiten.IsFullscreen()
	if !p.Maximised && !p.FullScreen {
		p.X, p.Y = ebiten.WindowPosition()
		p.Width, p.Height = ebiten.WindowSize()
	}
}

// save keeps the placement for the next start. Failing to is not worth a message.
func (w *window) save() {
	w.note()
	if w.placement != w.saved && w.folder != "" {
		text, _ := json.Marshal(savedPlacement{&w.placement})
		os.WriteFile(filepath.Join(w.folder, placementFile), text, 0o600)
	}
}
