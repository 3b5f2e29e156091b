package desktop

import "golang.org/x/sys/windows/registry"

// TextScale returns the Text size of Windows' accessibility settings, where 1 is usual.
func TextScale() float64 {
	key, err := registry.OpenKey(registry.CURRENT_USER, `Software\Microsoft\Accessibility`, registry.QUERY_VALUE)
	if err != nil {
		return 1
	}
	defer key.Close()
	percent, _, err := key.GetIntegerValue("TextScaleFactor")
	if err != nil {
		return 1
	}
	return float64(percent) / 100
}
