package page

import (
	"fmt"
	"math"
	"syscall/js"

	"milligan/scene/internal/app"
	"milligan/scene/internal/geom"
)

// screen is what is known of the viewport.
type screen struct {
	display    app.Display
	stale      bool
	pixels     geom.Pt // the canvas's
	firstRatio float64 // the device pixel ratio that Ebitengine goes on using
	stretch    float64
	safeArea   js.Value // an element that fills it
	calm       js.Value // the query for reduced motion
}

func (p *Page) watchScreen() {
	s := &p.screen
	s.firstRatio, s.stretch, s.stale = p.window.Get("devicePixelRatio").Float(), 1, true
	s.calm = p.window.Call("matchMedia", "(prefers-reduced-motion: reduce)")
	s.safeArea = p.create("div", "position:fixed;visibility:hidden;pointer-events:none;"+
		"inset:env(safe-area-inset-top,0px) env(safe-area-inset-right,0px) env(safe-area-inset-bottom,0px) env(safe-area-inset-left,0px)")
	p.document.Get("body").Call("append", s.safeArea)

	changed := func(js.Value) {
		s.stale = true
		p.followRatio()
		p.Wake()
	}
	on(p.window, "resize", changed)
	on(s.calm, "change", changed)
	observer := p.window.Get("ResizeObserver").New(js.FuncOf(func(js.Value, []js.Value) any {
		changed(js.Undefined())
		return nil
	}))
	observer.Call("observe", p.canvas)
	observer.Call("observe", s.safeArea)
	p.watchRatio(changed)
}

// watchRatio hears of a move to another monitor, which resizes nothing.
func (p *Page) watchRatio(changed func(js.Value)) {
	query := p.window.Call("matchMedia", fmt.Sprintf("(resolution: %vdppx)", p.window.Get("devicePixelRatio").Float()))
	var listener js.Func
	listener = js.FuncOf(func(js.Value, []js.Value) any {
		listener.Release()
		p.watchRatio(changed)
		changed(js.Undefined())
		return nil
	})
	query.Call("addEventListener", "change", listener, map[string]any{"once": true})
}

// followRatio keeps the canvas at the screen's real pixels after a zoom.
// Ebitengine sizes it as the body times the ratio that it saw first, so the
// body is stretched by as much as the ratio has changed.
func (p *Page) followRatio() {
	stretch := p.window.Get("devicePixelRatio").Float() / p.screen.firstRatio
	if stretch == p.screen.stretch {
		return
	}
	p.screen.stretch = stretch
	style := p.document.Get("body").Get("style")
	style.Set("width", fmt.Sprint(100*stretch, "%"))
	style.Set("height", fmt.Sprint(100*stretch, "%"))
	p.window.Call("dispatchEvent", p.window.Get("Event").New("resize"))
}

// Measure returns the canvas's size in device pixels, and makes each of them
// one of the screen's.
func (p *Page) Measure() (width, height float64) {
	s := &p.screen
	pixels := geom.XY(max(p.canvas.Get("width").Float(), 1), max(p.canvas.Get("height").Float(), 1))
	if pixels == s.pixels && !s.stale {
		return pixels.X, pixels.Y
	}
	s.pixels, s.stale = pixels, false
	ratio := s.firstRatio * s.stretch
	size := pixels.Mul(1 / ratio)
	p.fitCanvas(ratio)

	box := s.safeArea.Call("getBoundingClientRect")
	safe := geom.XYWH(box.Get("left").Float(), box.Get("top").Float(), box.Get("width").Float(), box.Get("height").Float())
	s.display = app.Display{Size: size, Safe: safe.Intersect(geom.At(geom.Pt{}, size)), Scale: ratio, ReducedMotion: s.calm.Get("matches").Bool()}
	return pixels.X, pixels.Y
}

// fitCanvas trims the canvas to the whole pixels that Ebitengine gives it. Its
// size stays a share of the body's: an iPhone may turn with no resize event, and
// then only a change in the canvas itself tells Ebitengine.
func (p *Page) fitCanvas(ratio float64) {
	body := p.document.Get("body")
	box := body.Call("getBoundingClientRect")
	for side, measure := range map[string]string{"width": "clientWidth", "height": "clientHeight"} {
		length := math.Floor(body.Get(measure).Float()*p.screen.firstRatio) / ratio
		p.canvas.Get("style").Set(side, fmt.Sprint(100*length/max(box.Get(side).Float(), 1), "%"))
	}
}

// Display returns the viewport as last measured.
func (p *Page) Display() app.Display { return p.screen.display }
