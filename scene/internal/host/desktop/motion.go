//go:build !js && !windows

package desktop

import (
	"os/exec"
	"runtime"
	"strings"
)

// ReducedMotion reports whether macOS or GNOME is set to keep animation down.
func ReducedMotion() bool {
	ask, reduced := exec.Command("gsettings", "get", "org.gnome.desktop.interface", "enable-animations"), "false"
	if runtime.GOOS == "darwin" {
		ask, reduced = exec.Command("defaults", "read", "com.apple.universalaccess", "reduceMotion"), "1"
	}
	answer, err := ask.Output()
	return err == nil && strings.TrimSpace(string(answer)) == reduced
}
