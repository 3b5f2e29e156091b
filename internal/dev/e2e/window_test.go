//go:build !js

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"milligan/internal/dev/drive"
	"milligan/internal/dev/project"
	"milligan/internal/dev/release"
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

	window := d.Launch(program, w.Deal.String(), "--data-dir", saveWithNoTips(t.TempDir()))
	wantGame(t, window.View(), w.UpTo(0))
	window.Shrink(laptop.Width, laptop.Height)
	window.Play(drive.ByPointer, w.Moves...)
	wantWinScreen(t, &window.Player)
}

func TestWithNoDisplayTheWindowSaysSoAndLeavesTheSave(t *testing.T) {
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("needs the Linux archive")
	}
	save := t.TempDir()
	cmd := exec.Command(unpacked(t), "617", "--data-dir", save)
	cmd.Env = []string{"DISPLAY=:no-such-display"}
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "needs a display") {
		t.Errorf("%v: %s", cmd.ProcessState, out)
	}
	if written, _ := os.ReadDir(save); len(written) > 0 {
		t.Errorf("it wrote %v", written)
	}
}

func TestWindowOpensAsItWasLeft(t *testing.T) {
	d, program := display(t), unpacked(t)
	window := d.Launch(program)
	window.Shrink(laptop.Width, laptop.Height)
	for i, end := range []func(){func() { window.Close() }, func() { window.Signal(os.Interrupt) }} {
		window.Move(200+50*i, 150)
		want := window.Geometry()
		end()
		window = d.Launch(program)
		if got := window.Geometry(); got != want {
			t.Errorf("it opened at %s, and was left at %s", got, want)
		}
	}

	usual := window.Geometry()
	window.ToggleMaximised()
	maximised := window.Geometry()
	window.Close()
	window = d.Launch(program)
	drive.Until(t, "the window to be maximised", func() bool { return window.Geometry() == maximised })
	window.ToggleMaximised()
	if got := window.Geometry(); got != usual {
		t.Errorf("it was restored to %s, and not to %s", got, usual)
	}
}

func TestWindowKeysWorkOnARussianLayoutAndAHeldKeyDealsOnce(t *testing.T) {
	const d, h, u = "40", "43", "30" // X's codes for where these keys are
	screen := display(t)
	need(t, "setxkbmap", drive.Find("setxkbmap"))
	window := screen.Launch(unpacked(t), "617")
	window.Key("Shift") // The first key that xdotool sends resets the layout.
	screen.Run("setxkbmap", "ru")
	window.Hold(d, 1500*time.Millisecond)
	window.Key(h)
	wantGame(t, window.Wait("a hint", func(v drive.View) bool { return v.Hint != "" }), game(t, "#deal=617&moves=d"))
	window.Key(u)
	window.WaitMoves(0)
}

func TestASignalSavesWhatCouldNotBeSavedBefore(t *testing.T) {
	d, program := display(t), unpacked(t)
	save := filepath.Join(t.TempDir(), "save")
	drive.Check(t, os.WriteFile(save, nil, 0o644)) // in the folder's way
	window := d.Launch(program, "617", "--data-dir", save)
	window.Play(drive.ByKeyboard, rules.Deal())
	window.Settle()
	drive.Check(t, os.Remove(save))
	window.Signal(syscall.SIGTERM)
	wantGame(t, d.Launch(program, "--data-dir", save).View(), game(t, "#deal=617&moves=d"))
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
