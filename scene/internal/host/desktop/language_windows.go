package desktop

import (
	"github.com/jeandeaual/go-locale"
	"golang.org/x/sys/windows"
)

// Languages returns the display languages, the best first. Windows keeps them
// apart from its regional format, which is all that package locale reads.
func (System) Languages() []string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	return tags
}

// Locale returns the regional format.
func (System) Locale() string {
	tag, _ := locale.GetLocale()
	return tag
}
