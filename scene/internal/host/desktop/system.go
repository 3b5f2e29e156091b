//go:build !js

// Package desktop is what the game needs from a desktop system beyond its
// window: the clipboard, files, languages and the wish for reduced motion, and
// the ways of its mouse, keyboard and screens. It needs no cgo.
package desktop

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"milligan/scene/internal/app"
	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
)

// System does slow things off the frame loop, and posts each outcome as an event.
type System struct {
	Post          func(input.Event)
	LanguageFiles map[string][]byte // by tag
}

// Address returns "", as a window has none.
func (System) Address() string { return "" }

// Clock returns the time of day.
func (System) Clock() time.Time { return time.Now() }

// Safety returns the zero value: files stay, and need no network.
func (System) Safety() platform.Safety { return platform.Safety{} }

// These have work to do only on a page.
func (System) KeepStorage()       {}
func (System) Install()           {}
func (System) CatchBack(int)      {}
func (System) UseLanguage(string) {}

// FetchLanguage posts a language's file.
func (s System) FetchLanguage(tag string) {
	event := input.Language{Tag: tag, Data: s.LanguageFiles[tag]}
	if event.Data == nil {
		event.Err = platform.ErrNoLanguage
	}
	s.Post(event)
}

// SaveFile writes a file among the player's downloads.
func (s System) SaveFile(name string, data []byte) {
	path, err := saveNew(downloads(), name, data)
	s.Post(input.Saved{Name: name, Path: path, Err: err})
}

// downloads returns the folder for downloads, under whatever name the system
// gives it, or else the home folder.
func downloads() string {
	xdg.Reload() // it may have been renamed since the game started
	if info, err := os.Stat(xdg.UserDirs.Download); err == nil && info.IsDir() {
		return xdg.UserDirs.Download
	}
	return xdg.Home
}

// saveNew writes a new file in a folder, and returns its path. It never replaces a file.
func saveNew(dir, name string, data []byte) (string, error) {
	extension := filepath.Ext(name)
	stem := filepath.Join(dir, strings.TrimSuffix(filepath.Base(name), extension))
	for path, n := stem+extension, 2; ; path, n = fmt.Sprintf("%s-%d%s", stem, n, extension), n+1 {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		if err = errors.Join(err, file.Close()); err != nil {
			return "", errors.Join(err, os.Remove(path))
		}
		return path, nil
	}
}

// Open reads the file at a path as someone typed or pasted it.
func (s System) Open(path string) {
	path = strings.Trim(strings.TrimSpace(path), `"'`)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		path = filepath.Join(home, path[2:])
	}
	go s.read(filepath.Base(path), func() (fs.File, error) { return os.Open(path) })
}

// Drop reads the first of the files that were dropped on the window.
func (s System) Drop(files fs.FS) {
	if entries, err := fs.ReadDir(files, "."); err == nil && len(entries) > 0 {
		name := entries[0].Name()
		go s.read(name, func() (fs.File, error) { return files.Open(name) })
	}
}

func (s System) read(name string, open func() (fs.File, error)) {
	event := input.File{Name: name}
	file, err := open()
	if err == nil {
		defer file.Close()
		event.Data, err = io.ReadAll(io.LimitReader(file, app.MaxFileBytes+1))
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err // the message names the file already
	} else if len(event.Data) > app.MaxFileBytes {
		err = platform.ErrFileTooLarge
	}
	event.Err = err
	s.Post(event)
}
