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

func keepAwake() {
	if !navigator.Get("wakeLock").Truthy() {
		return
	}
	w := &wakeLock{}
	w.letGo = js.FuncOf(func(js.Value, []js.Value) any {
		w.wanted = false
		if w.held.Truthy() {
			w.held.Call("release")
		}
		return nil
	})
	// Safari may grant the lock only inside a gesture, which a touch is once it ends.
	for _, name := range [...]string{"pointerup", "click", "keydown", "visibilitychange"} {
		on(window, name, func(js.Value) { w.stayAwake() })
	}
	w.stayAwake()
}

// stayAwake starts the time afresh. A refusal, as from a battery saver, is no
// fault: the screen dims as usual, and the next press asks again.
func (w *wakeLock) stayAwake() {
	window.Call("clearTimeout", w.timer)
	w.wanted, w.timer = true, window.Call("setTimeout", w.letGo, awakeFor.Milliseconds())
	if w.asking || w.held.Truthy() && !w.held.Get("released").Bool() || document.Get("hidden").Bool() {
		return
	}
	w.asking = true
	settled(navigator.Get("wakeLock").Call("request", "screen"), func(lock js.Value, _ error) {
		w.asking, w.held = false, lock
		if !w.wanted {
			w.letGo.Invoke()
		}
	})
}
