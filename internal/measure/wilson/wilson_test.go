package wilson

import (
	"math"
	"testing"
)

func TestInterval(t *testing.T) {
	for _, test := range []struct {
		k, n      int
		low, high float64
	}{{50, 100, 0.4038, 0.5962}, {0, 20, 0, 0.1611}, {100, 100, 0.9630, 1}, {81, 263, 0.2553, 0.3662}} {
		if low, high := Interval(test.k, test.n); math.Abs(low-test.low) > 1e-4 || math.Abs(high-test.high) > 1e-4 {
			t.Errorf("%d of %d: %.4f to %.4f, want %v", test.k, test.n, low, high, test)
		}
	}
}
