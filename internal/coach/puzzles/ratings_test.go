package puzzles

import (
	"slices"
	"testing"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/techniques"
	"milligan/internal/record/stats"
	"milligan/internal/record/training"
)

func TestThereAreEnoughOfEachTechniqueAndRating(t *testing.T) {
	catalog, ofTechnique, inBand := Catalog(), map[advice.Technique]int{}, map[int]int{}
	for _, p := range catalog {
		ofTechnique[p.Technique]++
		inBand[p.Rating/200*200]++
		if !slices.Contains(advice.Techniques(), p.Technique) && (p.Technique != "" || p.Number > 397) {
			t.Errorf("puzzle %d has the technique %q", p.Number, p.Technique)
		}
	}
	if len(catalog) < 3000 {
		t.Errorf("there are %d", len(catalog))
	}
	for _, technique := range advice.Techniques() {
		if ofTechnique[technique] < 300 {
			t.Errorf("%s has %d", technique, ofTechnique[technique])
		}
	}
	for band := 800; band < 2000; band += 200 {
		if inBand[band] < 150 {
			t.Errorf("the band from %d has %d", band, inBand[band])
		}
	}
}

// Saved attempts hold ratings from when these puzzles averaged 1343.
func TestTheScaleOfRatingsStaysPut(t *testing.T) {
	const first, anchor, slack = 397, 1343, 50
	total := 0
	for _, p := range Catalog()[:first] {
		total += p.Rating
	}
	if mean := total / first; mean < anchor-slack || mean > anchor+slack {
		t.Errorf("the first %d average %d", first, mean)
	}
}

// None of these players is one of those who rated the puzzles.
func TestRatingsSortPlayersAndFindThemPuzzlesThatSuit(t *testing.T) {
	const settling, offered = 30, 50
	all := All()
	catalog := Catalog()
	weaker := 0
	for _, player := range []techniques.Player{
		{Knows: advice.Techniques(), Ahead: 2, Careless: 0.45},
		{Knows: advice.Techniques(), Ahead: 5, Careless: 0.25},
		{Knows: advice.Techniques(), Ahead: 6, Careless: 0.05},
	} {
		var log training.Log
		play := func(puzzles int) (solved int) {
			for range puzzles {
				p := all[log.NextPuzzle(catalog, training.Wish{}, stats.Date{})-1]
				won := player.Solves(p, uint64(p.Number))
				log = log.Merge(training.Log{Attempts: []training.Attempt{{
					Task: training.Task{Kind: training.Puzzle, Number: p.Number}, Begun: log.Latest() + 1, Rating: p.Rating, Solved: won, GivenUp: !won,
				}}})
				if won {
					solved++
				}
			}
			return solved
		}
		play(settling)
		rating := log.Ratings().Now
		solved := play(offered)
		t.Logf("looking %d ahead: rated %d, and then solves %d of %d", player.Ahead, rating.Points(), solved, offered)
		if rating.Points() <= weaker || 2*solved < offered || 5*solved > 4*offered {
			t.Errorf("want a rating above %d, and between half and four fifths solved", weaker)
		}
		weaker = rating.Points()
	}
}
