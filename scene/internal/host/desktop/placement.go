//go:build !js

package desktop

import "slices"

// The least and the usual size of the window.
const (
	MinSize                     = 320
	defaultWidth, defaultHeight = 1280, 800
	titleBar                    = 60 // room for it, and for a panel
)

// Screen is a monitor, in device-independent pixels.
type Screen struct {
	Name          string
	Width, Height int
}

// Placement is where the window was left. X and Y are from its screen's corner,
// and the size is what it has when it is neither maximised nor full screen.
type Placement struct {
	Screen     int    `json:"screen"`
	ScreenName string `json:"screenName"`
	X          int    `json:"x"`
	Y          int    `json:"y"`
	Width      int    `json:"width"`
	Height     int    `json:"height"`
	Maximised  bool   `json:"maximised"`
	FullScreen bool   `json:"fullScreen"`
}

// On returns the placement fitted to the screens that there are now, of which
// the first is the main one. A window that would be out of reach is centred.
func (p Placement) On(screens []Screen) Placement {
	if p.Screen < 0 || p.Screen >= len(screens) || screens[p.Screen].Name != p.ScreenName {
		p.Screen = slices.IndexFunc(screens, func(s Screen) bool { return s.Name == p.ScreenName })
	}
	lost := p.Screen < 0
	p.Screen = max(p.Screen, 0)
	screen := screens[p.Screen]
	p.ScreenName = screen.Name
	if p.Width < MinSize || p.Height < MinSize {
		p.Width, p.Height, lost = defaultWidth, defaultHeight, true
	}
	if lost || !p.withinReach(screen) {
		p.Width, p.Height = max(min(p.Width, screen.Width), MinSize), max(min(p.Height, screen.Height-titleBar), MinSize)
		p.X, p.Y = (screen.Width-p.Width)/2, (screen.Height-p.Height)/2
	}
	return p
}

// withinReach reports whether the window fits, and enough of its top shows to drag it by.
func (p Placement) withinReach(s Screen) bool {
	const grip = 100
	return p.Width <= s.Width && p.Height <= s.Height &&
		p.X+p.Width >= grip && p.X <= s.Width-grip && p.Y >= 0 && p.Y <= s.Height-grip
}
