package site

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"milligan/internal/dev/project"
)

const crashingProgram = `package main

func main() {
	panic("on purpose")
}`

func TestACrashReportNamesItsFileAndLine(t *testing.T) {
	node, err := exec.LookPath("node")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("Node.js is not installed")
	}
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module crash\ngo 1.26"), 0o644))
	must(t, os.WriteFile(filepath.Join(dir, "main.go"), []byte(crashingProgram), 0o644))
	wasm, err := compile(dir, project.Build{Target: project.Web})
	must(t, err)
	must(t, os.WriteFile(filepath.Join(dir, "crash.wasm"), wasm, 0o644))
	goroot, err := project.Go(dir, project.Web, "env", "GOROOT")
	must(t, err)

	run := exec.Command(node, filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"), filepath.Join(dir, "crash.wasm"))
	run.Env = []string{}               // A wasm program has room for only a small one.
	printed, _ := run.CombinedOutput() // It ends in a panic.
	for _, want := range []string{"panic: on purpose", "main.main()\n\tcrash/main.go:4"} {
		if !strings.Contains(string(printed), want) {
			t.Errorf("it printed no %q in\n%s", want, printed)
		}
	}
}
