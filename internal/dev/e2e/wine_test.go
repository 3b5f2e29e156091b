//go:build !js

package e2e

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"os/user"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"milligan/internal/dev/drive"
	"milligan/internal/dev/project"
	"milligan/internal/dev/release"
	"milligan/internal/record/store"
	"milligan/internal/session"
	"milligan/rules"
)

// unzipped unpacks the Windows archive into a folder, and returns its program.
func unzipped(t *testing.T, dir string) string {
	archive, err := release.Release{Root: sourceRoot(t), Version: version, Date: time.Now()}.Build(project.Target{OS: "windows", Arch: "amd64"})
	drive.Check(t, err)
	files, err := zip.NewReader(bytes.NewReader(archive.Data), int64(len(archive.Data)))
	drive.Check(t, err)
	drive.Check(t, os.CopyFS(dir, files))
	return filepath.Join(dir, strings.TrimSuffix(archive.Name, ".zip"), "milligan.exe")
}

func TestWineRunsTheWindowsArchive(t *testing.T) {
	for _, name := range []string{"wine", drive.WindowsLinker, "script"} {
		need(t, name, drive.Find(name))
	}
	d := display(t)
	driveC := d.StartWine()
	program := unzipped(t, filepath.Join(driveC, "Card games"))

	if got := d.Run("wine", program, "--version"); !strings.Contains(got, version) {
		t.Errorf("--version prints %q to a file", got)
	}
	// The terminal that "script" makes is the prompt's console.
	typed := func(setting, arguments string) string {
		command := fmt.Sprintf("cd '%s' && %s wine cmd /c start /wait /b milligan %s", filepath.Dir(program), setting, arguments)
		return d.Run("script", "--quiet", "--command", command, os.DevNull)
	}
	if got := typed("", "show 617"); !strings.Contains(got, "stock") {
		t.Errorf("show prints %q at a prompt", got)
	}
	// The window leaves the console, and has to find it again to complain.
	if got := typed("EBITENGINE_GRAPHICS_LIBRARY=none", "617"); !strings.Contains(got, "cannot") {
		t.Errorf("a window that cannot open prints %q at a prompt", got)
	}

	me, err := user.Current()
	drive.Check(t, err)
	save := saveWithNoTips(filepath.Join(driveC, "users", me.Username, "AppData", "Roaming", "milligan"))
	w := shortWin(t)
	link, rest := w.split(w.lastDeal())
	window := d.Launch("wine", program, link)
	window.Shrink(laptop.Width, laptop.Height)
	window.Play(drive.ByKeyboard, rules.Deal())
	askHint(t, &window.Player)
	window.Play(drive.ByDrag, rest[1])
	window.Close()
	onLinux := session.Open(session.Config{Store: store.Open(save, func() {})})
	defer onLinux.Close()
	if got := onLinux.Table.Game().MoveCount(); got != w.lastDeal()+2 {
		t.Errorf("the save in %%AppData%% has a game of %d moves", got)
	}

	window = d.Launch("wine", program)
	wantGame(t, window.View(), w.UpTo(w.lastDeal()+2))
	window.Play(drive.ByPointer, rest[2:]...)
	window.WaitDialog("win")
}
