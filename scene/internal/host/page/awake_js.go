package page

import (
	"syscall/js"
	"time"
)

// awakeFor is how long the screen stays on after the player's last press or key.
const awakeFor = 5 * time.Minute

// wakeLock keeps a phone's screen on while the player thinks.
type wakeLock struct {
	wanted, asking bool
	held           js.Value // the browser's lock, which it releases itself when the page is hidden
	timer          js.Value
	letGo          js.Func
}

func (p *Page) keepAwake() {
	if !p.navigator.Get("wakeLock").Truthy() {
		return
	}
	w := &p.wakeLock
	w.letGo = js.FuncOf(func(js.Value, []js.Value) any {
		w.wanted = false
		if w.held.Truthy() {
			w.held.Call("release")
		}
		return nil
	})
	// Safari may grant the lock only inside a gesture, which a touch is once it ends.
	for _, name := range [...]string{"pointerup", "click", "keydown", "visibilitychange"} {
		on(p.window, name, func(js.Value) { p.stayAwake() })
	}
	p.stayAwake()
}

// stayAwake starts the time afresh. A refusal, as from a battery saver, is no
// fault: the screen dims as usual, and the next press asks again.
func (p *Page) stayAwake() {
	w := &p.wakeLock
	p.window.Call("clearTimeout", w.timer)
	w.wanted, w.timer = true, p.window.Call("setTimeout", w.letGo, awakeFor.Milliseconds())
	if w.asking || w.held.Truthy() && !w.held.Get("released").Bool() || p.document.Get("hidden").Bool() {
		return
	}
	w.asking = true
	settled(p.navigator.Get("wakeLock").Call("request", "screen"), func(lock js.Value, _ error) {
		w.asking, w.held = false, lock
		if !w.wanted {
			w.letGo.Invoke()
		}
	})
}
