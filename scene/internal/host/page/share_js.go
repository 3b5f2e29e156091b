package page

import (
	"errors"
	"syscall/js"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
)

// sharing hands the player text.
type sharing struct{ post func(input.Event) }

// Share offers text through the share sheet, and copies it if there is none.
func (s sharing) Share(text string) {
	share(map[string]any{"text": text}, func(err error) { s.post(input.Shared{Err: err}) }, func() { s.Copy(text) })
}

// share opens the sheet, and calls done with nil or ErrCancelled. If there is no sheet for the
// offer, or the browser refuses to open it, it calls instead.
func share(offer map[string]any, done func(error), instead func()) {
	if !navigator.Get("canShare").Truthy() || !navigator.Call("canShare", offer).Bool() {
		instead()
		return
	}
	settled(navigator.Call("share", offer), func(_ js.Value, err error) {
		thrown, failed := errors.AsType[js.Error](err)
		switch {
		case !failed:
			done(nil)
		case thrown.Get("name").String() == "AbortError":
			done(platform.ErrCancelled)
		default:
			instead()
		}
	})
}

// Copy puts text on the clipboard.
func (s sharing) Copy(text string) {
	clipboard := navigator.Get("clipboard")
	if !clipboard.Truthy() {
		s.copyBySelection(text)
		return
	}
	settled(clipboard.Call("writeText", text), func(_ js.Value, err error) {
		if err != nil {
			s.copyBySelection(text)
			return
		}
		s.post(input.Copied{})
	})
}

// copyBySelection is the only way on a page that is not served over HTTPS.
func (s sharing) copyBySelection(text string) {
	area := create("textarea", "position:fixed;opacity:0")
	area.Set("value", text)
	area.Set("readOnly", true)
	document.Get("body").Call("append", area)
	area.Call("select")
	var err error
	if !document.Call("execCommand", "copy").Bool() {
		err = platform.ErrRefused
	}
	area.Call("remove")
	s.post(input.Copied{Err: err})
}
