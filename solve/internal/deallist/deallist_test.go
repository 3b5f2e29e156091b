package deallist

import (
	"math"
	"testing"
)

func TestListsRoundTrip(t *testing.T) {
	for _, count := range []int{0, 1, Width - 1, Width, Width + 1, 3*Width + 7} {
		levels := make([]uint8, count)
		graded := 0
		for n := range levels {
			levels[n] = uint8((n*n + 1) % 7 % len(Marks))
			graded += min(int(levels[n]), 1)
		}
		list := string(Format(levels))
		for _, n := range Places(list) {
			level := Level(list, n)
			if graded--; level != levels[n] {
				t.Errorf("deal %d of %d has level %d, want %d", n, count, level, levels[n])
			}
		}
		if graded != 0 || Level(list, uint64(count)) != 0 || Level(list, math.MaxUint64) != 0 {
			t.Errorf("a list of %d misses %d deals, or has some past its end", count, graded)
		}
	}
}
