package training

import (
	"cmp"
	"slices"

	"milligan/internal/coach/advice"
	"milligan/internal/record/stats"
)

// These are in points of rating.
const (
	offerBelow = 120 // A puzzle this far below the player is solved about two times in three.
	effortStep = 300 // Easier and harder ones are this far from that.

	// A puzzle may be this much further off, if it is less like one of the last few.
	worthOfVariety = 60
)

// lately is how many puzzles back the next one should be unlike.
const lately = 4

// A Wish is what a player wants of their next puzzle.
type Wish struct {
	Technique advice.Technique // of its trap, or none for any
	Effort    int              // -1 for easier, and 1 for harder
}

func (w Wish) allows(p advice.Listing) bool { return w.Technique == "" || p.Technique == w.Technique }

// NextPuzzle returns the number of the puzzle to play next, or 0 if none is as wished.
// That is one left half done, or else the new one that best suits the player's rating
// and makes a change. When none is new, it is the one that was played longest ago.
func (l Log) NextPuzzle(catalog advice.Catalog, wish Wish, today stats.Date) int {
	var played []advice.Listing // the latest first
	recency := map[int]int{}    // higher for a later one, and zero for one that is new
	for _, a := range l.lastTries(Puzzle) {
		p := listing(catalog, a.Number)
		if p.Number != 0 && wish.allows(p) && a.GoesOn(today) {
			return p.Number
		}
		recency[p.Number], played = len(l.Attempts)-len(played), append(played, p)
	}
	target := l.Ratings().Now.Points() - offerBelow + effortStep*wish.Effort
	unsuitability := func(p advice.Listing) int {
		points := max(p.Rating-target, target-p.Rating)
		for _, earlier := range played[:min(len(played), lately)] {
			if p.Technique == earlier.Technique {
				points += worthOfVariety
			}
			if p.First == earlier.First {
				points += 3 * worthOfVariety
			}
		}
		return points
	}
	offers := slices.DeleteFunc(slices.Clone(catalog), func(p advice.Listing) bool { return !wish.allows(p) })
	if len(offers) == 0 {
		return 0
	}
	return slices.MinFunc(offers, func(a, b advice.Listing) int {
		return cmp.Or(cmp.Compare(recency[a.Number], recency[b.Number]), cmp.Compare(unsuitability(a), unsuitability(b)))
	}).Number
}

// listing returns the zero Listing for a puzzle that only a later release has.
func listing(catalog advice.Catalog, number int) advice.Listing {
	if number < 1 || number > len(catalog) {
		return advice.Listing{}
	}
	return catalog[number-1]
}

// missedPuzzles returns the puzzles that were failed at the last try, the longest ago first.
func (l Log) missedPuzzles(catalog advice.Catalog) (numbers []int) {
	for _, a := range l.lastTries(Puzzle) {
		if a.Failed() && a.Number <= len(catalog) {
			numbers = append(numbers, a.Number)
		}
	}
	slices.Reverse(numbers)
	return numbers
}

// weakest returns the technique to practise: the one that loses the player's games, or else the
// one whose puzzles they fail most often. It is never one whose puzzles have all been tried.
func (l Log) weakest(catalog advice.Catalog, losing advice.Technique) (weakest advice.Technique) {
	tried, failed, all := map[advice.Technique]int{}, map[advice.Technique]int{}, map[advice.Technique]int{}
	for _, p := range catalog {
		all[p.Technique]++
	}
	for _, a := range l.firstAttempts(Puzzle) {
		technique := listing(catalog, a.Number).Technique
		tried[technique]++
		if a.Failed() {
			failed[technique]++
		}
	}
	worst := 0.0
	for _, technique := range advice.Techniques() {
		// A pass and a failure are taken as given, so that a few tries prove little.
		switch share := float64(failed[technique]+1) / float64(tried[technique]+2); {
		case tried[technique] == all[technique]:
		case technique == losing:
			return technique
		case share > worst:
			weakest, worst = technique, share
		}
	}
	return weakest
}
