package sound

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOpeningAMissingDeviceIsAnError(t *testing.T) {
	dir := t.TempDir()
	noCards := filepath.Join(dir, "alsa.conf")
	if err := os.WriteFile(noCards, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("ALSA_CONFIG_PATH", noCards)
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(dir, "absent"))
	if output, err := openDevice(); err == nil {
		t.Errorf("opened %v on a machine with no sound", output)
	}
}
