//go:build !js

package drive

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math"
	"slices"
	"sync"
	"time"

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
	Player
	browser *Chromium
	ctx     context.Context
	screen  Screen
	close   func()

	mu      sync.Mutex
	console []chromedp.ConsoleMessage
}

// NewTab opens an empty tab.
func (c *Chromium) NewTab(screen Screen) *Tab {
	c.t.Helper()
	tab := &Tab{browser: c}
	tab.Player = Player{device: tabDevice{tab}, t: c.t}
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
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	if err != nil {
		tab.t.Fatalf("%s: %v", command.Method, err)
	}
	return result
}

// Listen calls f with each of the tab's DevTools events. It must not block.
func (tab *Tab) Listen(f func(event any)) {
	tab.t.Helper()
	Check(tab.t, chromedp.Listen(tab.ctx, f))
}

// Eval returns the value of a JavaScript expression, or of its promise.
func Eval[V any](tab *Tab, expression string) V {
	tab.t.Helper()
	return EvalWithin[V](tab, patience, expression)
}

// EvalWithin is Eval for what may take longer than any step of a test.
func EvalWithin[V any](tab *Tab, limit time.Duration, expression string) V {
	tab.t.Helper()
	value, err := evaluate[V](tab, limit, expression)
	Check(tab.t, err)
	return value
}

// Run runs JavaScript statements.
func (tab *Tab) Run(script string) {
	tab.t.Helper()
	Eval[bool](tab, "(async () => {"+script+"\n; return true })()")
}

// WaitFor waits for a JavaScript expression, or its promise, to be truthy, through any reload.
func (tab *Tab) WaitFor(expression string) {
	tab.t.Helper()
	Until(tab.t, expression, func() bool {
		done, _ := evaluate[bool](tab, patience, "(async () => Boolean(await ("+expression+")))()")
		return done
	})
}

func evaluate[V any](tab *Tab, limit time.Duration, expression string) (V, error) {
	ctx, cancel := context.WithTimeout(tab.ctx, limit)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[V](expression, chromedp.EvalAwaitPromise))
}

// Prepare has each later page run a script before any of its own.
func (tab *Tab) Prepare(script string) {
	tab.t.Helper()
	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Resize changes the screen, as turning a phone does. There is then no view until
// the game has followed it.
func (tab *Tab) Resize(s Screen) {
	tab.t.Helper()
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
	tab.t.Helper()
	if result := Call(tab, page.Navigate, page.NavigateParams{URL: url}); result.ErrorText != "" {
		tab.t.Fatalf("opening %s: %s", url, result.ErrorText)
	}
}

// Open goes to an address and waits for the table to settle.
func (tab *Tab) Open(url string) View {
	tab.t.Helper()
	tab.Visit(url)
	return tab.Settle()
}

// Reload reloads the page and waits for the new one's first frame.
func (tab *Tab) Reload() View {
	tab.t.Helper()
	return tab.Replace(func() { Call(tab, page.Reload, page.ReloadParams{}) })
}

// Replace does something that reloads the page, and waits for the new one's first frame.
func (tab *Tab) Replace(act func()) View {
	tab.t.Helper()
	tab.Run("window.outgoing = true")
	act()
	tab.WaitFor("!window.outgoing")
	return tab.View()
}

// Screenshot returns what the tab shows, in device pixels.
func (tab *Tab) Screenshot() image.Image {
	tab.t.Helper()
	picture, err := png.Decode(bytes.NewReader(tab.ScreenshotPNG()))
	Check(tab.t, err)
	return picture
}

// ScreenshotPNG returns the same as a file.
func (tab *Tab) ScreenshotPNG() []byte {
	tab.t.Helper()
	return Call(tab, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data
}

// Console returns what the tab has logged, uncaught exceptions included.
func (tab *Tab) Console() []chromedp.ConsoleMessage {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	return slices.Clone(tab.console)
}

// viewScript gives the view once the loading screen has gone, or its complaint.
const viewScript = `(() => {
	const trouble = document.querySelector("#trouble:not([hidden])");
	const view = !trouble && document.getElementById("curtain")?.hidden ? window.milligan.view() : null;
	return JSON.stringify({view, trouble: trouble?.innerText});
})()`

// parsePageView reads the value of viewScript.
func parsePageView(text string) (View, error) {
	var page struct {
		View    *View
		Trouble string
	}
	switch err := json.Unmarshal([]byte(text), &page); {
	case err != nil:
		return View{}, fmt.Errorf("%w: its view is unreadable: %v", errStopped, err)
	case page.Trouble != "":
		return View{}, fmt.Errorf("%w: %s", errStopped, page.Trouble)
	case page.View == nil:
		return View{}, errors.New("the page is still loading")
	}
	return *page.View, nil
}
