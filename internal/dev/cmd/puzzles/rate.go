package main

import (
	"math"
	"sort"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/techniques"
)

// raters are the simulated players who rate the puzzles. They make no trials, as a
// puzzle is judged move by move. Their own ratings fix the scale that saved attempts are
// on: if the player changes, set each so that the listed ratings predict how many it solves.
var raters = []rater{{2, 0.4, 1055}, {3, 0.25, 1245}, {4, 0.15, 1315}, {5, 0.1, 1535}, {6, 0.05, 1700}}

type rater struct {
	ahead    int
	careless float64
	rating   int
}

const tries = 10 // of each puzzle, by each rater

// rate has the raters try a puzzle. The last is slow, and only tells the hard ones apart.
func rate(p advice.Puzzle) int {
	const hard = 1500
	solved, rating := 0, 0
	for i, rater := range raters {
		if i == len(raters)-1 && rating < hard {
			break
		}
		player := techniques.Player{Knows: advice.Techniques(), Ahead: rater.ahead, Careless: rater.careless}
		for try := range tries {
			if player.Solves(p, uint64(i*tries+try)) {
				solved++
			}
		}
		rating = ratingFor(solved, raters[:i+1])
	}
	return rating
}

// ratingFor returns the rating at which raters would be expected to solve that many
// tries, where a lead of 400 points means odds of 10 to 1. None and all count as nearly so.
func ratingFor(solved int, raters []rater) int {
	const highest = 4000
	all := float64(len(raters) * tries)
	return sort.Search(highest, func(rating int) bool {
		expected := 0.0
		for _, rater := range raters {
			expected += tries / (1 + math.Pow(10, float64(rating-rater.rating)/400))
		}
		return expected <= min(max(float64(solved), 0.5), all-0.5)
	})
}
