package page

import (
	"errors"
	"strings"
	"syscall/js"
	"time"

	"milligan/scene/internal/app"
	"milligan/scene/internal/input"
)

// Address returns the page's address, without a query or a link.
func (p *Page) Address() string {
	href := p.window.Get("location").Get("href").String()
	return href[:strings.IndexAny(href+"#", "?#")]
}

// Copy puts text on the clipboard.
func (p *Page) Copy(text string) {
	clipboard := p.window.Get("navigator").Get("clipboard")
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
		err = errors.New("the browser does not allow it")
	}
	area.Call("remove")
	p.post(input.Copied{Err: err})
}

// Save downloads a file.
func (p *Page) Save(name string, data []byte) (string, error) {
	bytes := p.window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	urls := p.window.Get("URL")
	address := urls.Call("createObjectURL", p.window.Get("Blob").New([]any{bytes}, map[string]any{"type": "application/octet-stream"}))
	link := p.create("a", "")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", address) })
	return name + " to your downloads", nil
}

// Open lets the player pick a file.
func (p *Page) Open(string) {
	if !p.picker.Truthy() {
		p.picker = p.create("input", "display:none")
		p.picker.Set("type", "file")
		p.document.Get("body").Call("append", p.picker)
		on(p.picker, "change", func(js.Value) { p.readFirst(p.picker.Get("files")) })
	}
	p.picker.Set("value", "") // or picking the same file again is no change
	p.picker.Call("click")
}

func (p *Page) readFirst(files js.Value) {
	if files.Length() == 0 {
		return
	}
	file := files.Index(0)
	event := input.File{Name: file.Get("name").String()}
	if file.Get("size").Float() > app.MaxFileBytes {
		event.Err = app.ErrFileTooLarge
		p.post(event)
		return
	}
	settled(file.Call("arrayBuffer"), func(buffer js.Value, err error) {
		if err != nil {
			event.Err = errors.New("the browser cannot read it")
		} else {
			bytes := p.window.Get("Uint8Array").New(buffer)
			event.Data = make([]byte, bytes.Length())
			js.CopyBytesToGo(event.Data, bytes)
		}
		p.post(event)
	})
}
