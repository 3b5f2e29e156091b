//go:build unix

package desktop

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"milligan/internal/words"
)

// A script stands in for the defaults command of a Mac whose language is US English and whose region is Britain.
func TestAMacsWeekFollowsItsRegionAndNotItsLanguage(t *testing.T) {
	dir := t.TempDir()
	script := "#!/bin/sh\ntest \"$*\" = 'read -g AppleLocale' && echo en_US@rg=gbzzzz\n"
	if err := os.WriteFile(filepath.Join(dir, "defaults"), []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
	if tag := macLocale(); tag == "" || (words.Language{}).In(tag).FirstWeekday() != time.Monday {
		t.Errorf("the locale is %q", tag)
	}
}
