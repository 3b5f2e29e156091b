package release

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"strings"
	"testing/fstest"
	"time"

	"milligan/internal/dev/site"
)

// tree puts files in a folder, all of one date. Only the game's own program may be run.
func tree(folder string, date time.Time, files site.Files) fs.FS {
	entries := fstest.MapFS{}
	for name, data := range files {
		name, mode := path.Join(folder, name), fs.FileMode(0o644)
		if strings.TrimSuffix(path.Base(name), ".exe") == "milligan" {
			mode = 0o755
		}
		entries[name] = &fstest.MapFile{Data: data, Mode: mode, ModTime: date}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			entries[dir] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: date}
		}
	}
	return entries
}

func tarball(folder string, files fs.FS) (Archive, error) {
	var data bytes.Buffer
	compressed := gzip.NewWriter(&data)
	w := tar.NewWriter(compressed)
	err := errors.Join(w.AddFS(files), w.Close(), compressed.Close())
	return Archive{folder + ".tar.gz", data.Bytes()}, err
}

func zipFile(folder string, files fs.FS) (Archive, error) {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	err := errors.Join(w.AddFS(files), w.Close())
	return Archive{folder + ".zip", data.Bytes()}, err
}
