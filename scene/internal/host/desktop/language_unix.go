//go:build unix

package desktop

import (
	"cmp"
	"os"
	"runtime"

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
		tag, _ := locale.GetLocale()
		return tag
	}
	return cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_TIME"), os.Getenv("LANG"))
}
