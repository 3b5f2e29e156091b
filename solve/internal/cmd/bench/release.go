package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"milligan/internal/tools/project"
)

const benchFolder = "solve/internal/cmd/bench"

// release is a source tree that trials are built in.
type release struct {
	root    string
	program string // where to put the trial
}

// checkOut returns the working tree, and then the commit if one is named. That is
// unpacked in dir, with today's trial in place of its own benchmark.
func checkOut(dir, commit string) ([]release, error) {
	root, err := project.Root()
	if err != nil {
		return nil, err
	}
	today := release{root, filepath.Join(dir, "today.exe")}
	if commit == "" {
		return []release{today}, nil
	}
	git := exec.Command("git", "archive", "--format=zip", commit)
	git.Dir, git.Stderr = root, os.Stderr
	data, err := git.Output()
	if err != nil {
		return nil, fmt.Errorf(`reading commit %s (use -against "" to do without): %w`, commit, err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	old := release{filepath.Join(dir, "old"), filepath.Join(dir, "old.exe")}
	if err := os.CopyFS(old.root, archive); err != nil {
		return nil, err
	}
	bench := filepath.Join(old.root, benchFolder)
	if err := os.RemoveAll(bench); err != nil {
		return nil, err
	}
	if err := os.CopyFS(bench, os.DirFS(filepath.Join(root, benchFolder))); err != nil {
		return nil, err
	}
	return []release{today, old}, os.Remove(filepath.Join(bench, "trial", "today.go"))
}

// run builds the release's trial, and has it do a job.
func (r release) run(j job, input string) (t trial, err error) {
	if _, err := project.Go(r.root, j.target, "build", "-trimpath", "-o", r.program, "./"+benchFolder+"/trial"); err != nil {
		return t, err
	}
	defer os.Remove(r.program)
	command := []string{r.program, j.name, strconv.Itoa(j.count)}
	if j.target == project.Web {
		goroot, err := project.Go(r.root, j.target, "env", "GOROOT")
		if err != nil {
			return t, fmt.Errorf("finding Go's wasm loader: %w", err)
		}
		command = append([]string{"node", filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js")}, command...)
	}
	cmd := exec.Command(command[0], command[1:]...)
	// Go's wasm loader has room for only a small environment.
	cmd.Env = []string{"GOMAXPROCS=1", "PATH=" + os.Getenv("PATH")}
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return t, fmt.Errorf("running the %s job: %w", j.name, err)
	}
	t.seconds = (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
	return t, json.Unmarshal(out, &t.Trial)
}
