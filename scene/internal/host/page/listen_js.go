package page

import (
	"strings"
	"syscall/js"

	"milligan/scene/internal/app"
	"milligan/scene/internal/host/input"
)

// listenToKeys takes the game's keys and leaves the rest to the browser.
// Ebitengine would cancel them all, so it hears none.
func (p *Page) listenToKeys() {
	on(window, "keyup", func(e js.Value) { e.Call("stopPropagation") })
	on(window, "keydown", func(e js.Value) {
		e.Call("stopPropagation")
		if !e.Get("key").Truthy() || e.Get("altKey").Bool() || composing(e) {
			return
		}
		key := input.Key{
			Name: e.Get("key").String(), Code: e.Get("code").String(), Repeat: e.Get("repeat").Truthy(),
			Command: e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool(), Shift: e.Get("shiftKey").Bool(),
		}
		if key.Command {
			key.Name = key.Shortcut() // it types nothing
		}
		presses := key.Name == input.Enter || key.Name == input.Space
		switch tag := tagOf(e.Get("target")); {
		case !app.Claims(key):
		case tag == "INPUT" && key.Name != input.Enter && key.Name != input.Escape && key.Name != input.Tab:
		case tag == "BUTTON" && presses && controlID(e.Get("target")) != p.mirror.focus: // it will be clicked
		case key.Name == input.Tab && p.started && p.game.TabLeaves(key.Shift):
			if !key.Shift {
				p.postNow(key) // the browser goes on from the canvas, and comes back to it
			}
		default:
			e.Call("preventDefault")
			if !presses || !key.Repeat {
				p.postNow(key)
			}
		}
	})
	on(window, "paste", func(e js.Value) {
		if data := e.Get("clipboardData"); data.Truthy() && tagOf(e.Get("target")) != "INPUT" {
			p.queue.post(input.Paste{Text: data.Call("getData", "text").String()})
		}
	})
}

// composing reports whether a key belongs to an input method. Safari ends the
// composition before the Enter that confirms it, which only its key code gives away.
func composing(e js.Value) bool {
	const inputMethod = 229
	return e.Get("isComposing").Truthy() || e.Get("keyCode").Equal(js.ValueOf(inputMethod))
}

func (p *Page) listenToDocument() {
	for name, event := range map[string]input.Event{"blur": input.Interrupt{}, "focus": input.Refocus{}} {
		on(window, name, func(e js.Value) {
			if e.Get("target").Equal(window) {
				p.queue.post(event)
			}
		})
	}
	visibility := func(js.Value) { p.postNow(input.Visibility{Hidden: document.Get("hidden").Bool()}) }
	visibility(js.Undefined()) // a tab may open in the background
	on(document, "visibilitychange", visibility)
	on(window, "pagehide", func(js.Value) { p.postNow(input.Visibility{Hidden: true}) })
	on(window, "pageshow", visibility)

	on(window, "hashchange", func(js.Value) { p.takeLink() })
	p.takeLink()

	on(window, "dragover", func(e js.Value) { e.Call("preventDefault") })
	on(window, "drop", func(e js.Value) {
		e.Call("preventDefault")
		e.Call("stopPropagation")
		p.readFirst(e.Get("dataTransfer").Get("files"))
	})
}

// takeLink queues the link in the address, if there is one.
func (p *Page) takeLink() {
	if hash := window.Get("location").Get("hash").String(); len(hash) > 1 {
		p.link = hash
		p.queue.post(input.Link{Text: hash})
	}
}

// clearLink takes a link that has been opened and saved out of the address, so
// that a reload resumes the game instead of starting it again.
func (p *Page) clearLink() {
	if p.link == "" || p.waiting() {
		return
	}
	if location := window.Get("location"); location.Get("hash").String() == p.link {
		address, _, _ := strings.Cut(location.Get("href").String(), "#")
		history := window.Get("history")
		history.Call("replaceState", history.Get("state"), "", address)
	}
	p.link = ""
}
