// Package wilson puts an interval on a rate.
package wilson

import "math"

// Interval returns Wilson's 95% score interval, which stays honest near 100%.
func Interval(successes, trials int) (low, high float64) {
	const z = 1.959964
	k, n := float64(successes), float64(trials)
	centre, spread := k+z*z/2, z*math.Sqrt(k*(n-k)/n+z*z/4)
	return max(0, (centre-spread)/(n+z*z)), min(1, (centre+spread)/(n+z*z))
}
