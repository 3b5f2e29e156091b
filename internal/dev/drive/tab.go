//go:build !js

package drive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Screen is the device that a tab imitates.
type Screen struct {
	Width, Height int
	Scale         float64 // device pixels to a CSS pixel; 0 means 1
	Touch         bool
	Still         bool // it asks for reduced motion
}

func (s Screen) scale() float64 { return cmp.Or(s.Scale, 1) }

// fits reports whether the view was laid out for the screen. A canvas is a whole
// number of device pixels, so it may fall a little short.
func (s Screen) fits(v View) bool {
	near := func(got float64, want int) bool { return math.Abs(got-float64(want)) <= 1 }
	return near(v.Size[0], s.Width) && near(v.Size[1], s.Height) && math.Abs(v.Scale-s.scale()) < 0.01
}

// Tab is a page in Chromium. Tabs of one browser share their storage.
type Tab struct {
	Page
	browser *Chromium
	ctx     context.Context
	screen  Screen
	close   func()

	mu      sync.Mutex
	console []chromedp.ConsoleMessage
}

// NewTab opens an empty tab.
func (c *Chromium) NewTab(screen Screen) *Tab {
	tab := &Tab{browser: c}
	tab.Page = newPage(c.t, tab)
	tab.ctx, tab.close = chromedp.NewContext(c.ctx)
	Check(c.t, chromedp.Do(tab.ctx))
	messages := chromedp.Console(tab.ctx)
	go func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			tab.mu.Lock()
			tab.console = append(tab.console, m)
			tab.mu.Unlock()
		}
	}()
	tab.Resize(screen)
	return tab
}

// Close closes the tab.
func (tab *Tab) Close() { tab.close() }

// Call sends the tab a command of the DevTools protocol.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	result, err := run(tab, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
	if err != nil {
		fail(tab.t, "%s: %v", command.Method, err)
	}
	return result
}

// Listen calls f with each of the tab's DevTools events. It must not block.
func (tab *Tab) Listen(f func(event any)) {
	Check(tab.t, chromedp.Listen(tab.ctx, f))
}

// eventAfter does something, and returns the first event of a kind that match accepts. Nil accepts any.
func eventAfter[E any](tab *Tab, act func(), kind cdp.Event[E], match func(E) bool) E {
	event, err := run(tab, chromedp.WaitEvent(kind, match, chromedp.Func(func(context.Context, *chromedp.Target) error {
		act()
		return nil
	})))
	Check(tab.t, err)
	return event
}

func run[R any](tab *Tab, action chromedp.Action[R]) (R, error) {
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (tab *Tab) evaluate(expression string) ([]byte, error) {
	return run(tab, chromedp.Evaluate[[]byte](expression, chromedp.EvalAwaitPromise))
}

func (tab *Tab) view() (View, error) {
	v, err := tab.Page.view()
	switch {
	case errors.Is(err, errStopped):
		err = fmt.Errorf("%w\nconsole: %v", err, tab.Console())
	case err == nil && !tab.screen.fits(v):
		// The game hears of a new screen some frames late, and its points are stale till then.
		err = fmt.Errorf("the table is laid out for %v at scale %v, not for %+v", v.Size, v.Scale, tab.screen)
	}
	return v, err
}

// Prepare has each later page run a script before any of its own.
func (tab *Tab) Prepare(script string) {
	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Resize changes the screen, as turning a phone does. There is then no view until
// the game has followed it.
func (tab *Tab) Resize(s Screen) {
	tab.screen = s
	Call(tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(s.Width), Height: int64(s.Height), DeviceScaleFactor: s.scale(), Mobile: s.Touch,
	})
	Call(tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: s.Touch, MaxTouchPoints: 5})
	motion := &emulation.MediaFeature{Name: "prefers-reduced-motion", Value: "no-preference"}
	if s.Still {
		motion.Value = "reduce"
	}
	Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{motion}})
}

// Visit goes to an address, and does not wait for the game.
func (tab *Tab) Visit(url string) {
	if result := Call(tab, page.Navigate, page.NavigateParams{URL: url}); result.ErrorText != "" {
		fail(tab.t, "opening %s: %s", url, result.ErrorText)
	}
}

// Reload reloads the page and waits for the new one's first frame.
func (tab *Tab) Reload() View {
	return tab.Replace(func() { Call(tab, page.Reload, page.ReloadParams{}) })
}

// Replace does something that reloads the page, and waits for the new one's first frame.
func (tab *Tab) Replace(act func()) View {
	tab.Run("window.outgoing = true")
	act()
	tab.WaitFor("!window.outgoing")
	return tab.View()
}

// Screenshot returns what the tab shows, as a PNG file in device pixels.
func (tab *Tab) Screenshot() []byte {
	return Call(tab, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data
}

// Console returns what the tab has logged, uncaught exceptions included.
func (tab *Tab) Console() []chromedp.ConsoleMessage {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	return slices.Clone(tab.console)
}
