package page

import (
	"syscall/js"
	"time"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/ui/geom"
)

// pointer hears the mouse, pens and fingers. A screen reader finds what is under
// a finger by the browser's hit test, so the mirror must take pointer events. Those
// of a real pointer go to the game by their place, as if the mirror were not there.
// A screen reader's press goes by its button's name, wherever that is.
type pointer struct {
	*queue
	mirror *mirror
	press  press
}

// press is the last that the page heard of.
type press struct {
	real        bool // a mouse, pen or finger made it
	down        input.Pointer
	lastContact time.Duration

	// On a Direct control, the release is handled inside the browser's click,
	// where the keyboard and the clipboard are allowed.
	direct  js.Value    // that control's button
	release input.Event // held back for the click
	timer   *time.Timer // that stops waiting for it
}

// listen queues every pointer event. Ebitengine samples them once a
// frame, which loses quick taps, and it never hears that a touch was cancelled.
func (p *pointer) listen() {
	p.onSurface("pointerdown", p.pointerDown)
	p.onSurface("pointermove", func(e js.Value) { p.post(pointerEvent(input.Move, e)) })
	p.onSurface("pointerup", p.pointerUp)
	p.onSurface("click", p.click)
	on(window, "pointercancel", func(js.Value) { p.post(input.Interrupt{}) })
	p.onSurface("pointerout", func(e js.Value) {
		if e.Get("buttons").Int() == 0 && e.Get("pointerType").String() == "mouse" && !p.isSurface(e.Get("relatedTarget")) {
			p.post(input.Pointer{Phase: input.Move, ID: -1, At: geom.XY(-1, -1)})
		}
	})

	// Ebitengine would move the focus at each press, and cancel the touches of a pinch.
	for _, name := range [...]string{"mousedown", "contextmenu", "touchstart", "touchmove", "touchend"} {
		p.onSurface(name, func(e js.Value) {
			e.Call("stopPropagation")
			mayPinch := name == "touchstart" || name == "touchmove"
			needsClick := name == "touchend" && p.press.direct.Truthy()
			if !mayPinch && !needsClick && e.Get("cancelable").Bool() {
				e.Call("preventDefault")
			}
		})
	}
	on(window, "wheel", func(e js.Value) {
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

// isSurface reports whether an event's target is the game's to handle, as a text field is not.
func (p *pointer) isSurface(target js.Value) bool {
	return p.mirror.holds(target) && tagOf(target) != "INPUT"
}

func (p *pointer) onSurface(name string, handle func(event js.Value)) {
	on(window, name, func(e js.Value) {
		if p.isSurface(e.Get("target")) {
			handle(e)
		}
	})
}

func pointerEvent(phase input.Phase, e js.Value) input.Pointer {
	return input.Pointer{
		Phase: phase, ID: e.Get("pointerId").Int(), Time: milliseconds(e.Get("timeStamp")),
		At:    geom.XY(e.Get("clientX").Float(), e.Get("clientY").Float()),
		Touch: e.Get("pointerType").String() == "touch", Secondary: e.Get("button").Int() == 2 || controlClick(e),
	}
}

// controlClick reports whether an event is a Mac's other way to right-click,
// which Safari and Chrome report as the left button.
func controlClick(e js.Value) bool { return e.Get("ctrlKey").Bool() && onMac() }

func (p *pointer) pointerDown(e js.Value) {
	if button := e.Get("button").Int(); button != 0 && button != 2 {
		return
	}
	p.releaseDirect()
	target, down := e.Get("target"), pointerEvent(input.Down, e)
	p.press = press{down: down, lastContact: down.Time}
	holder, n := p.mirror.canvas, p.mirror.nodes[controlID(target)] // the canvas outlasts any node
	if n != nil && n.direct {
		holder = target
	}
	captured := capture(holder, down.ID)
	if n != nil && (!n.showing() || byScreenReader(e, captured)) {
		return
	}
	p.press.real = true
	if !holder.Equal(p.mirror.canvas) {
		p.press.direct = holder
	}
	if !document.Call("hasFocus").Bool() { // as in a frame, whose keys still go to the page around it
		p.mirror.takeFocus()
	}
	p.post(down)
}

// byScreenReader reports whether the browser made a pointerdown up. Then no
// pointer is down to be captured or, from VoiceOver and in Firefox, it has no size or kind.
func byScreenReader(e js.Value, captured bool) bool {
	kind := e.Get("pointerType").String()
	sizeless := onApple() && kind != "pen" && e.Get("width").Float() == 0
	return !captured && e.Get("isTrusted").Bool() || sizeless || kind == ""
}

// capture sends the rest of a pointer's events to an element, and reports whether it could.
func capture(element js.Value, pointer int) (captured bool) {
	defer func() { _ = recover() }() // the browser throws if it knows of no such pointer
	element.Call("setPointerCapture", pointer)
	return element.Call("hasPointerCapture", pointer).Bool()
}

func (p *pointer) pointerUp(e js.Value) {
	if !p.press.real {
		return
	}
	up := pointerEvent(input.Up, e)
	p.press.lastContact = up.Time
	if e.Get("target").Equal(p.press.direct) {
		p.releaseDirect()
		p.press.release, p.press.timer = up, time.AfterFunc(clickWait(p.press.down, up), p.releaseDirect)
		return
	}
	p.post(up)
}

// clickWait returns how long a release waits for a click. A tap's may be late
// on a busy phone, while a drag or a long press usually gets none.
func clickWait(down, up input.Pointer) time.Duration {
	if up.At.Sub(down.At).Len() < 10 && up.Time-down.Time < 400*time.Millisecond {
		return time.Second
	}
	return 60 * time.Millisecond
}

func (p *pointer) releaseDirect() {
	if release := p.press.release; release != nil {
		p.press.release = nil
		p.press.timer.Stop()
		p.postNow(release)
	}
}

// click activates a button, unless the click is only the end of a press that the game has had already.
func (p *pointer) click(e js.Value) {
	const latest = 3 * time.Second // that a busy phone sends a tap's click
	if p.press.real && e.Get("detail").Int() > 0 && milliseconds(e.Get("timeStamp")) < p.press.lastContact+latest {
		p.releaseDirect()
	} else if id := controlID(e.Get("target")); id != "" {
		p.postNow(input.Activate{ID: id})
	}
}
