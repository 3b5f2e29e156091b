//go:build !js && !windows

package desktop

// TextScale returns 1. A Mac has no text size for every program, and on Linux it
// is part of the screen's scale already.
func TextScale() float64 { return 1 }
