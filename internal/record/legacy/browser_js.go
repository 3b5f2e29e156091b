package legacy

import (
	"encoding/json"
	"syscall/js"

	"milligan/internal/record/store"
)

// Find returns the Save in the browser's storage. A page has no folders, so the argument is ignored.
func Find(string) Save { return browser{js.Global().Get("milliganHost").Get("oldSave")} }

// browser is a Save that wasm/oldsave.js reaches.
type browser struct{ page js.Value }

func (b browser) Read() (Files, error) {
	var items map[string]string
	text, err := store.Await(b.page.Call("read"))
	if err == nil {
		err = json.Unmarshal([]byte(text.String()), &items)
	}
	files := Files{}
	for name, item := range items {
		files.Put(name, item)
	}
	return files, err
}

func (b browser) Put(name, text string) { b.page.Call("put", name, text) }

func (b browser) Erase() { b.page.Call("erase") }
