//go:build !js

package drive

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
)

// FindChromium returns the browser named by MILLIGAN_CHROMIUM or on the PATH, or "".
func FindChromium() string {
	return cmp.Or(os.Getenv("MILLIGAN_CHROMIUM"), Find("chromium", "chromium-browser", "google-chrome"))
}

// Chromium is a headless browser, which can reach nothing but loopback.
type Chromium struct {
	t         testing.TB
	ctx       context.Context
	inputSent chan struct{}
	stop      func()
}

// StartChromium starts a browser until t ends. Its profile is empty, unless an option names one.
func StartChromium(t testing.TB, extra ...chromedp.ExecAllocatorOption) *Chromium {
	path := FindChromium()
	if path == "" {
		fail(t, "Chromium is not installed: run \"make deps\", or name it in MILLIGAN_CHROMIUM")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // It will not start as root otherwise.
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// It would load its address bar's pages at each start, though it has no address bar.
		chromedp.Flag("disable-features", "site-per-process,Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(options, extra...)...)
	t.Cleanup(stop)

	c := &Chromium{t: t, inputSent: make(chan struct{}, 1), stop: stop}
	c.ctx, stop = chromedp.NewContext(allocator, chromedp.WithDebugf(c.noteInput))
	t.Cleanup(stop)
	Check(t, chromedp.Do(c.ctx))
	return c
}

// Close ends the browser before its test does.
func (c *Chromium) Close() { c.stop() }

// Kill ends the browser's processes with no chance to save, as a crash would.
func (c *Chromium) Kill() {
	// The first is the browser itself. The others would tidy up if they saw it go.
	for _, info := range slices.Backward(c.processes()) {
		if process, err := os.FindProcess(int(info.ID)); err == nil {
			process.Kill() // It may have ended by itself.
		}
	}
	c.stop()
}

func (c *Chromium) processes() []*systeminfo.ProcessInfo {
	info, err := chromedp.CallBrowser(c.ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	Check(c.t, err)
	return info.ProcessInfo
}

// noteInput watches the protocol for an input event going out. It is the only
// way to send the next one in order without waiting for the page to answer.
func (c *Chromium) noteInput(_ string, args ...any) {
	for _, arg := range args {
		if message, ok := arg.([]byte); ok && bytes.Contains(message, []byte(`"method":"Input.dispatch`)) {
			c.inputSent <- struct{}{}
		}
	}
}

// CPUTime returns the time used so far by all of the browser's processes.
func (c *Chromium) CPUTime() time.Duration {
	seconds := 0.0
	for _, process := range c.processes() {
		seconds += process.CPUTime
	}
	return time.Duration(seconds * float64(time.Second))
}
