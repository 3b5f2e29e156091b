package page

import (
	"errors"
	"syscall/js"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
)

// Share offers text through the share sheet, and copies it if there is none.
func (p *Page) Share(text string) {
	offer := map[string]any{"text": text}
	if !p.canShare(offer) {
		p.Copy(text)
		return
	}
	p.share(offer, func(err error) {
		if errors.Is(err, platform.ErrRefused) {
			p.Copy(text)
			return
		}
		p.post(input.Shared{Err: err})
	})
}

func (p *Page) canShare(offer map[string]any) bool {
	return p.navigator.Get("canShare").Truthy() && p.navigator.Call("canShare", offer).Bool()
}

// share opens the sheet. It ends in nil, ErrCancelled or ErrRefused.
func (p *Page) share(offer map[string]any, done func(error)) {
	settled(p.navigator.Call("share", offer), func(_ js.Value, err error) {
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
func (p *Page) Copy(text string) {
	clipboard := p.navigator.Get("clipboard")
	if !clipboard.Truthy() {
		p.copyBySelection(text)
		return
	}
	settled(clipboard.Call("writeText", text), func(_ js.Value, err error) {
		if err != nil {
			p.copyBySelection(text)
			return
		}
		p.post(input.Copied{})
	})
}

// copyBySelection is the only way on a page that is not served over HTTPS.
func (p *Page) copyBySelection(text string) {
	area := p.create("textarea", "position:fixed;opacity:0")
	area.Set("value", text)
	area.Set("readOnly", true)
	p.document.Get("body").Call("append", area)
	area.Call("select")
	var err error
	if !p.document.Call("execCommand", "copy").Bool() {
		err = platform.ErrRefused
	}
	area.Call("remove")
	p.post(input.Copied{Err: err})
}
