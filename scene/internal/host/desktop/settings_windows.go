package desktop

import (
	"cmp"
	"unsafe"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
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

// ReducedMotion reports whether Windows is set not to show animations.
func ReducedMotion() bool {
	const getClientAreaAnimation = 0x1042
	var animated int32
	ask := windows.NewLazySystemDLL("user32.dll").NewProc("SystemParametersInfoW")
	ok, _, _ := ask.Call(getClientAreaAnimation, 0, uintptr(unsafe.Pointer(&animated)), 0)
	return ok != 0 && animated == 0
}

// TextScale returns the Text size of Windows' accessibility settings, where 1 is usual.
func TextScale() float64 {
	key, err := registry.OpenKey(registry.CURRENT_USER, `Software\Microsoft\Accessibility`, registry.QUERY_VALUE)
	if err != nil {
		return 1
	}
	defer key.Close()
	percent, _, _ := key.GetIntegerValue("TextScaleFactor") // zero if it was never set
	return float64(cmp.Or(percent, 100)) / 100
}
