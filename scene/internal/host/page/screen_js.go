package page

import (
	"fmt"
	"math"
	"syscall/js"

	"milligan/scene/internal/app"
	"milligan/scene/internal/ui/geom"
)

// screen is what is known of the viewport.
type screen struct {
	canvas               js.Value
	display              app.Display
	stale                bool
	pixels               geom.Pt // the canvas's
	firstRatio           float64 // the device pixel ratio that Ebitengine goes on using
	stretch              float64
	safeArea             js.Value // an element that fills it
	text                 js.Value // an element that is as wide as the usual text is high
	lastRatio, lastWidth float64
	zoom                 float64  // as far as it has been seen to change
	calm                 js.Value // the query for reduced motion
}

func (s *screen) watch(wake func()) {
	s.firstRatio, s.stretch, s.stale = window.Get("devicePixelRatio").Float(), 1, true
	s.zoom = 1
	s.calm = window.Call("matchMedia", "(prefers-reduced-motion: reduce)")
	s.safeArea = create("div", "position:fixed;visibility:hidden;pointer-events:none;"+
		"inset:env(safe-area-inset-top,0px) env(safe-area-inset-right,0px) env(safe-area-inset-bottom,0px) env(safe-area-inset-left,0px)")
	// Android gives its font size through the page's text-scale tag or, before Chrome knew that, through env.
	s.text = create("div", "position:fixed;visibility:hidden;font-size:medium;width:max(1em,16px*env(preferred-text-scale,1))")
	if onIPhoneOrIPad() {
		// Dynamic Type is given only to this font, in which 17px is usual.
		s.text.Get("style").Set("font", "-apple-system-body")
		s.text.Get("style").Set("width", "calc(16em / 17)")
	}
	document.Get("body").Call("append", s.safeArea, s.text)

	changed := func(js.Value) {
		s.stale = true
		s.followRatio()
		wake()
	}
	on(window, "resize", changed)
	on(s.calm, "change", changed)
	observer := window.Get("ResizeObserver").New(js.FuncOf(func(js.Value, []js.Value) any {
		changed(js.Undefined())
		return nil
	}))
	observer.Call("observe", s.canvas)
	observer.Call("observe", s.safeArea)
	observer.Call("observe", s.text)
	watchRatio(changed)
}

// watchRatio hears of a move to another monitor, which resizes nothing.
func watchRatio(changed func(js.Value)) {
	query := window.Call("matchMedia", fmt.Sprintf("(resolution: %vdppx)", window.Get("devicePixelRatio").Float()))
	var listener js.Func
	listener = js.FuncOf(func(js.Value, []js.Value) any {
		listener.Release()
		watchRatio(changed)
		changed(js.Undefined())
		return nil
	})
	query.Call("addEventListener", "change", listener, map[string]any{"once": true})
}

// followRatio keeps the canvas at the screen's real pixels after a zoom.
// Ebitengine sizes it as the body times the ratio that it saw first, so the
// body is stretched by as much as the ratio has changed.
func (s *screen) followRatio() {
	stretch := window.Get("devicePixelRatio").Float() / s.firstRatio
	if stretch == s.stretch {
		return
	}
	s.stretch = stretch
	style := document.Get("body").Get("style")
	style.Set("width", fmt.Sprint(100*stretch, "%"))
	style.Set("height", fmt.Sprint(100*stretch, "%"))
	window.Call("dispatchEvent", window.Get("Event").New("resize"))
}

// Measure returns the canvas's size in device pixels, and makes each of them
// one of the screen's. It has no use for Ebitengine's own measure.
func (s *screen) Measure(_, _ float64) (width, height float64) {
	pixels := geom.XY(max(s.canvas.Get("width").Float(), 1), max(s.canvas.Get("height").Float(), 1))
	if pixels == s.pixels && !s.stale {
		return pixels.X, pixels.Y
	}
	s.pixels, s.stale = pixels, false
	ratio := s.firstRatio * s.stretch
	size := pixels.Mul(1 / ratio)
	s.fitCanvas(ratio)

	box := s.safeArea.Call("getBoundingClientRect")
	safe := geom.XYWH(box.Get("left").Float(), box.Get("top").Float(), box.Get("width").Float(), box.Get("height").Float())
	const usualText = 16 // pixels
	s.display = app.Display{
		Size: size, Safe: safe.Intersect(geom.At(geom.Pt{}, size)), Scale: ratio, ReducedMotion: s.calm.Get("matches").Bool(),
		BrowserZoom: s.browserZoom(), TextScale: s.text.Get("offsetWidth").Float() / usualText,
	}
	return pixels.X, pixels.Y
}

// fitCanvas trims the canvas to the whole pixels that Ebitengine gives it. Its
// size stays a share of the body's: an iPhone may turn with no resize event, and
// then only a change in the canvas itself tells Ebitengine.
func (s *screen) fitCanvas(ratio float64) {
	body := document.Get("body")
	box := body.Call("getBoundingClientRect")
	for side, measure := range map[string]string{"width": "clientWidth", "height": "clientHeight"} {
		length := math.Floor(body.Get(measure).Float()*s.firstRatio) / ratio
		s.canvas.Get("style").Set(side, fmt.Sprint(100*length/max(box.Get(side).Float(), 1), "%"))
	}
}

// browserZoom estimates the browser's zoom, which a page is never told. Chromium
// and Safari measure the window's outside without it. Firefox does not, and there
// only a change shows: the ratio moves, while the width in device pixels stays.
func (s *screen) browserZoom() float64 {
	measure := func(name string) float64 { return window.Get(name).Float() }
	ratio, width := measure("devicePixelRatio"), measure("innerWidth")
	if s.lastRatio != 0 && math.Abs(width*ratio-s.lastWidth*s.lastRatio) < 8 {
		s.zoom *= ratio / s.lastRatio
	}
	s.lastRatio, s.lastWidth = ratio, width
	if inFrame() {
		return s.zoom
	}
	// A side panel narrows the page, and toolbars lower it, but only a zoom does much of both.
	return max(s.zoom, min(measure("outerWidth")/max(width, 1), measure("outerHeight")/max(measure("innerHeight"), 1)))
}

// Display returns the viewport as last measured.
func (s *screen) Display() app.Display { return s.display }
