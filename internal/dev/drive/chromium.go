//go:build !js

package drive

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"slices"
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
	t         T
	ctx       context.Context
	inputSent chan struct{}
	stop      func()
}

// StartChromium starts a browser with an empty profile and any extra flags, until t ends.
func StartChromium(t T, flags ...string) *Chromium {
	t.Helper()
	return startChromium(t, "", flags)
}

// StartChromiumIn starts a browser that keeps its profile in a folder, where a later one can find it.
func StartChromiumIn(t T, profile string) *Chromium {
	t.Helper()
	return startChromium(t, profile, nil)
}

func startChromium(t T, profile string, flags []string) *Chromium {
	t.Helper()
	path := FindChromium()
	if path == "" {
		t.Fatalf("Chromium is not installed: run \"make deps\", or name it in MILLIGAN_CHROMIUM")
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
	for _, flag := range flags {
		options = append(options, chromedp.Flag(flag, true))
	}
	if profile != "" {
		options = append(options, chromedp.UserDataDir(profile))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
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
	c.t.Helper()
	// The first is the browser itself. The others would tidy up if they saw it go.
	for _, info := range slices.Backward(c.processes()) {
		if process, err := os.FindProcess(int(info.ID)); err == nil {
			process.Kill() // It may have ended by itself.
		}
	}
	c.stop()
}

func (c *Chromium) processes() []*systeminfo.ProcessInfo {
	c.t.Helper()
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
	c.t.Helper()
	seconds := 0.0
	for _, process := range c.processes() {
		seconds += process.CPUTime
	}
	return time.Duration(seconds * float64(time.Second))
}
