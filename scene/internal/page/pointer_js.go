package page

import (
	"strings"
	"syscall/js"
	"time"

	"milligan/scene/internal/geom"
	"milligan/scene/internal/input"
)

// listenToPointer queues every pointer event. Ebitengine samples them once a
// frame, which loses quick taps, and it never hears that a touch was cancelled.
func (p *Page) listenToPointer() {
	for name, phase := range map[string]input.Phase{"pointerdown": input.Down, "pointermove": input.Move, "pointerup": input.Up} {
		on(p.window, name, func(e js.Value) { p.pointer(phase, e) })
	}
	on(p.window, "pointercancel", func(js.Value) { p.post(input.Interrupt{}) })
	for _, name := range [...]string{"mousedown", "touchstart"} {
		on(p.window, name, p.keepFieldFocused)
	}
	on(p.mirror.root, "click", p.click)
	on(p.canvas, "pointerleave", func(e js.Value) {
		if e.Get("buttons").Int() == 0 && e.Get("pointerType").String() == "mouse" {
			p.post(input.Pointer{Phase: input.Move, ID: -1, At: geom.XY(-1, -1)})
		}
	})
	on(p.window, "wheel", func(e js.Value) {
		e.Call("stopPropagation") // Ebitengine would cancel it, and with it the browser's zoom
		distance := e.Get("deltaY").Float()
		if e.Get("deltaMode").Int() != 0 {
			distance *= 20 // it is in lines
		}
		if !e.Get("ctrlKey").Bool() {
			p.post(input.Wheel{Distance: distance})
		}
	})
}

func (p *Page) pointer(phase input.Phase, e js.Value) {
	target, button := e.Get("target"), e.Get("button").Int()
	onButton := tagOf(target) == "BUTTON" && target.Get("style").Get("pointerEvents").String() == "auto"
	if !onButton && !target.Equal(p.canvas) || phase == input.Down && button != 0 && button != 2 {
		return
	}
	event := input.Pointer{
		Phase: phase, ID: e.Get("pointerId").Int(), Time: milliseconds(e.Get("timeStamp")),
		At:    geom.XY(e.Get("clientX").Float(), e.Get("clientY").Float()),
		Touch: e.Get("pointerType").String() == "touch", Secondary: button == 2 || p.controlClick(e),
	}
	switch {
	case phase == input.Down:
		p.releaseDirect()
		p.direct.pressed, p.direct.down = onButton, event
		if e.Get("isTrusted").Bool() { // a made-up pointer cannot be captured
			target.Call("setPointerCapture", event.ID)
		}
	case phase == input.Up && onButton:
		p.direct.release = event
		p.direct.timer = time.AfterFunc(clickWait(p.direct.down, event), p.releaseDirect)
		return
	}
	p.post(event)
}

// controlClick reports whether an event is a Mac's other way to right-click,
// which Safari and Chrome report as the left button.
func (p *Page) controlClick(e js.Value) bool {
	return e.Get("ctrlKey").Bool() && strings.HasPrefix(p.navigator.Get("platform").String(), "Mac")
}

// directPress is a press on a real button over a Direct control. It is a
// gesture like any other, except that its release is handled inside the
// browser's click, where the keyboard and the clipboard are allowed.
type directPress struct {
	pressed bool
	down    input.Pointer
	release input.Event // held back for the click
	timer   *time.Timer // that stops waiting for it
}

// clickWait returns how long a release waits for a click. A tap's may be late
// on a busy phone, while a drag or a long press usually gets none.
func clickWait(down, up input.Pointer) time.Duration {
	if up.At.Sub(down.At).Len() < 10 && up.Time-down.Time < 400*time.Millisecond {
		return time.Second
	}
	return 60 * time.Millisecond
}

func (p *Page) releaseDirect() {
	if release := p.direct.release; release != nil {
		p.direct.release = nil
		p.direct.timer.Stop()
		p.postNow(release)
	}
}

func (p *Page) click(e js.Value) {
	target := e.Get("target")
	switch {
	case tagOf(target) != "BUTTON":
	case p.direct.pressed && e.Get("detail").Int() > 0:
		p.direct.pressed = false
		p.canvas.Call("focus") // keys go on to the game, not to this button
		p.releaseDirect()
	default: // a screen reader's press, with no pointer behind it
		p.postNow(input.Activate{ID: target.Get("name").String()})
	}
}

// keepFieldFocused stops Ebitengine from taking the focus out of a text field
// at each press on the canvas.
func (p *Page) keepFieldFocused(e js.Value) {
	if e.Get("target").Equal(p.canvas) && tagOf(p.document.Get("activeElement")) == "INPUT" {
		e.Call("stopPropagation")
		e.Call("preventDefault")
	}
}

// tagOf returns an element's tag, and "" for anything else.
func tagOf(v js.Value) string {
	if !v.Truthy() || !v.Get("tagName").Truthy() {
		return ""
	}
	return v.Get("tagName").String()
}
