// Package site builds the static page from the sources in wasm/.
//
// A site is one self-contained index.html, two gzipped programs named after
// their content, a service worker, a manifest, icons and licence notices. Every
// reference is relative, and the same sources always give the same bytes.
package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"milligan/internal/tools/project"
)

const (
	pageFile          = "index.html"
	manifestFile      = "manifest.webmanifest"
	serviceWorkerFile = "service-worker.js"
	programSuffix     = ".wasm.gz"
)

// Files is a whole site: each file's content by its name.
type Files map[string][]byte

// Programs are the two Go programs of a site, and their licence notices.
type Programs struct{ Game, Worker, Notices []byte }

// Compile builds the programs of the checkout at root. The game reports
// version, unless that is empty.
func Compile(root, version string) (p Programs, err error) {
	if p.Game, err = compile(root, version); err != nil {
		return p, err
	}
	if p.Worker, err = compile(filepath.Join(root, "wasm", "worker"), ""); err != nil {
		return p, err
	}
	p.Notices, err = project.Notices(root, project.Web, ".", "./wasm/worker")
	return p, err
}

func compile(dir, version string) ([]byte, error) {
	wasm, err := project.Compile(dir, project.Web, version)
	if err != nil {
		return nil, err
	}
	return joinSegments(wasm)
}

// Assemble compresses the programs and puts the page around them.
func Assemble(root string, programs Programs, effort Effort) (Files, error) {
	sources := filepath.Join(root, "wasm")
	files, err := icons()
	if err != nil {
		return nil, err
	}
	game, worker := pack("game", programs.Game, effort), pack("worker", programs.Worker, effort)
	files[game.URL], files[worker.URL] = game.data, worker.data
	files[project.NoticesFile] = programs.Notices
	if files[manifestFile], err = os.ReadFile(filepath.Join(sources, manifestFile)); err != nil {
		return nil, err
	}
	if files[pageFile], err = renderPage(sources, game, worker); err != nil {
		return nil, err
	}
	serviceWorker, err := os.ReadFile(filepath.Join(sources, serviceWorkerFile))
	if err != nil {
		return nil, err
	}

	// The page and the service worker share a stamp that changes with any file.
	names := files.names()
	contents := [][]byte{serviceWorker}
	for _, name := range names {
		contents = append(contents, files[name])
	}
	stamp := fingerprint(contents...)
	files[pageFile] = bytes.Replace(files[pageFile], []byte("STAMP"), []byte(stamp), 1)
	build, err := json.Marshal(map[string]any{"version": stamp, "files": names})
	if err != nil {
		return nil, err
	}
	files[serviceWorkerFile] = fmt.Appendf(nil, "const build = %s;\n\n%s", build, serviceWorker)
	return files, nil
}

// renderPage writes the style sheet and the scripts into index.html.
func renderPage(sources string, game, worker program) ([]byte, error) {
	inline := func(path string) (string, error) {
		text, err := os.ReadFile(path)
		if bytes.Contains(bytes.ToLower(text), []byte("</s")) {
			return "", fmt.Errorf(`%s has "</s", which could end its element in the page`, path)
		}
		return strings.TrimSpace(string(text)), err
	}
	page, err := template.New(pageFile).Funcs(template.FuncMap{
		"source": func(name string) (string, error) { return inline(filepath.Join(sources, name)) },
		"goRuntime": func() (string, error) {
			goroot, err := project.Go(sources, project.Web, "env", "GOROOT")
			if err != nil {
				return "", err
			}
			return inline(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
		},
		"programs": func() (string, error) {
			text, err := json.Marshal(map[string]program{"game": game, "worker": worker})
			return string(text), err
		},
	}).ParseFiles(filepath.Join(sources, pageFile))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, nil)
	return out.Bytes(), err
}

// Write saves the site in dir, and removes the programs of earlier builds.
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
		ours := strings.HasPrefix(name, "game.") || strings.HasPrefix(name, "worker.")
		if ours && strings.HasSuffix(name, programSuffix) && files[name] == nil {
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

func fingerprint(contents ...[]byte) string {
	hash := sha256.New()
	for _, content := range contents {
		hash.Write(content)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}
