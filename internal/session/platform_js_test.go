package session

import (
	"syscall/js"
	"testing"
	"time"

	"milligan/internal/record/legacy"
	"milligan/internal/record/store"
)

// newPlatform needs a browser, in which the end-to-end tests run this package's.
func newPlatform(t testing.TB) func() *store.Store {
	if !js.Global().Get("milliganHost").Truthy() {
		t.Skip("this is not a page")
	}
	if _, err := store.Await(js.Global().Call("eraseSave")); err != nil {
		t.Fatal(err)
	}
	return func() *store.Store { return store.Open("", func() {}) }
}

func TestEverySampleOfAKilledBrowserShowsTheFiguresThatItDid(t *testing.T) {
	d, open := newDevice(t), newPlatform(t)
	plant := js.Global().Call("eval", string(readSample(t, "plant.js")))
	if _, err := store.Await(plant.Invoke(js.Global().Get("JSON").Call("parse", string(readSample(t, "killed-browser-v2.json"))))); err != nil {
		t.Fatal(err)
	}
	js.Global().Get("milliganHost").Set("oldSave", js.Global().Call("findOldSave"))
	w := d.windowOf(Open(Config{Store: open(), OldSave: legacy.Find(""), Now: func() time.Time { return d.now }}))
	defer w.Close()
	w.wantFigures("killed-browser-v2")
}

// fineClock is finer than Go's, which on a page counts whole milliseconds.
func fineClock() time.Duration {
	return time.Duration(js.Global().Get("performance").Call("now").Float() * float64(time.Millisecond))
}
