//go:build !js

package words

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// Whatever draws a word imports this package, and so all that it imports.
func TestWordsDependsOnlyOnTheReasonsThatItPutsIntoWords(t *testing.T) {
	allowed := []string{"internal/words", "rules", "solve", "internal/coach/advice", "internal/record/person", "internal/record/refusal"}
	listed, err := exec.Command("go", "list", "-deps", ".").Output()
	if err != nil || !strings.Contains(string(listed), "milligan/rules") {
		t.Fatalf("go list gives %q: %v", listed, err)
	}
	for path := range strings.FieldsSeq(string(listed)) {
		if own, ok := strings.CutPrefix(path, "milligan/"); ok && !slices.Contains(allowed, own) && !strings.HasPrefix(own, "solve/internal/") {
			t.Errorf("it depends on %s", own)
		}
	}
}
