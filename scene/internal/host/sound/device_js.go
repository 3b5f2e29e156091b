package sound

import (
	"errors"
	"syscall/js"
	"time"
)

// webAudio hands whole clips to the browser. Oto would mix them on the page's
// thread, and stays silent until a second gesture after it is opened.
type webAudio struct {
	context js.Value
	clips   [effectCount]js.Value
	waking  bool      // a resume has been asked for and not yet granted
	waiting []request // effects to sound once it is
	resting bool
	onAwake js.Func
	onFail  js.Func
}

func openDevice() (_ device, err error) {
	defer func() {
		if recover() != nil { // the constructor is missing, or it threw
			err = errors.New("the browser has no Web Audio")
		}
	}()
	w := &webAudio{context: js.Global().Get("AudioContext").New()}
	w.onAwake = js.FuncOf(func(js.Value, []js.Value) any { w.awake(); return nil })
	w.onFail = js.FuncOf(func(js.Value, []js.Value) any { return nil })
	// Phones grant a resume only inside the user's own event: at first, and
	// again after a call or a locked screen.
	retry := js.FuncOf(func(js.Value, []js.Value) any {
		if w.waking {
			w.wake()
		}
		return nil
	})
	for _, event := range []string{"pointerup", "touchend", "keydown"} {
		js.Global().Call("addEventListener", event, retry, map[string]any{"capture": true, "passive": true})
	}
	w.wake()
	return w, nil
}

func (w *webAudio) play(effect Effect) {
	// The state lags behind a suspend that has only just been asked for.
	running := !w.resting && w.context.Get("state").String() == "running"
	w.resting = false
	if running {
		w.sound(effect)
		return
	}
	// Clips started on a suspended context would all burst out when it resumed.
	const mostWaiting = 2
	w.waiting = append(w.waiting[max(len(w.waiting)+1-mostWaiting, 0):], request{effect, time.Now()})
	w.wake()
}

func (w *webAudio) rest() {
	w.resting = true
	w.context.Call("suspend").Call("catch", w.onFail)
}

func (w *webAudio) wake() {
	w.waking = true
	w.context.Call("resume").Call("then", w.onAwake, w.onFail)
}

func (w *webAudio) awake() {
	for _, r := range w.waiting {
		if time.Since(r.at) < tooLate {
			w.sound(r.effect)
		}
	}
	w.waking, w.waiting = false, nil
	if w.resting { // granted so late that nothing else would suspend it
		w.rest()
	}
}

func (w *webAudio) sound(effect Effect) {
	if w.clips[effect].IsUndefined() {
		samples := effect.synthesise()
		w.clips[effect] = w.context.Call("createBuffer", 1, len(samples), sampleRate)
		channel := w.clips[effect].Call("getChannelData", 0)
		view := js.Global().Get("Uint8Array").New(channel.Get("buffer"), channel.Get("byteOffset"), channel.Get("byteLength"))
		js.CopyBytesToJS(view, samples.bytes())
	}
	source := w.context.Call("createBufferSource")
	source.Set("buffer", w.clips[effect])
	source.Call("connect", w.context.Get("destination"))
	source.Call("start")
}
