package desktop

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// ReducedMotion reports whether Windows is set not to show animations.
func ReducedMotion() bool {
	const getClientAreaAnimation = 0x1042
	var animated int32
	ask := windows.NewLazySystemDLL("user32.dll").NewProc("SystemParametersInfoW")
	ok, _, _ := ask.Call(getClientAreaAnimation, 0, uintptr(unsafe.Pointer(&animated)), 0)
	return ok != 0 && animated == 0
}
