package stats

// RecentGames is how many games a player's form is judged by.
const RecentGames = 20

// Recent returns the last RecentGames results, or all if there are fewer.
func Recent(results []Result) []Result { return results[max(0, len(results)-RecentGames):] }

// Form returns, for each result, the share of the games that were then Recent which were won without help.
func Form(results []Result) []float64 {
	shares, wins := make([]float64, len(results)), 0
	for i, r := range results {
		if r.WonUnaided() {
			wins++
		}
		if i >= RecentGames && results[i-RecentGames].WonUnaided() {
			wins--
		}
		shares[i] = float64(wins) / float64(min(i+1, RecentGames))
	}
	return shares
}
