//go:build !js

package drive

import (
	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
)

// DropFile drags a file from the desktop onto the middle of the page.
func (tab *Tab) DropFile(path string) {
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		tab.send(event{input.DispatchDragEvent.Method, &input.DispatchDragEventParams{
			Type: kind, X: float64(tab.screen.Width / 2), Y: float64(tab.screen.Height / 2),
			Data: &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1},
		}})
	}
}

// PickFile does something that opens the file picker, and picks a file.
func (tab *Tab) PickFile(path string, act func()) {
	Call(tab, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	picker := eventAfter(tab, act, page.FileChooserOpened, nil)
	Call(tab, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: picker.BackendNodeID})
}

// Download does something that downloads a file, and returns its path.
func (tab *Tab) Download(act func()) string {
	Call(tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: tab.t.TempDir(), EventsEnabled: new(true)})
	completed := func(download browser.EventDownloadProgress) bool { return download.State == "completed" }
	return eventAfter(tab, act, browser.DownloadProgress, completed).FilePath
}
