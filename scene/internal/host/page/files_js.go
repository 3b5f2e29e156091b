package page

import (
	"errors"
	"path"
	"strings"
	"syscall/js"
	"time"

	"milligan/scene/internal/app"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
)

// Address returns the page's address, without a query or a link.
func (p *Page) Address() string {
	href := p.window.Get("location").Get("href").String()
	return href[:strings.IndexAny(href+"#", "?#")]
}

// SaveFile offers a file through the share sheet on a phone, and else downloads it.
func (p *Page) SaveFile(name string, data []byte) {
	// Android's sheet takes only some kinds of file, and JSON is not one of them.
	asText := strings.TrimSuffix(name, path.Ext(name)) + ".txt"
	offer := map[string]any{"files": []any{p.newFile(asText, "text/plain", data)}}
	if !p.matches("(pointer: coarse)") || !p.canShare(offer) {
		p.download(name, data)
		return
	}
	p.share(offer, func(err error) {
		if errors.Is(err, platform.ErrRefused) {
			p.download(name, data)
			return
		}
		p.post(input.Saved{Name: asText, Shared: true, Err: err})
	})
}

func (p *Page) download(name string, data []byte) {
	urls := p.window.Get("URL")
	address := urls.Call("createObjectURL", p.newFile(name, "application/octet-stream", data))
	link := p.create("a", "")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", address) })
	p.post(input.Saved{Name: name})
}

func (p *Page) newFile(name, kind string, data []byte) js.Value {
	bytes := p.window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	return p.window.Get("File").New([]any{bytes}, name, map[string]any{"type": kind})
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
		event.Err = platform.ErrFileTooLarge
		p.post(event)
		return
	}
	settled(file.Call("arrayBuffer"), func(buffer js.Value, err error) {
		if err != nil {
			event.Err = platform.ErrUnreadable
		} else {
			event.Data = bytesOf(buffer)
		}
		p.post(event)
	})
}

func bytesOf(buffer js.Value) []byte {
	bytes := js.Global().Get("Uint8Array").New(buffer)
	data := make([]byte, bytes.Length())
	js.CopyBytesToGo(data, bytes)
	return data
}
