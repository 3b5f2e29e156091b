//go:build unix

package desktop

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"github.com/jeandeaual/go-locale"
)

// Languages returns the system's languages, the best first, or none if it will not say.
func (System) Languages() []string {
	tags, _ := locale.GetLocales()
	return tags
}

// Locale returns a Mac's region, and elsewhere the locale that dates are written in.
func (System) Locale() string {
	if runtime.GOOS == "darwin" {
		return macLocale()
	}
	return cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_TIME"), os.Getenv("LANG"))
}

// macLocale keeps the "@rg=" of a region that was chosen apart from the language, which package locale drops.
func macLocale() string {
	tag, _ := exec.Command("defaults", "read", "-g", "AppleLocale").Output()
	return strings.TrimSpace(string(tag))
}

// ReducedMotion reports whether macOS or GNOME is set to keep animation down.
func ReducedMotion() bool {
	ask, reduced := exec.Command("gsettings", "get", "org.gnome.desktop.interface", "enable-animations"), "false"
	if runtime.GOOS == "darwin" {
		ask, reduced = exec.Command("defaults", "read", "com.apple.universalaccess", "reduceMotion"), "1"
	}
	answer, err := ask.Output()
	return err == nil && strings.TrimSpace(string(answer)) == reduced
}

// TextScale returns 1. A Mac has no text size for every program, and on Linux it
// is part of the screen's scale already.
func TextScale() float64 { return 1 }
