package training

import "math"

// A Rating is a strength in Mark Glickman's Glicko-2 system.
type Rating struct {
	value      float64
	deviation  float64 // how far the value may be out: one standard deviation
	volatility float64 // how quickly the strength is changing
}

const (
	glickoScale = 400 / math.Ln10 // points to one unit of log odds
	tau         = 0.5             // restrains changes in volatility

	// A rating means little until its deviation has come down to this.
	settledDeviation = 125
)

// Points returns the rating as a player sees it.
func (r Rating) Points() int { return int(math.Round(r.value)) }

// A contest is a result against an opponent: a score of 1 for a win, and 0 for a loss.
type contest struct {
	opponent Rating
	score    float64
}

// after returns the rating after a period with those contests, of which there is at least one.
func (r Rating) after(contests ...contest) Rating {
	var information, surprise float64
	for _, c := range contests {
		spread := c.opponent.deviation / glickoScale
		weight := 1 / math.Sqrt(1+3*spread*spread/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.value-c.opponent.value)/glickoScale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (c.score - expected)
	}
	variance := math.Pow(r.deviation/glickoScale, 2)
	volatility := nextVolatility(r.volatility, variance+1/information, surprise/information)
	variance = 1 / (1/(variance+volatility*volatility) + information)
	return Rating{r.value + glickoScale*variance*surprise, glickoScale * math.Sqrt(variance), volatility}
}

// nextVolatility solves Glicko-2's equation for the log of the squared volatility. The
// slope falls through zero once, well within the range that is bisected.
func nextVolatility(old, variance, improvement float64) float64 {
	before := 2 * math.Log(old)
	slope := func(x float64) float64 {
		total := variance + math.Exp(x)
		return math.Exp(x)*(improvement*improvement-total)/(2*total*total) - (x-before)/(tau*tau)
	}
	low, high := before-1, before+1
	for high-low > 1e-6 {
		if middle := (low + high) / 2; slope(middle) > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return math.Exp((low + high) / 4)
}
