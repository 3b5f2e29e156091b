//go:build !js

package desktop

import (
	"os"
	"runtime"
	"strings"

	"github.com/atotto/clipboard"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
)

// Share copies text, as a window has no share sheet.
func (s System) Share(text string) { s.Copy(text) }

// Copy puts text on the clipboard.
func (s System) Copy(text string) {
	if clipboard.Unsupported {
		s.Post(input.Copied{Err: platform.ErrNoClipboard})
		return
	}
	useUTF8(runtime.GOOS)
	go func() { s.Post(input.Copied{Err: clipboard.WriteAll(text)}) }()
}

// Paste fetches the clipboard's text, if it has any.
func (s System) Paste() {
	useUTF8(runtime.GOOS)
	go func() {
		if text, err := clipboard.ReadAll(); err == nil {
			s.Post(input.Paste{Text: strings.TrimSpace(text)})
		}
	}()
}

// useUTF8 sets the encoding of a Mac's pbcopy and pbpaste. They take it from
// the locale, and a program that Finder starts has none.
func useUTF8(system string) {
	if system == "darwin" {
		os.Setenv("LC_ALL", "en_US.UTF-8") // every Mac has this one
	}
}
