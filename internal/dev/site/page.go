package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"milligan/internal/dev/project"
)

// build is what the page's scripts are told of the site; see wasm/build.js.
type build struct {
	Game      packed                       `json:"game"`
	Worker    packed                       `json:"worker"`
	Languages map[string]packed            `json:"languages"`
	Texts     map[string]map[string]string `json:"texts"`
}

// renderPage writes the style sheet and the scripts into index.html.
func renderPage(sources string, b build, address string) ([]byte, error) {
	goroot, err := project.Go(sources, project.Web, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	buildJSON, err := json.Marshal(b)
	if err != nil {
		return nil, err
	}
	page, err := template.New(pageFile).Funcs(template.FuncMap{
		"source":    func(name string) (string, error) { return inline(filepath.Join(sources, name)) },
		"modules":   func(names ...string) (string, error) { return joinModules(sources, names) },
		"goRuntime": func() (string, error) { return inline(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")) },
	}).ParseFiles(filepath.Join(sources, pageFile))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, struct{ Build, Address string }{string(buildJSON), address})
	return out.Bytes(), err
}

var importLine = regexp.MustCompile(`(?m)^import .*;\n`)

// joinModules makes one JavaScript module of several, given in the order in
// which they must run. No two of them may declare the same name.
func joinModules(dir string, names []string) (string, error) {
	var texts []string
	for _, name := range names {
		text, err := inline(filepath.Join(dir, name))
		if err != nil {
			return "", err
		}
		texts = append(texts, importLine.ReplaceAllString(text, ""))
	}
	return strings.Join(texts, "\n\n"), nil
}

// padding matches a comment that has its lines to itself, or else an indent. Many hosts
// do not compress the page, so they would cost as much as code.
var padding = regexp.MustCompile(`(?m)^\s*(//.*|/\*([^*]|\*+[^*/])*\*+/)\r?\n|^[ \t]+`)

func inline(path string) (string, error) {
	text, err := os.ReadFile(path)
	if bytes.Contains(bytes.ToLower(text), []byte("</s")) {
		return "", fmt.Errorf(`%s has "</s", which could end its element in the page`, path)
	}
	return strings.TrimSpace(padding.ReplaceAllString(string(text), "")), err
}
