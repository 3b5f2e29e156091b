//go:build !js

package drive

import (
	"os"
	"path/filepath"
)

// WindowsLinker builds the one library that Wine 8 lacks.
const WindowsLinker = "x86_64-w64-mingw32-ld"

// randomLibrary gives Go's runtime the ProcessPrng that it needs, as another
// name for an older function that does the same.
const randomLibrary = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"

// StartWine gives the display an empty Windows, and returns its drive C.
// Run a program there with the command "wine".
func (d *Display) StartWine() (driveC string) {
	prefix := d.t.TempDir()
	d.env = append(d.env, "WINEPREFIX="+prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")
	d.t.Cleanup(func() {
		d.command("wineserver", "--kill").Run() // It serves this prefix alone, and may have ended.
		d.command("wineserver", "--wait").Run()
	})
	d.Run("wineboot", "--init")

	driveC = filepath.Join(prefix, "drive_c")
	library := filepath.Join(driveC, "windows", "system32", "bcryptprimitives.dll")
	if _, err := os.Stat(library); err != nil {
		definition := filepath.Join(prefix, "random.def")
		Check(d.t, os.WriteFile(definition, []byte(randomLibrary), 0o644))
		d.Run(WindowsLinker, "--shared", "--entry=0", "-o", library, definition)
	}
	return driveC
}
