//go:build !js

package legacy

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"milligan/internal/record/store"
)

// Find returns the Save in the [store.Folder] for dir.
func Find(dir string) Save {
	if dir = store.Folder(dir); dir == "" {
		return Files{}
	}
	return folder(dir)
}

type folder string

// roots are all that formats 1 and 2 keep a record in. The folder may hold the user's own files too.
var roots = []string{"v2", "players", "device" + mainSuffix, "device" + spareSuffix}

func (f folder) Read() (files Files, failure error) {
	files, dir := Files{}, os.DirFS(string(f))
	for _, root := range roots {
		fs.WalkDir(dir, root, func(name string, entry fs.DirEntry, err error) error {
			var data []byte
			if err == nil && isRecord(entry) {
				if data, err = fs.ReadFile(dir, name); err == nil {
					files[name] = data
				}
			}
			if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
				failure = err
			}
			return nil
		})
	}
	return files, failure
}

func isRecord(entry fs.DirEntry) bool {
	suffix := filepath.Ext(entry.Name())
	return !entry.IsDir() && (suffix == mainSuffix || suffix == spareSuffix)
}

// Put leaves a failure to be mended at the next start.
func (f folder) Put(name, text string) {
	path := filepath.Join(string(f), name)
	if old, _ := os.ReadFile(path); string(old) != text {
		os.MkdirAll(filepath.Dir(path), 0o700)
		os.WriteFile(path, []byte(text), 0o600)
	}
}

// Erase removes only files that are records, and the folders that this leaves empty.
func (f folder) Erase() {
	files, _ := f.Read()
	for name, data := range files {
		if payload(data) == nil {
			continue
		}
		for name != "." && os.Remove(filepath.Join(string(f), name)) == nil {
			name = filepath.Dir(name)
		}
	}
}
