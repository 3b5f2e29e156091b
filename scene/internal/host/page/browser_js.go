package page

import (
	"strings"
	"syscall/js"
	"time"
)

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
	// loader is what the site's own script offers.
	loader = window.Get("milliganHost")
)

// on listens to an event for as long as the page lives, ahead of Ebitengine's
// own listeners.
func on(target js.Value, name string, handle func(event js.Value)) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
	target.Call("addEventListener", name, listener, map[string]any{"capture": true, "passive": false})
}

// settled calls done with a promise's value, or with the reason it failed.
func settled(promise js.Value, done func(value js.Value, err error)) {
	var kept, broken js.Func
	finish := func(value js.Value, err error) any {
		kept.Release()
		broken.Release()
		done(value, err)
		return nil
	}
	kept = js.FuncOf(func(_ js.Value, args []js.Value) any { return finish(args[0], nil) })
	broken = js.FuncOf(func(_ js.Value, args []js.Value) any { return finish(js.Undefined(), js.Error{Value: args[0]}) })
	promise.Call("then", kept, broken)
}

func milliseconds(v js.Value) time.Duration {
	return time.Duration(v.Float() * float64(time.Millisecond))
}

func create(tag, style string) js.Value {
	element := document.Call("createElement", tag)
	element.Get("style").Set("cssText", style)
	return element
}

func installed() bool {
	return navigator.Get("standalone").Truthy() || window.Call("matchMedia", "(display-mode: standalone)").Get("matches").Bool()
}

func onMac() bool { return strings.HasPrefix(navigator.Get("platform").String(), "Mac") }

// hasAppleApps reports whether a page can be added to the Home Screen or the Dock. That
// goes with navigator.standalone, which a Mac has from Safari 17.
func hasAppleApps() bool { return navigator.Get("standalone").Type() == js.TypeBoolean }

// onApple reports whether this is Safari or, on an iPhone or iPad, any browser.
func onApple() bool {
	return hasAppleApps() || onMac() && strings.HasPrefix(navigator.Get("vendor").String(), "Apple")
}

// onIPhoneOrIPad goes by the touch screen, as an iPad calls itself a Mac.
func onIPhoneOrIPad() bool { return onApple() && navigator.Get("maxTouchPoints").Truthy() }

func inFrame() bool { return !window.Get("top").Equal(window) }

// framed reports whether the game is inside a page from another origin, whose
// elements it may not see.
func framed() bool { return inFrame() && !window.Get("frameElement").Truthy() }
