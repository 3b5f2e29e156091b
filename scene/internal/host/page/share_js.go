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
	offer := map[string]any{"text": text}
	if !canShare(offer) {
		s.Copy(text)
		return
	}
	share(offer, func(err error) {
		if errors.Is(err, platform.ErrRefused) {
			s.Copy(text)
			return
		}
		s.post(input.Shared{Err: err})
	})
}

func canShare(offer map[string]any) bool {
	return navigator.Get("canShare").Truthy() && navigator.Call("canShare", offer).Bool()
}

// share opens the sheet. It ends in nil, ErrCancelled or ErrRefused.
func share(offer map[string]any, done func(error)) {
	settled(navigator.Call("share", offer), func(_ js.Value, err error) {
		thrown, failed := errors.AsType[js.Error](err)
		switch {
		case !failed:
			done(nil)
		case thrown.Get("name").String() == "AbortError":
			done(platform.ErrCancelled)
		default:
			done(platform.ErrRefused)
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
