// Bench measures the solver, the fair player and a depth-first baseline on the
// first deals, none of which tuning sees.
//
// Each runs on one core in a process of its own, and is timed by the CPU that the
// process used, so that a busy machine changes the figures little. The solver is
// also built for WebAssembly and run under Node.js, where it must do the same.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"

	"milligan/internal/tools/project"
)

func main() {
	log.SetFlags(0)
	deals := flag.Int("deals", 2000, "deals for the solver")
	fair := flag.Int("fair", 2000, "deals for the fair player")
	baseline := flag.Int("baseline", 200, "deals for the baseline")
	wasm := flag.Int("wasm", 200, "deals for the solver as WebAssembly")
	player := flag.String("player", "", "run only this player, in this process, and print JSON")
	flag.Parse()
	var err error
	if *player != "" {
		err = child(*player, *deals)
	} else {
		err = bench(*deals, *fair, *baseline, *wasm)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func child(player string, deals int) error {
	t, err := play(player, deals)
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(t)
}

func bench(deals, fair, baseline, wasm int) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	for _, part := range []struct {
		player string
		deals  int
		report func(trial)
	}{
		{"solver", deals, trial.reportSolver},
		{"baseline", baseline, trial.reportSearch},
		{"fair", fair, trial.reportFair},
	} {
		if part.deals <= 0 {
			continue
		}
		fmt.Printf("%s, deals 1 to %d\n", part.player, part.deals)
		t, err := run(part.player, part.deals, self)
		if err != nil {
			return err
		}
		part.report(t)
	}
	if wasm <= 0 {
		return nil
	}
	return benchWasm(self, wasm)
}

// run starts this program, or its wasm build, for one player.
func run(player string, deals int, command ...string) (t trial, err error) {
	cmd := exec.Command(command[0], append(command[1:], "-player", player, "-deals", strconv.Itoa(deals))...)
	// Go's wasm loader has room for only a small environment.
	cmd.Env, cmd.Stderr = []string{"GOMAXPROCS=1", "PATH=" + os.Getenv("PATH")}, os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return t, fmt.Errorf("running the %s: %w", player, err)
	}
	t.seconds = (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
	return t, json.Unmarshal(out, &t)
}

func benchWasm(self string, deals int) error {
	fmt.Printf("solver as WebAssembly, deals 1 to %d\n", deals)
	if _, err := exec.LookPath("node"); err != nil {
		fmt.Println("  skipped: it needs Node.js")
		return nil
	}
	dir, err := os.MkdirTemp("", "milligan-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "bench.wasm")
	if _, err := project.Go("", project.Web, "build", "-o", program, "milligan/solve/internal/cmd/bench"); err != nil {
		return fmt.Errorf("building for wasm: %w", err)
	}
	goroot, err := project.Go("", project.Web, "env", "GOROOT")
	if err != nil {
		return fmt.Errorf("finding Go's wasm loader: %w", err)
	}
	loader := filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js")
	web, err := run("solver", deals, "node", loader, program)
	if err != nil {
		return err
	}
	native, err := run("solver", deals, self)
	if err != nil {
		return err
	}
	if !slices.Equal(web.Games, native.Games) {
		return errors.New("the wasm build's results differ from the native build's")
	}
	web.reportSpeed()
	row("CPU against native, same results", "%.1f times", web.seconds/native.seconds)
	return nil
}
