//go:build !js

package drive

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// process is a program that runs until its test ends.
type process struct {
	t    testing.TB
	cmd  *exec.Cmd
	life context.Context // done once it has ended
	logs string          // a folder, as its children could hold a pipe open
}

func start(t testing.TB, cmd *exec.Cmd) *process {
	life, ended := context.WithCancel(context.Background())
	p := &process{t: t, cmd: cmd, life: life, logs: t.TempDir()}
	cmd.Stdout, cmd.Stderr = p.newLog("out"), p.newLog("err")
	Check(t, cmd.Start())
	go func() {
		cmd.Wait()
		ended()
	}()
	t.Cleanup(func() {
		cmd.Process.Signal(syscall.SIGTERM) // so that it removes its sockets and its children
		p.killAfter(10 * time.Second)
	})
	return p
}

func (p *process) newLog(stream string) *os.File {
	log, err := os.Create(filepath.Join(p.logs, stream))
	Check(p.t, err)
	p.t.Cleanup(func() { log.Close() })
	return log
}

// printed returns what it has written so far to "out" or to "err".
func (p *process) printed(stream string) string {
	text, err := os.ReadFile(filepath.Join(p.logs, stream))
	Check(p.t, err)
	return string(text)
}

func (p *process) running() bool { return p.life.Err() == nil }

// String describes it for a failure's message.
func (p *process) String() string {
	return fmt.Sprintf("%v: %v\n%s", p.cmd, p.cmd.ProcessState, p.printed("err"))
}

// until waits for the program to be ready, and fails at once if it ends.
func (p *process) until(ready func() bool) {
	Until(p.t, p.cmd.String()+" to start", func() bool { return !p.running() || ready() })
	if !p.running() {
		fail(p.t, "%v", p)
	}
}

// wait waits for the program to end, which it must do without an error.
func (p *process) wait() {
	p.killAfter(patience)
	if !p.cmd.ProcessState.Success() {
		fail(p.t, "%v", p)
	}
}

// killAfter returns once the program has ended, by itself within the limit or else by force.
func (p *process) killAfter(limit time.Duration) {
	select {
	case <-p.life.Done():
	case <-time.After(limit):
		p.cmd.Process.Kill()
		<-p.life.Done()
	}
}
