// Package platformtest has a platform.Host for tests.
package platformtest

import (
	"time"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
)

// Host records what the game asks of it. The zero value is a window in which
// everything works.
type Host struct {
	// What it is like.
	Page          string // its address, if it is a page
	Now           time.Time
	ShareSheet    bool
	Err           error // the outcome of each copy, share and save
	Preferred     []string
	Formats       string // its Locale
	LanguageFiles map[string][]byte
	Status        platform.Safety

	// What it has been asked.
	Clipboard, SharedText string
	FileName              string
	FileData              []byte
	Opened                []string
	BackDepth             int
	Language              string
	AskedToKeep           bool
	AskedToInstall        bool

	events []input.Event
}

// Events returns the outcomes since it was last called, for the game to handle.
func (h *Host) Events() []input.Event {
	events := h.events
	h.events = nil
	return events
}

func (h *Host) post(event input.Event) { h.events = append(h.events, event) }

func (h *Host) Address() string         { return h.Page }
func (h *Host) Clock() time.Time        { return h.Now }
func (h *Host) Open(path string)        { h.Opened = append(h.Opened, path) }
func (h *Host) CatchBack(open int)      { h.BackDepth = open }
func (h *Host) Languages() []string     { return h.Preferred }
func (h *Host) Locale() string          { return h.Formats }
func (h *Host) UseLanguage(tag string)  { h.Language = tag }
func (h *Host) Safety() platform.Safety { return h.Status }
func (h *Host) KeepStorage()            { h.AskedToKeep = true }
func (h *Host) Install()                { h.AskedToInstall = true }

func (h *Host) Copy(text string) {
	if h.Err == nil {
		h.Clipboard = text
	}
	h.post(input.Copied{Err: h.Err})
}

func (h *Host) Share(text string) {
	if !h.ShareSheet {
		h.Copy(text)
		return
	}
	if h.Err == nil {
		h.SharedText = text
	}
	h.post(input.Shared{Err: h.Err})
}

func (h *Host) SaveFile(name string, data []byte) {
	if h.Err == nil {
		h.FileName, h.FileData = name, data
	}
	h.post(input.Saved{Name: name, Shared: h.ShareSheet, Err: h.Err})
}

func (h *Host) FetchLanguage(tag string) {
	event := input.Language{Tag: tag, Data: h.LanguageFiles[tag]}
	if event.Data == nil {
		event.Err = platform.ErrDownload
	}
	h.post(event)
}

var _ platform.Host = (*Host)(nil)
