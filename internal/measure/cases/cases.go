// Package cases gives tests the reference deals, games and endings, which are
// kept outside the project in the folder named by MILLIGAN_CASES.
package cases

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Lines returns the fields of each case in a file. If no folder is named it
// skips the test, or in CI fails it.
func Lines(t testing.TB, name string) [][]string {
	t.Helper()
	dir := os.Getenv("MILLIGAN_CASES")
	if dir == "" && os.Getenv("CI") != "" {
		t.Fatal("MILLIGAN_CASES is not set")
	} else if dir == "" {
		t.Skip("MILLIGAN_CASES is not set")
	}
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	var lines [][]string
	for line := range strings.Lines(string(data)) {
		if fields := strings.Fields(line); len(fields) > 0 && fields[0] != "#" {
			lines = append(lines, fields)
		}
	}
	if len(lines) == 0 {
		t.Fatalf("%s has no cases", name)
	}
	return lines
}
