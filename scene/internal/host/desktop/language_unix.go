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
