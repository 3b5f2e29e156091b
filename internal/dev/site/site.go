// Package site builds the static page from the sources in wasm/.
//
// A site is one self-contained index.html, two programs and the languages,
// gzipped and named after their content, a service worker, a manifest, pictures
// and licence notices. It works in any folder, and the same sources always give the same bytes.
package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"milligan/internal/dev/project"
)

const (
	pageFile          = "index.html"
	manifestFile      = "manifest.webmanifest"
	serviceWorkerFile = "service-worker.js"
	previewFile       = "preview.jpg"
)

// Files is a site, or another folder: each file's content by its name.
type Files map[string][]byte

// Options say how to assemble a site.
type Options struct {
	// Quick compresses less, for development. It may not meet the download budget.
	Quick bool
	// Address is where the site will be, if that is known. Only the picture for
	// chats needs it: some of them will not follow a relative link.
	Address string
}

// Build makes the site of the checkout at root. Its game reports version, unless that is empty.
func Build(root, version string, o Options) (Files, error) {
	programs, err := Compile(root, version)
	if err != nil {
		return nil, err
	}
	return Assemble(root, programs, o)
}

// Assemble compresses the programs and puts the page around them.
func Assemble(root string, programs Programs, o Options) (Files, error) {
	address, err := folderAddress(o.Address)
	if err != nil {
		return nil, err
	}
	sources := filepath.Join(root, "wasm")
	b := build{Game: pack("game", ".wasm", programs.Game, o.Quick), Worker: pack("worker", ".wasm", programs.Worker, o.Quick)}
	if err := b.addLanguages(); err != nil {
		return nil, err
	}

	files := icons()
	files[b.Game.URL], files[b.Worker.URL] = b.Game.data, b.Worker.data
	files[project.NoticesFile] = programs.Notices
	files[manifestFile], err = os.ReadFile(filepath.Join(sources, manifestFile))
	if err != nil {
		return nil, err
	}
	files[pageFile], err = renderPage(sources, b, address)
	if err != nil {
		return nil, err
	}
	if err := files.addServiceWorker(sources, b); err != nil {
		return nil, err
	}

	// The offline copy leaves these out. The page keeps the languages that it uses.
	for _, language := range b.Languages {
		files[language.URL] = language.data
	}
	files[previewFile], err = preview()
	return files, err
}

// folderAddress checks a site's address, and ends it with a slash.
func folderAddress(address string) (string, error) {
	if address == "" {
		return "", nil
	}
	u, err := url.Parse(address)
	if err != nil || u.Host == "" || u.Scheme != "https" && u.Scheme != "http" || strings.ContainsAny(address, "?#") {
		return "", fmt.Errorf("%q is not the address of a folder, such as https://example.org/milligan/", address)
	}
	return strings.TrimSuffix(u.String(), "/") + "/", nil
}

// addServiceWorker adds one that keeps the files so far. It shares with the
// page a stamp that changes with any of them.
func (files Files) addServiceWorker(sources string, b build) error {
	script, err := os.ReadFile(filepath.Join(sources, serviceWorkerFile))
	if err != nil {
		return err
	}
	names := files.names()
	contents := slices.Clone(script)
	for _, name := range names {
		contents = append(contents, files[name]...)
	}
	stamp := fingerprint(contents)
	files[pageFile] = bytes.Replace(files[pageFile], []byte("STAMP"), []byte(stamp), 1)

	programs := map[string]int{b.Game.URL: b.Game.Unpacked, b.Worker.URL: b.Worker.Unpacked}
	kept, err := json.Marshal(map[string]any{"version": stamp, "files": names, "programs": programs})
	files[serviceWorkerFile] = fmt.Appendf(nil, "const build = %s;\n\n%s", kept, script)
	return err
}

// Write saves the files in dir, and removes the programs and languages of earlier builds.
func (files Files) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := entry.Name()
		if packedName.MatchString(name) && files[name] == nil {
			if err := os.Remove(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (files Files) names() []string {
	return slices.Sorted(maps.Keys(files))
}

func fingerprint(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%x", sum[:8])
}
