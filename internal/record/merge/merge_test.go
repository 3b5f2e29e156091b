package merge

import (
	"cmp"
	"slices"
	"testing"
)

func TestIntoMergesEqualEntriesFromEitherListAndKeepsTheFirstAsItIs(t *testing.T) {
	byLetter := func(a, b string) int { return cmp.Compare(a[0], b[0]) }
	later := func(a, b string) string { return Greater(a, b, cmp.Compare) }
	sorted := []string{"b1", "d5", "f1"}
	got := Into(sorted, []string{"d2", "e1", "b3", "a1", "e2", "b2"}, byLetter, later)
	if !slices.Equal(got, []string{"a1", "b3", "d5", "e2", "f1"}) || !slices.Equal(sorted, []string{"b1", "d5", "f1"}) {
		t.Errorf("got %v, and left %v", got, sorted)
	}
}
