package casual

import "milligan/rules"

// Tenth returns which tenth of its range a chance lies in.
func Tenth(chance float64) int { return min(int(chance*10), 9) }

// Spread returns positions from midway through the games of the deals from first
// on, up to that many in each tenth of the range of a chance. Long odds are rare,
// so it gives up on a tenth that holds fewer than one position in patience.
func Spread(first uint64, each, patience int, chance func(rules.Position) float64) (positions []rules.Position) {
	var counts [10]int
	for n := 0; n < each*patience && len(positions) < each*len(counts); n++ {
		p := Midway(first + uint64(n))
		if tenth := Tenth(chance(p)); counts[tenth] < each {
			counts[tenth]++
			positions = append(positions, p)
		}
	}
	return positions
}
