package chance

import (
	"math"
	"testing"
)

func TestLogisticFollowsTheRealCurve(t *testing.T) {
	for sum := -10 * Unit; sum <= 10*Unit; sum += Unit / 7 {
		want := 1 / (1 + math.Exp(-float64(sum)/Unit))
		if got := float64(logistic(sum)) / Certain; math.Abs(got-want) > 0.004 {
			t.Errorf("logistic(%d) is %v, want %v", sum, got, want)
		}
	}
}
