package page

import (
	"path"
	"syscall/js"
	"time"

	"milligan/scene/internal/app"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
)

// files hands the player files, and takes theirs.
type files struct {
	post   func(input.Event)
	picker js.Value
}

// SaveFile downloads a file. An iPhone or iPad gets it through the share sheet, which
// there has Save to Files and works in an installed app. Android's sheet cannot save.
func (f *files) SaveFile(name string, data []byte) {
	bytes := window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	file := window.Get("File").New([]any{bytes}, name, map[string]any{"type": fileTypes[path.Ext(name)]})
	if !onIPhoneOrIPad() {
		f.download(file)
		return
	}
	shared := func(err error) { f.post(input.Saved{Name: name, Shared: true, Err: err}) }
	share(map[string]any{"files": []any{file}}, shared, func() { f.download(file) })
}

var fileTypes = map[string]string{".json": "application/json", ".csv": "text/csv", ".txt": "text/plain"}

func (f *files) download(file js.Value) {
	urls, name := window.Get("URL"), file.Get("name").String()
	address := urls.Call("createObjectURL", file)
	link := create("a", "")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", address) })
	f.post(input.Saved{Name: name})
}

// Open lets the player pick a file.
func (f *files) Open(string) {
	if !f.picker.Truthy() {
		f.picker = create("input", "display:none")
		f.picker.Set("type", "file")
		document.Get("body").Call("append", f.picker)
		on(f.picker, "change", func(js.Value) { f.readFirst(f.picker.Get("files")) })
	}
	f.picker.Set("value", "") // or picking the same file again is no change
	f.picker.Call("click")
}

func (f *files) readFirst(list js.Value) {
	if list.Length() == 0 {
		return
	}
	file := list.Index(0)
	event := input.File{Name: file.Get("name").String()}
	if file.Get("size").Float() > app.MaxFileBytes {
		event.Err = platform.ErrFileTooLarge
		f.post(event)
		return
	}
	settled(file.Call("arrayBuffer"), func(buffer js.Value, err error) {
		if err != nil {
			event.Err = platform.ErrUnreadable
		} else {
			event.Data = bytesOf(buffer)
		}
		f.post(event)
	})
}

func bytesOf(buffer js.Value) []byte {
	bytes := window.Get("Uint8Array").New(buffer)
	data := make([]byte, bytes.Length())
	js.CopyBytesToGo(data, bytes)
	return data
}
