package legacy

import (
	"encoding/json"
	"syscall/js"

	"milligan/internal/record/refusal"
	"milligan/internal/record/store"
)

// Find returns the Save in the browser's storage. A page has no folders, so the argument is ignored.
func Find(string) Save { return browser{js.Global().Get("milliganHost").Get("oldSave")} }

// browser is a Save that wasm/oldsave.js reaches.
type browser struct{ page js.Value }

func (b browser) Read() (Files, error) {
	var found struct {
		Files     map[string]string
		NoJournal bool
	}
	text, err := store.Await(b.page.Call("read"))
	if err == nil {
		err = json.Unmarshal([]byte(text.String()), &found)
	}
	files := Files{}
	for name, item := range found.Files {
		files.Put(name, item)
	}
	if found.NoJournal && len(files) > 0 {
		err = refusal.ErrUnreadable
	}
	return files, err
}

func (b browser) Put(name, text string) { b.page.Call("put", name, text) }

func (b browser) Erase() { b.page.Call("erase") }
