//go:build !js

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"milligan/internal/e2e/drive"
	"milligan/internal/tools/project"
	"milligan/internal/tools/release"
	"milligan/rules"
)

var linuxArchive = once(func(root string) (release.Archive, error) {
	return release.Release{Root: root, Version: version, Date: time.Now()}.Build(project.Target{OS: "linux", Arch: runtime.GOARCH})
})

// unpacked unpacks the Linux archive outside the checkout, as a player would,
// and returns its program.
func unpacked(t testing.TB) string {
	archive, dir := linuxArchive(t), t.TempDir()
	drive.Check(t, os.WriteFile(filepath.Join(dir, archive.Name), archive.Data, 0o644))
	run(t, dir, "tar", "xzf", archive.Name)
	return filepath.Join(dir, strings.TrimSuffix(archive.Name, ".tar.gz"), "milligan")
}

func run(t testing.TB, dir, name string, args ...string) string {
	t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", name, args, err, out)
	}
	return string(out)
}

// The display has no sound device, so this shows too that none is needed.
func TestWindowFromTheArchiveWinsAWholeDeal(t *testing.T) {
	d, program, w := display(t), unpacked(t), shortWin(t)
	if got := run(t, "", program, "--version"); !strings.Contains(got, version) {
		t.Errorf("--version prints %q", got)
	}
	for _, name := range []string{"milligan.desktop", "milligan.png", project.NoticesFile} {
		if _, err := os.Stat(filepath.Join(filepath.Dir(program), name)); err != nil {
			t.Error(err)
		}
	}

	window := d.Launch(program, w.Deal.String(), "--data-dir", t.TempDir())
	wantGame(t, window.View(), w.upTo(0))
	window.Shrink(laptop.Width, laptop.Height)
	window.Play(drive.ByPointer, w.Moves...)
	wantWinScreen(t, &window.Player)
}

func TestWithNoDisplayTheWindowSaysSo(t *testing.T) {
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("needs the Linux archive")
	}
	cmd := exec.Command(unpacked(t), "--data-dir", t.TempDir())
	cmd.Env = []string{"DISPLAY=:no-such-display"}
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "needs a display") {
		t.Errorf("%v: %s", cmd.ProcessState, out)
	}
}

// This builds what is committed, so it finds a file that Git was never given.
func TestInstalledFromAFreshCloneItPlaysAndResumesAfterAKill(t *testing.T) {
	d, clone, bin := display(t), t.TempDir(), t.TempDir()
	if _, err := os.Stat(filepath.Join(sourceRoot(t), ".git")); err != nil {
		t.Skip("this is not a Git checkout")
	}
	need(t, "Git", drive.Find("git"))
	run(t, "", "git", "clone", "--quiet", sourceRoot(t), clone)
	t.Setenv("GOBIN", bin)
	_, err := project.Go(clone, project.Target{}, "install", "-trimpath", ".")
	drive.Check(t, err)
	drive.Check(t, os.RemoveAll(clone))
	program := filepath.Join(bin, "milligan")

	// With no --data-dir, it saves in the display's own home folder.
	deal := sharedDeals[len(sharedDeals)-1]
	window := d.Launch(program, deal)
	window.Play(drive.ByKeyboard, rules.Deal())
	hint := askHint(t, &window.Player)
	window.Play(drive.ByDrag, hint)
	window.Settle()
	window.Kill()

	window = d.Launch(program)
	wantGame(t, window.View(), game(t, "#deal="+deal+"&moves=d,"+hint.String()))
	window.Key("Ctrl+z")
	wantGame(t, window.WaitMoves(1), game(t, "#deal="+deal+"&moves=d"))
}
