// Package project finds and compiles Milligan's own source, for the programs
// and tests that build the site and the packages.
package project

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Target is an operating system and an architecture, as Go names them. The
// zero Target is this machine.
type Target struct{ OS, Arch string }

// Web is the target of the page and its worker.
var Web = Target{"js", "wasm"}

// Root returns the checkout that holds the working directory.
func Root() (string, error) {
	root, err := Go("", Target{}, "list", "-m", "-f", "{{.Dir}}", "milligan")
	if err != nil {
		return "", fmt.Errorf("run this from inside Milligan's source folder: %w", err)
	}
	return root, nil
}

// Enter makes the checkout the working directory, or ends the program. The tools
// start in their own module's folder, and take paths from the checkout's top.
func Enter() {
	log.SetFlags(0)
	root, err := Root()
	if err == nil {
		err = os.Chdir(root)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// Go runs the go command in dir, without cgo, and returns what it printed.
func Go(dir string, target Target, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+target.OS, "GOARCH="+target.Arch)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}

// Build says how to compile a program.
type Build struct {
	Target  Target
	Version string // for the program to report, unless it is empty
	// Compiler has values for -gcflags, of which later ones win. Linker has single flags.
	Compiler, Linker []string
}

// Compile builds the main package in dir for release, and returns the program.
// It holds no path of this machine.
func Compile(dir string, b Build) ([]byte, error) {
	tmp, err := os.MkdirTemp("", "milligan-build-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(tmp)

	linker := append([]string{"-s", "-w"}, b.Linker...)
	if b.Version != "" {
		linker = append(linker, "-X", "main.version="+b.Version)
	}
	out := filepath.Join(tmp, "program")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=" + strings.Join(linker, " "), "-o", out}
	for _, flags := range b.Compiler {
		args = append(args, "-gcflags="+flags)
	}
	if _, err := Go(dir, b.Target, append(args, ".")...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}
