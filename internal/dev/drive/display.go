//go:build !js

package drive

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Display is a private X display with a window manager, a home folder of its
// own and no sound device.
type Display struct {
	t   testing.TB
	env []string
}

// windowKeys are all the keys that the window manager takes.
const windowKeys = `<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard>
	<keybind key="A-F4"><action name="Close"/></keybind>
	<keybind key="A-F10"><action name="ToggleMaximize"/></keybind>
</keyboard></openbox_config>`

// StartDisplay starts a display until t ends.
func StartDisplay(t testing.TB) *Display {
	home := t.TempDir()
	d := &Display{t: t, env: []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "XDG_RUNTIME_DIR=" + home, "LANG=C.UTF-8",
		"PULSE_SERVER=unix:" + filepath.Join(home, "no-sound"), "ALSA_CONFIG_PATH=" + os.DevNull,
	}}

	// The server picks a free number, and prints it when it is ready.
	server := start(t, d.command("Xvfb", "-displayfd", "1", "-screen", "0", "1400x960x24", "-nolisten", "tcp", "-noreset"))
	server.until(func() bool { return strings.HasSuffix(server.printed("out"), "\n") })
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(server.printed("out")))

	ready, config := filepath.Join(home, "managed"), filepath.Join(home, "openbox.xml")
	Check(t, os.WriteFile(config, []byte(windowKeys), 0o644))
	manager := start(t, d.command("openbox", "--sm-disable", "--config-file", config, "--startup", "touch '"+ready+"'"))
	manager.until(func() bool {
		_, err := os.Stat(ready)
		return err == nil
	})
	return d
}

func (d *Display) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append([]string(nil), d.env...)
	return cmd
}

// Run runs a program on the display to its end, and returns its standard output.
func (d *Display) Run(name string, args ...string) string {
	p := start(d.t, d.command(name, args...))
	p.wait()
	return p.printed("out")
}
