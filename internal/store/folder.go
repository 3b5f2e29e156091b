//go:build !js

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

const (
	// maxFileBytes is far above the largest record; a longer file is not read.
	maxFileBytes = 16 << 20
	// draftFolder holds files while they are written.
	draftFolder = "drafts"
)

// Open returns the Store in the folder dir or, if dir is empty, in the user's
// configuration folder. The folder is made on the first write.
func Open(dir string) *Store {
	if dir == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return New(unavailable{errors.New("there is no configuration folder; name one with --data-dir")})
		}
		dir = filepath.Join(config, "milligan")
	}
	f := folder(dir)
	f.sweepDrafts()
	return New(f)
}

// Persist asks the platform never to evict the store. Files need no asking.
func (s *Store) Persist() {}

// A folder is a Medium that keeps each blob in a file.
type folder string

func (f folder) path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

func (f folder) Read(name string) ([]byte, error) {
	info, err := os.Stat(f.path(name))
	if err != nil {
		return nil, explain(err)
	}
	if !info.Mode().IsRegular() || info.Size() > maxFileBytes {
		return nil, errDamaged
	}
	data, err := os.ReadFile(f.path(name))
	return data, explain(err)
}

func (f folder) Write(name string, data []byte, flush bool) error {
	if err := os.MkdirAll(f.path(draftFolder), 0o700); err != nil {
		return explain(err)
	}
	draft, err := os.CreateTemp(f.path(draftFolder), "")
	if err != nil {
		return explain(err)
	}
	_, err = draft.Write(data)
	if err == nil && flush {
		err = draft.Sync()
	}
	if closeErr := draft.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = move(draft.Name(), f.path(name))
	}
	if err != nil {
		os.Remove(draft.Name())
	} else if flush {
		flushFolder(filepath.Dir(f.path(name)))
	}
	return explain(err)
}

// flushFolder makes a rename outlast a power cut, on systems that need and allow it.
func flushFolder(path string) {
	if dir, err := os.Open(path); err == nil {
		dir.Sync()
		dir.Close()
	}
}

func (f folder) Remove(name string) error {
	if err := os.Remove(f.path(name)); !errors.Is(err, fs.ErrNotExist) {
		return explain(err)
	}
	return nil
}

func (f folder) Rename(name, newName string) error {
	return explain(move(f.path(name), f.path(newName)))
}

func (f folder) List(name string) ([]string, error) {
	entries, err := os.ReadDir(f.path(name))
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names, explain(err)
}

// sweepDrafts removes what killed programs left half written. A fresh draft
// may be another window's.
func (f folder) sweepDrafts() {
	drafts, _ := os.ReadDir(f.path(draftFolder))
	for _, draft := range drafts {
		if info, err := draft.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			os.Remove(f.path(draftFolder + "/" + draft.Name()))
		}
	}
}

func move(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	err := os.Rename(from, to)
	// Windows refuses to replace a file while another window, or a virus
	// scanner, is reading it.
	for try := 0; err != nil && runtime.GOOS == "windows" && try < 5; try++ {
		time.Sleep(2 * time.Millisecond)
		err = os.Rename(from, to)
	}
	return err
}

// explain puts the system's error into a player's words.
func explain(err error) error {
	const windowsDiskFull = syscall.Errno(112)
	var errno syscall.Errno
	switch {
	case !errors.As(err, &errno):
		return err
	case errno == syscall.ENOSPC, errno == syscall.EDQUOT, runtime.GOOS == "windows" && errno == windowsDiskFull:
		return ErrFull
	case errno == syscall.EROFS, errors.Is(errno, fs.ErrPermission):
		return ErrReadOnly
	case errno == syscall.ENOTDIR && runtime.GOOS != "windows":
		return errors.New("a file is in the way of the save folder")
	}
	return errno // The path would only make the message long.
}
